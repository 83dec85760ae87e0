// Drawing one row: its line in the list and, when it is opened, its texts and verdicts.

const SIGNS = { pass: "✓", fail: "✕", error: "!" };
const GENERATION = "generation/0";
const SPEAKERS = { system: "System", user: "User", assistant: "Assistant" };
// A text with more characters or lines than this is shortened until the reader expands it.
const LONG_TEXT = 1200;
const LONG_LINES = 16;

function chip(status, ...children) {
  const sign = element("span", "sign", SIGNS[status]);
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", status);
  return element("span", `chip ${status}`, sign, ...children);
}

const nameOf = (result) => spelt(run.evaluators[result.evaluator]);
const badge = (words, className = "") => element("span", `badge ${className}`, words);
const badges = ({ flags, labels }) =>
  [...labels, ...(flags.includes("disagrees") ? ["against the label"] : [])].map((words) => badge(spelt(words)));

/** What the verdicts point at in one of an answer's texts, and in a comparison the changed words. */
function spansIn(place, answer, results) {
  const found = results.flatMap((result) => result.spans ?? []).filter((span) => span.place === place);
  const changed = (place === GENERATION && answer.changed) || [];
  return [
    ...found.map((span) => ({ ...span, kind: "claim" })),
    ...changed.map((span) => ({ ...span, kind: answer.candidate ? "added" : "removed" })),
  ];
}

function generation(answer, results, draw = text) {
  if (answer.text?.trim()) return draw("generation", answer.text, spansIn(GENERATION, answer, results));
  const calls = answer.messages?.[answer.reply]?.tool_calls;
  if (calls) return draw("quiet", `Calls ${calls.map(callText).join(", ")}`);
  return element("div", "quiet", answer.text === null ? "(no generation)" : BLANK);
}

// The line in the list

function chips(answer) {
  const each = answer.results.map((result) => {
    const grade = spelt(String(result.choice ?? result.score?.[0] ?? ""));
    const mark = run.review && markOf(result);
    const marked = mark && badge(opinionOf(result) ?? (labelOf(mark) ? `should ${labelOf(mark)}` : "noted"), "mine");
    const name = element("span", "", nameOf(result));
    return chip(result.status, name, grade && element("b", "", grade), ...badges(result), marked);
  });
  const unread = new Set([...(answer.messages ?? []), ...answer.results].flatMap((each) => each.not_judged ?? each.unread ?? []));
  return element(
    "div",
    "chips",
    ...each,
    answer.label && badge(`Label: ${answer.label}`),
    answer.fault && badge(FAULTS[answer.fault]),
    unread.size > 0 && badge(spelt(`Not judged: ${[...unread].join(", ")}`)),
  );
}

function preview(answer, results) {
  const telling = (result) => result.status !== "pass" || result.flags.includes("disputed");
  const own = results.filter((result) => result.answer === answer && telling(result));
  const [worst] = own.sort((a, b) => rank([a]) - rank([b]));
  const said = element(
    "div",
    "said",
    generation(answer, answer.results, excerpt),
    worst?.reason && excerpt(`why ${worst.status}`, worst.reason),
    answer.note && excerpt("why quiet", `Note: ${answer.note}`),
  );
  const name = run.candidates.length > 0 && element("div", "candidate", spelt(run.candidates[answer.candidate]));
  return element("div", "answer", name, said, chips(answer));
}

function row({ sample, results }) {
  const asked = sample.answers.find((answer) => answer.query) ?? sample.answers[0];
  const expected = [].concat(asked.reference ?? []).join(" or ");
  const summary = element(
    "summary",
    "",
    excerpt("id", sample.id),
    element(
      "div",
      "asked",
      excerpt("query", asked.query ?? ""),
      expected && excerpt("expected quiet", `Expected: ${expected}`),
      sample.author && excerpt("expected quiet", `Candidate: ${sample.author}`),
    ),
    element("div", "answers", ...sample.answers.map((answer) => preview(answer, results))),
  );
  const node = element("details", sample.answers.length > 1 ? "row rivals" : "row single", summary);
  return Object.assign(node, { sample, results });
}

function openRow(node) {
  if (node.children.length === 1) node.append(detail(node.sample));
  node.open = true;
}

// The texts

/** A text in a frame. A long one gets a button that shows the rest, unless part of it is marked. */
function box(content) {
  const node = element("div", "box", content);
  const string = content.textContent;
  const long = string.length > LONG_TEXT || string.split("\n").length > LONG_LINES;
  if (!long || content.querySelector("mark")) return node;
  const more = button("more link", "Show all", () => setClipped(!node.classList.contains("clipped")));
  function setClipped(clipped) {
    node.classList.toggle("clipped", clipped);
    more.textContent = clipped ? "Show all" : "Show less";
    more.setAttribute("aria-expanded", !clipped);
    if (clipped) more.scrollIntoView({ block: "nearest" });
  }
  setClipped(true);
  return element("div", "", node, more);
}

function field(name, ...contents) {
  return contents.some(Boolean) && element("div", "field", element("h4", "", name), ...contents);
}

/** A part that is closed at first, unless something in it is marked. */
function folded(title, string, spans = []) {
  if (!spans.length) string = readable(string);
  const body = text("code", string || BLANK, spans);
  const start = excerpt("code quiet", string);
  const node = element("details", "folded", element("summary", "", text("title", title), start), body);
  node.open = Boolean(body.querySelector("mark"));
  return node;
}

const foldedCall = (verb, call) => folded(`${verb} ${call.name}`, String(call.arguments ?? ""));

/** The call that the nth message is the result of. With no id, results follow their calls' order. */
function callOf(messages, n) {
  const { tool_call_id: id, name } = messages[n];
  const before = messages.slice(0, n);
  if (id) return before.flatMap((message) => message.tool_calls ?? []).findLast((call) => call.id === id);
  const asked = before.findLastIndex((message) => message.tool_calls);
  const sameName = (each) => !name || each.name === name;
  const earlier = before.slice(asked + 1).filter((message) => message.role === "tool" && sameName(message));
  return before[asked]?.tool_calls.filter(sameName)[earlier.length];
}

function turn(message, n, answer, results) {
  const { role, tool_calls: calls = [], not_judged: unread = [] } = message;
  const said = n === answer.reply ? answer.text : (message.text ?? "");
  const thinking = message.thinking ?? (n === answer.reply && answer.thinking);
  const judged = results.flatMap((result) =>
    (result.turns ?? []).filter(([index]) => index === n).map(([, status]) => [status, nameOf(result)]),
  );
  const failing = judged.some(([status]) => status === "fail");
  const node = element("div", `turn ${role}${failing ? " failing" : ""}`);
  const places = [n === answer.reply ? GENERATION : `messages/${n}`, role === "user" && said === answer.query && "query/0"];
  const spans = places.flatMap((place) => spansIn(place, answer, results));
  if (role === "tool") {
    const call = callOf(answer.messages, n);
    const tool = call ? callText(call).replace(/^(.{100}).{2,}/su, "$1…") : (message.name ?? "a tool");
    node.append(folded(`${message.is_error ? "Error from" : "Result of"} ${tool}`, said, spans));
  } else {
    const speaker = element("b", "", `${n + 1}. ${SPEAKERS[role]}`);
    node.append(element("div", "head", speaker, ...judged.map(([status, name]) => chip(status, name))));
    if (thinking) node.append(folded("Thinking, not judged", thinking));
    if (said.trim()) node.append(role === "system" ? folded("Instructions", said, spans) : box(text("", said, spans)));
    else if (!calls.length && !unread.length) node.append(element("div", "quiet", BLANK));
  }
  node.append(...calls.map((call) => foldedCall("Calls", call)));
  node.append(...unread.map((kind) => badge(spelt(`Not judged: ${kind}`), "unread")));
  return node;
}

/** What the candidate wrote or, for a chat, the whole conversation. */
function written(title, answer, results) {
  if (!answer.messages) {
    const thinking = answer.thinking && folded("Thinking, not judged", answer.thinking);
    return field(title ?? (answer.reference ? "Submitted" : "Generation"), thinking, box(generation(answer, results)));
  }
  const added = answer.reply === answer.messages.length ? [{ role: "assistant" }] : [];
  const turns = [...answer.messages, ...added].map((message, n) => turn(message, n, answer, results));
  return field(title ?? "Conversation", ...turns);
}

function context(answer, results) {
  const passages = [].concat(answer.context ?? []);
  const findings = new Map(results.flatMap((result) => result.passages ?? []).map(([n, ...finding]) => [n, finding]));
  const each = passages.map((passage, n) => {
    const finding = findings.has(n) && chip(...findings.get(n));
    const head = (passages.length > 1 || finding) && element("div", "head quiet", element("span", "", `Passage ${n + 1}`), finding);
    return element("div", "passage", head, box(text("", passage, spansIn(`context/${n}`, answer, results))));
  });
  return field("Context", ...each);
}

/** The fields of an answer beside the generation. `results` are the ones that may be shown. */
const GIVEN = {
  query(answer, results) {
    const inChat = answer.messages?.some((message) => message.text === answer.query);
    const spans = spansIn("query/0", answer, results);
    return field(answer.reference ? "Question" : "Query", answer.query && !inChat && box(text("", answer.query, spans)));
  },
  reference(answer, results) {
    const references = [].concat(answer.reference ?? []).filter((reference) => reference.trim());
    const spans = (n) => spansIn(`reference/${n}`, answer, results);
    return field("Expected", ...references.map((reference, n) => box(text("", reference, spans(n)))));
  },
  expected_tools: (answer) => field("Expected calls", ...(answer.expected_tools ?? []).map((call) => foldedCall("Call", call))),
  context,
};

function columns(pairs) {
  return element("div", "columns quiet", ...pairs.map(([name, value]) => text("", `${name}: ${value}`)));
}

// The verdicts

/** The passage that decided a claim. A chat with no context has its system prompt and tool results. */
function sourceOf(answer, n) {
  const messages = answer.messages?.filter(({ role }) => role === "system" || role === "tool") ?? [];
  const passage = [].concat(answer.context ?? messages.map((message) => message.text))[n];
  const title = answer.context ? `Passage ${n + 1}` : messages[n]?.role === "tool" ? "Tool result" : "Instructions";
  return passage && folded(title, passage);
}

function verdict(result, name, answer) {
  const { status, word, mark, model, reason, source, parts = [], fields = [], facts = {} } = result;
  const head = element(
    "div",
    "head",
    chip(status, word ?? status),
    (name ?? model) && text("name", name ?? model),
    mark && text("small", mark),
    name && model && !parts.some((part) => part.model) && text("small quiet", model),
    ...(result.flags ? badges(result) : []),
  );
  const repeated = status !== "error" && parts.some((part) => part.reason && reason?.includes(part.reason));
  const about = Object.entries(facts).map(factText).join(" · ");
  return element(
    "div",
    "verdict",
    head,
    reason && !repeated && text("reason", reason),
    source !== undefined && sourceOf(answer, source),
    fields.length > 0 && element("div", "fields", ...fields.flatMap(([key, value]) => [text("quiet", key), text("", value)])),
    parts.length > 0 && element("div", "parts", ...parts.map((part) => verdict(part, part.name, answer))),
    about && text("facts quiet", about),
  );
}

/** The two buttons that mark a verdict, and its note. Pressing a button again takes the mark off. */
function marking(result) {
  const choices =
    result.status === "error"
      ? [["Should pass", "pass", "right"], ["Should fail", "fail", "wrong"]]
      : [["Right", result.status, "right"], ["Wrong", OPPOSITE[result.status], "wrong"]];
  const note = element("textarea", "own-note");
  Object.assign(note, { rows: 1, dir: "auto", placeholder: "Note", value: markOf(result)?.note ?? "" });
  note.setAttribute("aria-label", `Note on ${nameOf(result)}`);
  const buttons = choices.map(([words, label, role]) =>
    button(`button ${role}`, words, (event) => {
      if (!isSecondClick(event)) changed({ label: markOf(result)?.label === label ? null : label });
    }),
  );
  const printed = element("div", "text printed");
  const blind = markOf(result)?.blind;
  const kept = blind && element("p", "quiet", `Your label in the blind review: ${blind.label ?? "cannot tell"}. It stays as it is.`);
  const node = element("div", "marking", ...buttons, note, printed, kept);
  function update() {
    buttons.forEach((each, n) => each.setAttribute("aria-pressed", markOf(result)?.label === choices[n][1]));
    printed.textContent = markOf(result)?.note ?? "";
  }
  function changed(change) {
    saveMark(result, change);
    update();
    all(":scope > summary .chips", node.closest(".row"))[result.answer.candidate].replaceWith(chips(result.answer));
  }
  note.addEventListener("input", () => changed({ note: note.value }));
  update();
  return node;
}

function card(result) {
  const node = verdict(result, run.evaluators[result.evaluator], result.answer);
  if (run.review && result.answer.text !== null) node.append(marking(result));
  node.classList.add("top");
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", `${nameOf(result)}: ${result.status}`);
  return Object.assign(node, { result, tabIndex: -1 });
}

function labelled({ label, note }) {
  const head = label && element("div", "head", chip(label, label), element("b", "", "A person's label"));
  return label && element("div", "label", head, note && text("reason", note));
}

/** On the screen, the row's line in the list says this. */
const fault = (answer) => answer.fault && element("p", "printed", `${FAULTS[answer.fault]}.`);

function detail(sample) {
  const [first] = sample.answers;
  const single = sample.answers.length === 1;
  const shared = (name) => sample.answers.every((answer) => answer[name] === first[name]);
  const inAll = ([name, value]) => sample.answers.every((answer) => answer.columns?.[name] === value);
  const given = (answer, results, wanted) =>
    Object.entries(GIVEN).map(([name, draw]) => wanted(name) && draw(answer, results));
  const [query, ...rest] = given(first, sample.results, shared);
  const texts = element("div", "texts", query, single && written(null, first, first.results), ...rest);
  const answers = sample.answers.map((answer) => {
    const own = single
      ? [element("h4", "", "Verdicts")]
      : [
          written(spelt(run.candidates[answer.candidate]), answer, answer.results),
          ...given(answer, answer.results, (name) => !shared(name)),
        ];
    const differing = columnsOf(answer).filter((column) => !inAll(column));
    const cards = answer.results.map(card);
    return element("div", "", ...own, fault(answer), labelled(answer), ...cards, differing.length > 0 && columns(differing));
  });
  const about = columns([["id", sample.id], ...columnsOf(first).filter(inAll), ["found at", sample.place ?? ""]]);
  const link = element("a", "link", "Link to this row");
  link.href = `#${new URLSearchParams({ row: sample.link })}`;
  about.append(link);
  return element("div", "detail", texts, element("div", "answers", ...answers), about);
}
