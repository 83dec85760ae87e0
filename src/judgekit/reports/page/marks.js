// The reviewer's marks. The browser keeps each under its row's text, so it follows the row to any export.

const PREFIX = "judgekit/marks/";
const REVIEWER = "judgekit/reviewer";
const UNNAMED = "judgekit/unnamed";
const OPPOSITE = { pass: "fail", fail: "pass" };

/**
 * A mark has a `note`, and a `label` that was given with the verdict in view, at the time `labelled`.
 * Its `blind` part is apart from that: a `label`, whether the verdict had been `seen`, and in `draws`
 * its place in each run's random order. It has a `reviewer` once another person uses the browser.
 */
const marks = new Map();
/** What a reviewer who gives no name is called, so that two of them are not taken for one. */
let unnamed;

const now = () => new Date().toISOString();
const keyOf = (result) => `${result.answer.hash}/${run.evaluators[result.evaluator]}`;
const markOf = (result) => (marks.size ? marks.get(keyOf(result)) : undefined);
const labelOf = (mark) => mark?.label ?? mark?.blind?.label;
const reviewerOf = (mark) => mark?.reviewer ?? ($("#reviewer").value.trim().toWellFormed() || unnamed);
const everyResult = () => samples.flatMap((sample) => sample.results).filter((result) => result.answer.hash);
const entriesUnder = (storage, prefix) => Object.keys(storage).filter((entry) => entry.startsWith(prefix));

/** What the mark says of the verdict. An error is neither right nor wrong. */
function opinionOf(result) {
  const label = labelOf(markOf(result));
  if (!label || result.status === "error") return null;
  return label === result.status ? "right" : "wrong";
}

/** Use the browser's storage, which may be turned off or full. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    $("#unsaved").hidden = false;
  }
}

function newUnnamed() {
  unnamed = `Reviewer ${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

function setReviewer(name) {
  $("#reviewer").value = name;
  withStorage((storage) => storage.setItem(REVIEWER, name));
}

function loadMarks() {
  if (!unnamed) newUnnamed();
  withStorage((storage) => {
    marks.clear();
    $("#reviewer").value = storage.getItem(REVIEWER) ?? "";
    unnamed = storage.getItem(UNNAMED) ?? unnamed;
    const stored = new Set(entriesUnder(storage, PREFIX));
    for (const key of stored.size ? everyResult().map(keyOf) : []) {
      if (stored.has(PREFIX + key)) marks.set(key, JSON.parse(storage.getItem(PREFIX + key)));
    }
    migrateMarks(storage);
  });
  showMarkCount();
}

/** Earlier pages kept a mark under its run and its row's number. Each is copied once. */
function migrateMarks(storage) {
  const prefix = `judgekit/${run.id}/`;
  if (!entriesUnder(storage, prefix).length) return;
  for (const result of everyResult()) {
    const entry = `${prefix}${result.answer.row}/${run.evaluators[result.evaluator]}`;
    const old = JSON.parse(storage.getItem(entry));
    if (!old || old.copied === old.labelled) continue;
    takeLine(result, { ...old, run: run.id });
    if ($("#unsaved").hidden) storage.setItem(entry, JSON.stringify({ ...old, copied: old.labelled }));
  }
}

/** Each mark has its own entry in the storage, so that two tabs lose nothing of each other's. */
function saveMark(result, change) {
  const key = keyOf(result);
  const mark = { note: "", ...markOf(result), labelled: now(), ...change, reviewer: undefined };
  const empty = !mark.label && !mark.note && !mark.blind;
  if (empty) marks.delete(key);
  else marks.set(key, mark);
  withStorage((storage) => {
    storage.setItem(UNNAMED, unnamed);
    if (empty) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, JSON.stringify(mark));
  });
  showMarkCount();
}

function showMarkCount() {
  const random = [...marks.values()].filter((mark) => mark.blind?.draws[run.id]).length;
  $("#marked").textContent = counted(marks.size, "mark") + (random ? `, ${number(random)} on random rows` : "");
  $("#review").hidden = !marks.size;
}

/** Another person takes over the browser. Marks on other reports stay those of the last one. */
function handOver(name) {
  withStorage((storage) => {
    for (const entry of entriesUnder(storage, PREFIX)) {
      const mark = JSON.parse(storage.getItem(entry));
      storage.setItem(entry, JSON.stringify({ ...mark, reviewer: reviewerOf(mark) }));
    }
    storage.removeItem(UNNAMED);
  });
  newUnnamed();
  setReviewer(name);
}

function forgetMarks() {
  if (!confirm(`Delete your name, and your ${counted(marks.size, "mark")} on these rows, from this browser?`)) return false;
  withStorage((storage) => marks.forEach((_, key) => storage.removeItem(PREFIX + key)));
  marks.clear();
  handOver("");
  showMarkCount();
  return true;
}
