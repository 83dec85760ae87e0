// Every view has an address. An action changes the address, and the page shows what that says.

const TYPING_PAUSE = 120; // milliseconds before a search starts

const inBlindReview = () => Boolean(run.blind) && address().view === "blind";

function address() {
  if (!location.hash) return run.status ? { status: run.status } : {};
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function setAddress(view, { replace = false } = {}) {
  const hash = `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value)).toString() || "all"}`;
  if (hash !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", hash);
}

function show() {
  document.body.classList.toggle("blind", inBlindReview());
  if (run.blind) $("#blind").hidden = !inBlindReview();
  (inBlindReview() ? showBlind : showList)(address());
}

/** Go to a view, and then put the focus on the element that `selector` finds. */
function go(view, selector, options) {
  setAddress(view, options);
  show();
  if (selector) moveFocus(selector);
}

function moveFocus(selector) {
  $(selector)?.focus({ preventScroll: true });
  $(selector)?.closest("section").scrollIntoView();
}

/** Show the address that the page was opened at, or that Back, Forward or a link led to. */
function arrive() {
  show();
  if (inBlindReview()) moveFocus("#dealt");
  else if ($("#rows .row[open]")) $("#rows .row[open] > summary").focus();
  else if (location.hash && !$("#clear").hidden) moveFocus("#count");
}

// The list

function turnPage(direction) {
  const view = { ...address(), page: page + direction, open: "" };
  setAddress(view);
  showPage(view);
}

function applyForm(options) {
  const chosen = Object.fromEntries(new FormData(form));
  go({ ...chosen, order: form.order.selectedIndex ? chosen.order : "" }, null, options);
}

let typing;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  clearTimeout(typing);
  if (event.target !== form.search) return applyForm();
  // One search is one step back, however many letters it took.
  typing = setTimeout(() => applyForm({ replace: Boolean(address().search) }), TYPING_PAUSE);
});
$("#clear").addEventListener("click", () => go({ order: address().order }, "#count"));
$("#rows").addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.sample || inBlindReview()) return;
    if (target.open) openRow(target);
    const open = all("#rows .row[open]").map((node) => node.sample.key).join(".");
    if (!address().row) setAddress({ ...address(), open }, { replace: true });
  },
  true,
);
$("main").addEventListener("click", (event) => {
  const { turn, filters, step, label } = event.target.closest("button")?.dataset ?? {};
  if (turn) {
    turnPage(Number(turn));
    moveFocus("#rows summary");
  }
  if (filters) go({ order: address().order, ...JSON.parse(filters) }, "#count");
  if (label !== undefined && isSecondClick(event)) return;
  if (label !== undefined) labelDealt(label);
  if (step || label !== undefined) go({ ...address(), draw: draw + Number(step ?? 1) }, "#dealt");
});

// Reviewing

if (run.review) {
  loadMarks();
  $("#download").addEventListener("click", downloadLabels);
  $("#forget").addEventListener("click", () => forgetMarks() && arrive());
  $("#load").addEventListener("click", () => $("#labels-file").click());
  $("#labels-file").addEventListener("change", async ({ target }) => {
    if (!target.files.length) return;
    $("#loaded").textContent = spelt(loadLabels(await target.files[0].text()));
    target.value = "";
    show();
  });
  $("#reviewer").addEventListener("input", ({ target }) => setReviewer(target.value));
  addEventListener("storage", ({ key }) => {
    if (!$("#unsaved").hidden || (key !== null && !key.startsWith("judgekit/"))) return;
    loadMarks(); // another tab has changed them
    show();
  });
}
if (run.blind) {
  const deal = (evaluator) => go({ view: "blind", evaluator }, "#dealt");
  offer($("#criterion"), run.evaluators.map((name) => [name]));
  $("#start-blind").addEventListener("click", () => deal(form.evaluator.value || run.evaluators[0]));
  $("#criterion").addEventListener("change", ({ target }) => deal(target.value));
  $("#leave-blind").addEventListener("click", () => go({}, "#start-blind"));
  $("#blind-note").addEventListener("input", ({ target }) => saveMark(dealtResult(), { note: target.value }));
}

// The keyboard

const inCard = (selector) => document.activeElement.closest(".top")?.querySelector(selector);
const LIST_KEYS = {
  j: () => stepThroughVerdicts(1, turnPage),
  k: () => stepThroughVerdicts(-1, turnPage),
  r: () => inCard(".right")?.click(),
  w: () => inCard(".wrong")?.click(),
  n: () => inCard(".own-note")?.focus(),
  "/": () => form.search.focus(),
};
const BLIND_KEYS = {
  j: () => $("[data-step='1']").click(),
  k: () => $("[data-step='-1']").click(),
  p: () => $("[data-label='pass']").click(),
  f: () => $("[data-label='fail']").click(),
  c: () => $("[data-label='']").click(),
  n: () => $("#blind-note").focus(),
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  let action;
  if (!target.matches("input, select, textarea")) {
    const held = event.repeat && !"jk".includes(key); // a key that is held down must not mark rows
    action = !held && (inBlindReview() ? BLIND_KEYS : LIST_KEYS)[key.toLowerCase()];
  } else if (key === "Escape" || (key === "Enter" && !event.shiftKey)) {
    if (target.matches("textarea")) action = () => (target.closest(".top") ?? $("#dealt")).focus();
    if (target === form.search && key === "Enter") {
      action = () => {
        clearTimeout(typing);
        applyForm({ replace: Boolean(address().search) });
        $("#rows summary")?.focus();
      };
    }
  }
  if (!action) return;
  event.preventDefault();
  action();
});

// Printing

let printedRows;
function setPrinting(printing) {
  printedRows?.remove();
  printedRows = printing && !inBlindReview() ? showForPrint() : null;
}
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
matchMedia("print").addEventListener("change", ({ matches }) => {
  if (matches !== Boolean(printedRows)) setPrinting(matches);
});

addEventListener("popstate", arrive);
offerFilters();
arrive();
setTimeout(prepareSearch);
