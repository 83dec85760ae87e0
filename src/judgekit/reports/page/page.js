// Filters and pages the rows. Text reaches the document only as text nodes, through `text`.
"use strict";

const PAGE = 50;
const MOST_SLICES = 50; // a column with more values than this is for the search box
const BLANK = "(blank)";
const SIGNS = { pass: "✓", fail: "✕", error: "!" };
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e]/g;

const $ = (selector) => document.querySelector(selector);
const number = (n) => n.toLocaleString("en");
const form = $("#filters");
const run = JSON.parse($("main").dataset.run);
const samples = [...document.querySelectorAll("script.rows")].flatMap((block) => {
  block.remove();
  return JSON.parse(block.textContent);
});
const slices = [];
let found = [];
let page = 0;
let highlight = null;

// Preparing

function prepare() {
  const scores = new Set();
  const choices = new Set();
  const columns = new Map();
  for (const sample of samples) {
    sample.id ??= "";
    sample.columns = new Map(Object.entries(sample.columns ?? {}));
    sample.results = sample.answers.flatMap((answer) => answer.results);
    sample.answers.forEach((answer, candidate) => {
      answer.results.forEach((result, evaluator) => {
        const rivals = sample.answers.map((rival) => rival.results[evaluator].status);
        result.differs = rivals.includes("pass") && rivals.includes("fail");
        result.candidate = candidate;
        result.evaluator = evaluator;
        if (result.score) scores.add(result.score[1]);
        if (result.choice) choices.add(result.choice);
      });
    });
    for (const [name, value] of sample.columns) {
      if (!columns.has(name)) columns.set(name, { values: new Set(), filled: 0 });
      const column = columns.get(name);
      column.filled += 1;
      if (name === run.by || column.values.size <= MOST_SLICES) column.values.add(value);
    }
  }
  for (const value of [...[...scores].sort(), ...[...choices].sort()]) {
    form.score.append(new Option(spelt(String(value)), JSON.stringify(value)));
  }
  for (const [name, { values, filled }] of columns) {
    if (filled < samples.length) values.add(BLANK);
    if (name !== run.by && (values.size < 2 || values.size > MOST_SLICES)) continue;
    const group = element("optgroup");
    group.label = spelt(name);
    for (const value of [...values].sort(new Intl.Collator("en", { numeric: true }).compare)) {
      group.append(new Option(spelt(value.slice(0, 80)), slices.push([name, value]) - 1));
    }
    form.slice.append(group);
  }
  for (const select of [form.score, form.slice]) select.parentElement.hidden = select.length < 2;
}

// Filtering

const folded = (string) => string.toLowerCase().normalize();

function words(result) {
  const facts = Object.values(result.facts ?? {});
  return [result.reason, result.mark, ...facts, ...(result.parts ?? []).flatMap(words)];
}

function haystack(sample) {
  return (sample.haystack ??= folded(
    [sample.id, sample.query]
      .concat(sample.context, sample.reference, [...sample.columns.values()])
      .concat(sample.answers.map((answer) => answer.text), sample.results.flatMap(words))
      .join("\n"),
  ));
}

// Failures come first, the lowest quality leading; then errors; then passes.
function rank(results, order) {
  const each = results.map((r) => ({ fail: 0, error: 2, pass: 4 })[r.status] + (r.quality ?? 0));
  const differs = order === "differs" && results.some((result) => result.differs);
  return Math.min(...each) + each.reduce((a, b) => a + b) / each.length / 1000 - (differs ? 9 : 0);
}

function filter() {
  const { order, ...chosen } = Object.fromEntries(new FormData(form));
  const { search, evaluator, candidate, status, slice } = chosen;
  const score = chosen.score ? JSON.parse(chosen.score) : null;
  const terms = [...folded(search).matchAll(/"([^"]+)"|\S+/g)].map((term) => term[1] ?? term[0]);
  const [column, value] = slices[slice] ?? [];
  const wanted = (result) =>
    (!evaluator || result.evaluator === Number(evaluator)) &&
    (!candidate || result.candidate === Number(candidate)) &&
    (!status || result.status === status || result[status] === true) &&
    (score === null || result.score?.[1] === score || result.choice === score);

  found = [];
  for (const sample of samples) {
    if (slice && (sample.columns.get(column) ?? BLANK) !== value) continue;
    if (!terms.every((term) => haystack(sample).includes(term))) continue;
    const results = sample.results.filter(wanted);
    if (results.length) found.push({ sample, results, rank: rank(results, order) });
  }
  if (order !== "input") found.sort((a, b) => a.rank - b.rank);
  const literal = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  highlight = terms.length ? new RegExp(`(${literal.join("|")})`, "i") : null;
  $("#clear").hidden = !Object.values(chosen).some(Boolean);
  show(0);
}

// Drawing

function spelt(string) {
  return string.replace(CONTROLS, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

function text(className, string, most = Infinity) {
  const node = element("div", `text ${className}`);
  node.dir = "auto";
  const shown = spelt(string.length > most ? `${string.slice(0, most)}…` : string);
  const pieces = highlight && shown.length < 100_000 ? shown.split(highlight) : [shown];
  pieces.forEach((piece, n) => node.append(n % 2 ? element("mark", "", piece) : piece));
  return node;
}

function generation(answer, most) {
  if (answer.text?.trim()) return text("generation", answer.text, most);
  return element("div", "quiet", answer.text === null ? "(no generation)" : BLANK);
}

function chip(status, ...children) {
  const sign = element("span", "sign", SIGNS[status]);
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", status);
  return element("span", `chip ${status}`, sign, ...children);
}

function chips(answer) {
  const each = answer.results.map((result) => {
    const grade = spelt(String(result.choice ?? result.score?.[0] ?? ""));
    const name = element("span", "", spelt(run.evaluators[result.evaluator]));
    return chip(result.status, name, grade && element("b", "", grade));
  });
  return element("div", "chips", ...each);
}

function candidateName(n) {
  return run.candidates.length > 0 && element("div", "candidate", spelt(run.candidates[n]));
}

function preview(answer, n, results) {
  const own = results.filter((result) => result.candidate === n && result.status !== "pass");
  const [worst] = own.sort((a, b) => rank([a]) - rank([b]));
  const reason = worst?.reason && text(`why ${worst.status}`, worst.reason, 400);
  const said = element("div", "said", generation(answer, 400), reason);
  return element("div", "answer", candidateName(n), said, chips(answer));
}

function verdict(result, name) {
  const { status, mark, model, reason, parts = [], facts = {} } = result;
  const head = element(
    "div",
    "head",
    chip(status, status),
    (name ?? model) && element("b", "", spelt(name ?? model)),
    mark && element("span", "", spelt(mark)),
    name && model && !parts.some((part) => part.model) && element("span", "quiet", spelt(model)),
  );
  const repeated = parts.some((part) => part.reason && reason?.includes(part.reason));
  const about = Object.entries(facts).map(([key, value]) => `${key.replaceAll("_", " ")}: ${value}`);
  return element(
    "div",
    "verdict",
    head,
    reason && !repeated && text("reason", reason),
    parts.length > 0 && element("div", "parts", ...parts.map((part) => verdict(part, part.name))),
    about.length > 0 && text("facts quiet", about.join(" · ")),
  );
}

function field(name, value) {
  const boxes = [].concat(value ?? []).map((item) => (item.nodeType ? item : text("", item)));
  if (!boxes.length) return null;
  const node = element("div", "field", element("h4", "", name));
  for (const box of boxes) node.append(element("div", "box", box));
  return node;
}

function detail(sample) {
  const graded = sample.reference !== undefined;
  const columns = [["id", sample.id], ...sample.columns, ["found at", sample.place ?? ""]];
  const texts = element(
    "div",
    "texts",
    field(graded ? "Question" : "Query", sample.query),
    field("Expected", sample.reference),
    field("Context", sample.context),
  );
  const answers = sample.answers.map((answer, n) => {
    const name = spelt(run.candidates[n] ?? (graded ? "Submitted" : "Generation"));
    const said = field(name, generation(answer));
    const verdicts = answer.results.map((r) => verdict(r, run.evaluators[r.evaluator]));
    if (sample.answers.length > 1) return element("div", "", said, ...verdicts);
    texts.append(said);
    return element("div", "", element("h4", "", "Verdicts"), ...verdicts);
  });
  const about = element("div", "columns quiet");
  for (const [name, value] of columns) about.append(text("", `${name}: ${value}`));
  return element("div", "detail", texts, element("div", "answers", ...answers), about);
}

function row({ sample, results }) {
  const expected = [].concat(sample.reference ?? []).join(" or ");
  const summary = element(
    "summary",
    "",
    text("id", sample.id, 80),
    element(
      "div",
      "asked",
      text("query", sample.query ?? "", 400),
      expected && text("expected quiet", `Expected: ${expected}`, 200),
    ),
    element("div", "answers", ...sample.answers.map((answer, n) => preview(answer, n, results))),
  );
  const node = element("details", sample.answers.length > 1 ? "row rivals" : "row single", summary);
  node.addEventListener("toggle", () => node.append(detail(sample)), { once: true });
  return node;
}

function show(wanted) {
  page = wanted;
  const pages = Math.max(Math.ceil(found.length / PAGE), 1);
  const rows = found.slice(page * PAGE, (page + 1) * PAGE).map(row);
  $("#rows").replaceChildren(...(rows.length ? rows : [element("p", "none", "No row matches.")]));
  const share = found.length < samples.length ? `${number(found.length)} of ` : "";
  const noun = samples.length === 1 ? "row" : "rows";
  $("#count").textContent = `${share}${number(samples.length)} ${noun}`;
  $("#page").textContent = `Page ${number(page + 1)} of ${number(pages)}`;
  for (const button of document.querySelectorAll("[data-turn]")) {
    const next = page + Number(button.dataset.turn);
    button.disabled = next < 0 || next >= pages;
  }
}

// Listening

function choose(values) {
  for (const name of ["search", "evaluator", "candidate", "status", "score", "slice"]) {
    if (form[name]) form[name].value = values[name] ?? "";
  }
  filter();
}

let typing;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  clearTimeout(typing);
  if (event.target === form.search) typing = setTimeout(filter, 120);
  else filter();
});
$("#clear").addEventListener("click", () => choose({}));
$("main").addEventListener("click", (event) => {
  const { turn, evaluator, score, ...rest } = event.target.closest("button")?.dataset ?? {};
  if (turn) show(page + Number(turn));
  // Python spells some characters in JSON otherwise than the options do.
  if (evaluator) choose({ ...rest, evaluator, score: score && JSON.stringify(JSON.parse(score)) });
  if (turn || evaluator) $("#browse").scrollIntoView();
});

prepare();
filter();
