// Blind review: the rows in a random order, one at a time, with nothing of the judge's in view.

const ENOUGH_LABELS = 100; // for an interval that is narrow enough to be useful

let deck;
let draw = 1;

/** The readable rows, shuffled. The seed is the run's id, so every reviewer gets the same order. */
function shuffled() {
  let state = BigInt(`0x${run.id}`);
  const below = (limit) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n); // Knuth's MMIX
    return Number(((state >> 32n) * BigInt(limit)) >> 32n);
  };
  const answers = samples.flatMap((sample) => sample.answers).filter((answer) => answer.text !== null);
  for (let n = answers.length - 1; n > 0; n--) {
    const other = below(n + 1);
    [answers[n], answers[other]] = [answers[other], answers[n]];
  }
  return answers;
}

const dealtResult = (n = draw) => deck[n - 1]?.results[$("#criterion").selectedIndex];

/** The blind label of the nth draw. One from another run's review must be given again in this one. */
function dealtMark(n = draw) {
  const blind = dealtResult(n) && markOf(dealtResult(n))?.blind;
  return blind?.draws[run.id] ? blind : undefined;
}

/** Show a draw. None past the first unlabelled one is shown, or the sample would not be random. */
function showBlind(view) {
  deck ??= shuffled();
  terms = [];
  $("#criterion").selectedIndex = Math.max(run.evaluators.indexOf(view.evaluator), 0);
  $("#meaning").textContent = spelt(run.descriptions[$("#criterion").selectedIndex]);
  let done = 0;
  while (dealtMark(done + 1)) done += 1;
  draw = Math.min(Math.max(parseInt(view.draw) || Infinity, 1), done + 1);
  const result = dealtResult();
  $("#progress").textContent = result ? `Row ${number(draw)} of ${number(deck.length)}` : "Done";
  $("#advice").textContent =
    `You have labelled ${counted(done, "row")}.` +
    (done < ENOUGH_LABELS && deck.length > ENOUGH_LABELS ? ` About ${ENOUGH_LABELS} make a good sample.` : "");
  $("[data-step='-1']").disabled = draw === 1;
  $("[data-step='1']").disabled = draw > done;
  $("#blind-note").value = (result && markOf(result)?.note) ?? "";
  for (const control of all("[data-label], #blind-note")) control.disabled = !result;
  for (const choice of all("[data-label]")) {
    choice.setAttribute("aria-pressed", Boolean(dealtMark()) && (dealtMark().label ?? "") === choice.dataset.label);
  }
  const finished = element("p", "none", "You have labelled every row. Download your labels below.");
  $("#dealt").replaceChildren(result ? dealtTexts(result) : finished);
}

function dealtTexts({ answer, evaluator }) {
  const [query, ...rest] = Object.values(GIVEN).map((drawField) => drawField(answer, []));
  // Other columns may hold an earlier verdict, so they are shown only if the judge saw them too.
  const seen = run.readsColumns[evaluator] && columns(columnsOf(answer));
  return element("div", "texts", query, written(null, answer, []), ...rest, seen);
}

/** Label the row that is shown. It is not blind if it was marked before with its verdict in view. */
function labelDealt(label) {
  const mark = markOf(dealtResult());
  const seen = mark?.blind?.seen ?? Boolean(mark?.label);
  const draws = { ...mark?.blind?.draws, [run.id]: draw };
  saveMark(dealtResult(), { blind: { label: label || null, seen, draws, labelled: now() } });
}
