// The list of rows: its filters, its pages, and stepping through it by keyboard.

const PAGE = 50;
const MOST_PRINTED = 1000; // a browser would hang on tens of thousands of open rows
const MOST_SLICES = 50; // a column with more values than this is for the search box
const FILTERS = ["search", "evaluator", "candidate", "status", "score", "slice"];
const STATUSES = {
  worse: "Got worse",
  better: "Got better",
  disagrees: "Judge and label disagree",
  disputed: "Judge, or a juror, and label disagree",
  differs: "Candidates differ",
  flipped: "Flipped in repeats",
  ...FAULTS,
};
const MARKED = { marked: "Marked by you", wrong: "Marked wrong", unmarked: "Not marked" };

const form = $("#filters");
/** For each value of the slice filter, its column and value. */
const slices = new Map();
let found = [];
let page = 1;

function offer(parent, options) {
  parent.append(...options.map(([value, label]) => new Option(spelt(label ?? value), value)));
}

function offerSlices() {
  const values = new Map(run.by ? [[run.by, new Set()]] : []);
  const answers = samples.flatMap((sample) => sample.answers);
  for (const answer of answers) {
    for (const name in answer.columns ?? {}) if (!values.has(name)) values.set(name, new Set());
  }
  for (const [name, seen] of values) {
    if (name !== run.by && answers.some((answer) => isDrawn(answer, name))) continue;
    for (const answer of answers) {
      if (seen.add(sliceOf(answer, name)).size > MOST_SLICES && name !== run.by) break;
    }
    if (name !== run.by && (seen.size < 2 || seen.size > MOST_SLICES)) continue;
    const group = Object.assign(element("optgroup"), { label: spelt(name) });
    for (const value of [...seen].sort(new Intl.Collator("en", { numeric: true }).compare)) {
      slices.set(`${name}=${value}`, [name, value]);
      offer(group, [[`${name}=${value}`, value.slice(0, 80)]]);
    }
    form.slice.append(group);
  }
}

function offerFilters() {
  const results = samples.flatMap((sample) => sample.results);
  const distinct = (pick) => [...new Set(results.flatMap(pick))].sort();
  const flags = distinct((result) => result.flags);
  if (run.status) flags.push(run.status);
  const scores = distinct((result) => (result.score ? String(result.score[1]) : []));
  offer(form.evaluator, run.evaluators.map((name) => [name]));
  if (!run.comparison) {
    offer(form.candidate, run.candidates.map((name) => [name]));
    offer(form.status, [["pass", "Pass"], ["fail", "Fail"], ["error", "Error"]]);
  }
  offer(form.status, Object.entries(STATUSES).filter(([flag]) => flags.includes(flag)));
  offer(form.status, distinct((result) => result.labels).map((label) => [label, label[0].toUpperCase() + label.slice(1)]));
  if (run.review) offer(form.status, Object.entries(MARKED));
  offer(form.score, [...scores, ...distinct((result) => result.choice ?? [])].map((value) => [value]));
  offerSlices();
  if (run.comparison) offer(form.order, [["worse", "Worse first"]]);
  else if (run.candidates.length > 1) offer(form.order, [["differs", "Differences first"]]);
  if (!run.comparison) offer(form.order, [["worst", "Worst first"]]);
  offer(form.order, [["input", "As in the input"]]);
  for (const name of FILTERS.slice(1)) form[name].parentElement.hidden = form[name].length < 2;
}

/** Show the list that an address describes. A value that the page does not offer is ignored. */
function showList(view) {
  for (const name of [...FILTERS, "order"]) {
    if (form[name].value !== (view[name] ?? "")) form[name].value = view[name] ?? "";
    if (form[name].selectedIndex < 0) form[name].selectedIndex = 0;
  }
  const chosen = Object.fromEntries(new FormData(form));
  found = find({ ...chosen, slice: slices.get(chosen.slice), row: view.row });
  $("#clear").hidden = !view.row && !FILTERS.some((name) => chosen[name]);
  const share = found.length < samples.length ? `${number(found.length)} of ` : "";
  $("#count").textContent = share + counted(samples.length, "row");
  showPage(view);
}

function showPage(view) {
  const pages = Math.max(Math.ceil(found.length / PAGE), 1);
  page = Math.min(Math.max(parseInt(view.page) || 1, 1), pages);
  const opened = (view.open ?? "").split(".");
  const rows = found.slice((page - 1) * PAGE, page * PAGE).map(row);
  rows.filter((node) => view.row || opened.includes(String(node.sample.key))).forEach(openRow);
  const none = element("p", "none", samples.length ? "No row matches." : "No row changed.");
  $("#rows").replaceChildren(...(rows.length ? rows : [none]));
  $("#page").textContent = `Page ${number(page)} of ${number(pages)}`;
  $("#page").parentElement.hidden = pages === 1;
  for (const turner of all("[data-turn]")) {
    const next = page + Number(turner.dataset.turn);
    turner.disabled = next < 1 || next > pages;
    turner.hidden = pages === 1;
  }
}

/** Every row that the filters find, with all its parts open. */
function showForPrint() {
  const rows = found.slice(0, MOST_PRINTED).map(row);
  rows.forEach(openRow);
  const left = found.length - rows.length;
  const more = `${counted(left, "more row")} did not fit. Narrow the filters to print them.`;
  const printed = element("div", "printed", ...rows, left > 0 && element("p", "warning", more));
  for (const part of all("details", printed)) part.open = true;
  $("#rows").after(printed);
  return printed;
}

/** The cards of an open row that the filters asked for. */
function wantedCards(node) {
  openRow(node);
  return all(".top", node).filter((each) => node.results.includes(each.result));
}

function focusCard(node, target) {
  target.focus({ preventScroll: true });
  node.scrollIntoView({ block: "start" });
  target.scrollIntoView({ block: "nearest" });
}

/** Move the focus to the next or previous verdict. `turnPage` is called at the end of a page. */
function stepThroughVerdicts(direction, turnPage) {
  const edge = (list) => list.at(direction > 0 ? 0 : -1);
  const current = document.activeElement.closest("#rows .row");
  let next = edge(all("#rows .row"));
  if (current) {
    const cards = wantedCards(current);
    const at = cards.indexOf(document.activeElement.closest(".top"));
    const neighbour = at < 0 ? direction > 0 && cards[0] : cards[at + direction];
    if (neighbour) return focusCard(current, neighbour);
    next = direction > 0 ? current.nextElementSibling : current.previousElementSibling;
    if (!next && $(`[data-turn="${direction}"]`).disabled) return;
    current.open = false;
    if (!next) turnPage(direction);
    next ??= edge(all("#rows .row"));
  }
  if (next) focusCard(next, edge(wantedCards(next)));
}
