// Building elements, and finding words. Users' text reaches the document only as text nodes.
"use strict";

const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e]/g;
// A search ignores quotation marks, Markdown's marks, invisible characters, accents and vowel points.
const IGNORED = /["'`*_~[\]ʼ‘-‟«»‹›「-』\u00ad\u200b-\u200f\u2060\ufeff\ufe0f\u0300-\u036f\u05b0-\u05bd\u064b-\u065f]/g;
const VARIANTS = /[ßæœøłđıς‐-―−]/g; // letters with no decomposition, and dashes
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const MOST_MATCHES = 200; // that are highlighted in one text
const PREVIEW = 400; // characters of a text in a closed row
const LEAD_IN = 30; // characters before the first match, when a preview must skip to it

const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** The folded words and phrases that are being searched for. */
let terms = [];

function spelt(string) {
  return string.replace(CONTROLS, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** JSON text with its letters written out, as a person would read them. */
function readable(json) {
  if (!/^\s*[[{"]/.test(json)) return json;
  return json.replace(/(?<!\\)\\+u(?!00[0-7])([\da-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** Text as a search compares it. */
function fold(string) {
  // Normalising would turn an acute accent that is used as an apostrophe into a space.
  const plain = spelt(string).replaceAll("´", "").normalize("NFKD").toLowerCase().replace(IGNORED, "");
  return plain.replace(VARIANTS, (letter) => PLAIN[letter] ?? "-").replace(/\s\s+|[^\S ]/g, " ");
}

function searchFor(words) {
  const parts = [...words.matchAll(/["“„«]([^"“”„«»]+)["”“»]|\S+/g)];
  // A search that has no word keeps its marks, or ".*" would find every full stop.
  const hasWord = /[\p{L}\p{N}]/u.test(words);
  const term = (typed) => (!hasWord && /[*_~[\]]/.test(typed) ? typed : fold(typed).trim());
  terms = parts.map((part) => term(part[1] ?? part[0])).filter(Boolean);
}

/** Where the search terms are in `string`. */
function matches(string) {
  if (!terms.length) return [];
  const whole = fold(string);
  const wanted = terms.filter((term) => whole.includes(term));
  if (!wanted.length) return [];
  let folded = "";
  let last = "";
  const origins = []; // for each character of `folded`, the one of `string` that it came from
  for (const { 0: letter, index } of string.matchAll(/\P{M}\p{M}*/gu)) {
    const piece = fold(letter);
    if (piece === " " && last === " ") continue;
    for (let n = 0; n < piece.length; n++) origins.push([index, index + letter.length]);
    folded += piece;
    last = piece || last;
  }
  const spans = [];
  for (const term of wanted) {
    let at = folded.indexOf(term);
    for (; at >= 0 && spans.length < MOST_MATCHES; at = folded.indexOf(term, at + term.length)) {
      spans.push({ kind: "found", start: origins[at][0], end: origins[at + term.length - 1][1] });
    }
  }
  return spans;
}

/** An element with `children`. Those that are false, null or "" are left out. */
function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/** The second half of a double click. It would undo a mark, or label the next row unseen. */
const isSecondClick = (event) => event.detail > 1;

function button(className, label, action) {
  const node = element("button", className, label);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

/** A user's text, with `spans` and the search terms marked. Spans may overlap. */
function text(className, string, spans = []) {
  const node = element("div", `text ${className}`);
  node.dir = "auto";
  const marked = [...matches(string), ...spans];
  const edges = new Set([0, string.length, ...marked.flatMap((span) => [span.start, span.end])]);
  const cuts = [...edges].filter((cut) => cut >= 0 && cut <= string.length).sort((a, b) => a - b);
  for (let n = 1; n < cuts.length; n++) {
    const over = marked.filter((span) => span.start < cuts[n] && span.end > cuts[n - 1]);
    const piece = spelt(string.slice(cuts[n - 1], cuts[n]));
    const kinds = [...new Set(over.map((span) => span.kind))].join(" ");
    const mark = kinds && element("mark", kinds, piece);
    if (kinds.includes("claim")) mark.title = over.flatMap((span) => span.title ?? []).join(", ");
    node.append(mark || piece);
  }
  return node;
}

/** The start of a text or, if what was searched for comes later, the part around that. */
function excerpt(className, string, spans = []) {
  const first = Math.min(...matches(string).map((span) => span.start));
  const skips = first > 2 * LEAD_IN && first < Infinity;
  const from = skips ? first - LEAD_IN : 0;
  const part = string.slice(from, from + PREVIEW).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, " ");
  const shift = skips ? 1 - from : 0;
  const moved = spans.map((span) => ({ ...span, start: span.start + shift, end: span.end + shift }));
  return text(className, `${skips ? "…" : ""}${part}${from + PREVIEW < string.length ? "…" : ""}`, moved);
}
