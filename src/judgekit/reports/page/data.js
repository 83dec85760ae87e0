// The rows that page_data.py wrote, and which of them a set of filters finds.

const BLANK = "(blank)";
const BURST = 25; // milliseconds of background work between two chances to react to the user
const INHERITED = ["query", "context", "reference", "expected_tools", "columns", "typed"];

const run = JSON.parse($("main").dataset.run);
const samples = all("script.rows").flatMap((block) => {
  block.remove();
  return JSON.parse(block.textContent);
});
const FAULTS = run.faults ?? {};
const hasFaults = Boolean($("#faults"));

for (const sample of samples) {
  sample.id ??= "";
  sample.link = sample.numbered ? (sample.answers.at(-1).hash ?? sample.id) : sample.id || BLANK;
  sample.results = sample.answers.flatMap((answer) => answer.results);
  sample.answers.forEach((answer, candidate) => {
    for (const name of candidate ? INHERITED : []) {
      if (!(name in answer)) answer[name] = sample.answers[0][name];
    }
    answer.sample = sample;
    answer.candidate = candidate;
    answer.results.forEach((result, n) => {
      const rivals = sample.answers.map((rival) => rival.results[n].status);
      result.answer = answer;
      result.flags ??= [];
      result.labels ??= [];
      if (!run.comparison && rivals.includes("pass") && rivals.includes("fail")) result.flags.push("differs");
      if (hasFaults && result.status === "fail") result.flags.push(answer.fault ?? "unknown");
    });
  });
}

/** Whether a column holds the conversation or the expected calls, which are drawn on their own. */
function isDrawn(answer, column) {
  return Boolean(answer.messages ?? answer.expected_tools) && (run.fieldColumns ?? []).includes(column);
}

/** The input's other columns that have a value, as [name, text]. */
function columnsOf(answer) {
  return Object.entries(answer.columns ?? {}).filter(([name, value]) => value !== "" && !isDrawn(answer, name));
}

function sliceOf(answer, column) {
  if (column === run.by) return answer.group;
  return (Object.hasOwn(answer.columns ?? {}, column) && answer.columns[column]) || BLANK;
}

const callText = (call) => `${call.name}(${readable(String(call.arguments ?? ""))})`;
const factText = ([name, value]) => `${name.replaceAll("_", " ")}: ${value}`;

function resultWords({ status, word, name, model, mark, reason, labels, unread, fields = [], facts = {}, parts = [] }) {
  const details = [...fields, ...Object.entries(facts)].map(factText);
  return [word ?? status, name, model, mark, reason, labels, unread, details, parts.map(resultWords)];
}

function answerWords(answer) {
  const messages = (answer.messages ?? []).map((message) => [
    [readable(message.text ?? ""), message.name, message.thinking, message.not_judged],
    message.tool_calls?.map(callText),
  ]);
  return [
    [answer.query, answer.context, answer.reference, answer.text, answer.thinking, answer.note],
    [messages, answer.expected_tools?.map(callText), answer.results.map(resultWords)],
    [run.candidates[answer.candidate], answer.results.map((result) => run.evaluators[result.evaluator])],
    columnsOf(answer).map(([name, value]) => `${name}: ${value}`),
  ];
}

function haystack(sample) {
  if (sample.haystack === undefined) {
    const words = [sample.id, sample.place, sample.author, sample.answers.map(answerWords)];
    sample.haystack = fold(words.flat(Infinity).filter(Boolean).join(" "));
  }
  return sample.haystack;
}

/** Fold the rows' text in short bursts, so that the first search of a large run need not wait. */
function prepareSearch(next = 0) {
  const until = performance.now() + BURST;
  while (next < samples.length && performance.now() < until) haystack(samples[next++]);
  if (next < samples.length) setTimeout(prepareSearch, 0, next);
}

/** Failures come first, the lowest quality leading. Then come errors, and then passes. */
function rank(results, order) {
  const each = results.map((r) => ({ fail: 0, error: 2, pass: 4 })[r.status] + (r.quality ?? 0));
  const leads = results.some((result) => result.flags.includes(order));
  return Math.min(...each) + each.reduce((a, b) => a + b) / each.length / 1000 - (leads ? 9 : 0);
}

function hasStatus(result, status) {
  if (status === "marked") return Boolean(markOf(result));
  if (status === "unmarked") return !markOf(result);
  if (status === "wrong") return opinionOf(result) === "wrong";
  return result.status === status || result.flags.includes(status) || result.labels.includes(status);
}

/** The samples that pass the filters, in order, each with the results that do. */
function find({ search = "", evaluator, candidate, status, score, slice, row, order }) {
  searchFor(search);
  const wanted = (result) =>
    (!evaluator || run.evaluators[result.evaluator] === evaluator) &&
    (!candidate || run.candidates[result.answer.candidate] === candidate) &&
    (!status || hasStatus(result, status)) &&
    (!score || result.choice === score || String(result.score?.[1]) === score) &&
    (!slice || sliceOf(result.answer, slice[0]) === slice[1]);
  const holds = (sample, term) =>
    haystack(sample).includes(term) ||
    (run.review && sample.results.some((result) => fold(markOf(result)?.note ?? "").includes(term)));
  const candidates = samples.filter((sample) =>
    row ? sample.link === row : terms.every((term) => holds(sample, term)),
  );
  const typed = search.trim();
  const foldedId = fold(typed).trim();
  const found = [];
  for (const sample of candidates) {
    const results = sample.results.filter(wanted);
    if (!results.length) continue;
    const exact = !typed ? 0 : sample.id === typed ? 2 : Number(fold(sample.id).trim() === foldedId);
    found.push({ sample, results, exact, rank: order === "input" ? 0 : rank(results, order) });
  }
  return found.sort((a, b) => b.exact - a.exact || a.rank - b.rank);
}
