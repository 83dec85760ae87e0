// The labels file that docs/formats.md describes: downloading the marks as one, and loading one.

const LABELS_FORMAT = "judgekit-labels";
const LABELS_VERSION = 1;

function sampleFields(answer) {
  return {
    candidate: run.candidates[answer.candidate],
    query: answer.query ?? undefined,
    generation: answer.text,
    context: answer.context ?? undefined,
    reference: answer.reference ?? undefined,
    messages: answer.messages,
    expected_tools: answer.expected_tools ?? undefined,
  };
}

/** A mark's lines: one for what was said with the verdict in view, and one for the blind review. */
function labelLines(result) {
  const { label = null, note, labelled, blind } = markOf(result);
  const lines = label || !blind ? [{ label, chosen: "picked", blind: false, labelled, run: run.id }] : [];
  if (blind) {
    const drawnIn = run.id in blind.draws ? run.id : Object.keys(blind.draws).at(-1);
    const drawn = { chosen: "random", draw: blind.draws[drawnIn], run: drawnIn };
    lines.push({ label: blind.label, ...drawn, blind: !blind.seen, labelled: blind.labelled });
  }
  return lines.map((line) => labelLine(result, { ...line, note: note.toWellFormed() }));
}

function labelLine(result, fields) {
  const { answer } = result;
  const line = JSON.stringify({
    format: LABELS_FORMAT,
    version: LABELS_VERSION,
    reviewer: reviewerOf(markOf(result)),
    evaluator: run.evaluators[result.evaluator],
    ...fields,
    verdict: result.status,
    row: answer.row,
    id: answer.sample.numbered ? undefined : answer.sample.id,
    ...sampleFields(answer),
  });
  // The `typed` columns hold JSON already. Parsing it here would round long numbers.
  const columns = Object.entries(answer.columns ?? {}).map(
    ([name, value]) => `${JSON.stringify(name)}:${answer.typed?.includes(name) ? value : JSON.stringify(value)}`,
  );
  return columns.length ? `${line.slice(0, -1)},"metadata":{${columns.join(",")}}}\n` : `${line}\n`;
}

function downloadLabels() {
  const lines = everyResult().filter(markOf).flatMap(labelLines);
  const name = $("#reviewer").value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const link = element("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  link.download = `${["labels", ...name].join("-")}.jsonl`;
  link.click();
}

/** Add a line to a row's mark. The later label wins, and no label or note is replaced by none. */
function takeLine(result, { label, note, chosen, draw, blind, labelled = "", run: drawnIn }) {
  const mark = markOf(result) ?? { note: "", labelled: "" };
  const isLater = labelled >= mark.labelled;
  const change = { note: (isLater ? note || mark.note : mark.note || note) ?? "", labelled: isLater ? labelled : mark.labelled };
  if (chosen === "random") {
    const stays = mark.blind && (mark.blind.labelled > labelled || !label);
    const draws = { ...mark.blind?.draws, [drawnIn]: draw };
    change.blind = { ...(stays ? mark.blind : { label, seen: !blind, labelled }), draws };
  } else if (label && (isLater || !mark.label)) change.label = label;
  saveMark(result, change);
}

/** The same for a line and for the answer that it is about. */
function contentOf({ candidate, query, generation, context, reference, messages }) {
  const said = messages?.map((message) => [message.role, message.text, message.tool_calls?.map(callText)]);
  return JSON.stringify([candidate, query, generation, context, reference, said]);
}

function parseLabels(file) {
  const parse = (line) => {
    try {
      return JSON.parse(line);
    } catch {
      return null;
    }
  };
  const lines = file.split("\n").filter((line) => line.trim()).map(parse);
  const usable = (line) =>
    line?.format === LABELS_FORMAT && [null, "pass", "fail"].includes(line.label) && typeof (line.note ?? "") === "string";
  const bad = lines.findIndex((line) => !usable(line));
  if (bad >= 0) throw new Error(`Label ${number(bad + 1)} of the file cannot be read.`);
  if (lines.some((line) => line.version > LABELS_VERSION)) throw new Error("The file is from a newer judgekit.");
  const people = new Set([...lines.map((line) => line.reviewer), ...[...marks.values()].map(reviewerOf)].filter(Boolean));
  if (people.size > 1) {
    const names = [...people].join(" and ");
    throw new Error(`The marks of ${names} would be mixed. Download yours, click Delete all, and load one person's file.`);
  }
  return [lines, ...people];
}

/** Put a file's marks on the rows with the same texts, and say what came of it. */
function loadLabels(file) {
  let lines, name;
  try {
    [lines, name] = parseLabels(file);
  } catch (error) {
    return `Nothing was loaded. ${error.message}`;
  }
  const rows = Map.groupBy(everyResult(), (result) => contentOf(sampleFields(result.answer)));
  const matches = lines.flatMap((line) => {
    const twins = rows.get(contentOf(line))?.filter((result) => run.evaluators[result.evaluator] === line.evaluator) ?? [];
    const sameId = twins.filter(({ answer }) => answer.sample.id === line.id);
    const closest = sameId.length ? sameId : twins;
    const result = closest.find(({ answer }) => answer.row === line.row) ?? closest[0];
    return result ? [[result, line]] : [];
  });
  if (matches.length && name && name !== reviewerOf()) handOver(name);
  for (const [result, line] of matches) takeLine(result, line);
  const others = lines.length - matches.length;
  return `Loaded ${counted(matches.length, "label")}.${others ? ` Left out, for other rows or evaluators: ${number(others)}.` : ""}`;
}
