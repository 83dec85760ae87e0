"""The phrases that the terminal, the page and the exports share."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any, NamedTuple, TypeVar

from judgekit.core.conversation import described
from judgekit.core.outline import Outline, Role
from judgekit.core.sample import conversation_of, has_history
from judgekit.core.stats.intervals import Estimate, percent, points
from judgekit.core.usage import Usage
from judgekit.reports.changes import Change, Changes, Point
from judgekit.reports.record import NOT_JUDGED, OWN_FIELD, Record, fields_of, scalar
from judgekit.reports.results import Results
from judgekit.reports.summary import Summary
from judgekit.storage.info import EvaluatorInfo

_Item = TypeVar("_Item")

CHANGE_HEADERS = "Evaluator", "Pairs", "Better", "Worse", "Before", "After", "Change"
USAGE_HEADERS = "Usage", "Model", "Requests", "Tokens in", "Tokens out", "Cost"
_HALF = "A row fails if half of the votes fail it."
_COMBINED = {
    "mean": "The jury's {0} is the {1}mean of its jurors' votes. " + _HALF,
    "median": "The jury's {0} is the {1}median of its jurors' votes. " + _HALF,
    "majority": "A row passes when the {1}majority of the jurors pass it, and a tie fails. The "
    "jury's {0} is the mean on the winning side.",
    "strictest": "A row passes only when every juror passes it. The jury's {0} is the worst one.",
}

# Controls but for tab and newline, bidi controls, line separators, and what XML cannot hold.
_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
    r"\ud800-\udfff\ufffe\uffff]"
)


class Table(NamedTuple):
    """Figures for the top of a page. The first column holds names, and `note` goes under it."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def safe(text: str) -> str:
    """`text` with escape codes, control and bidi characters spelt out. Newlines and tabs stay."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def clip(text: str, most: int) -> str:
    """Without its middle if it is too long: the answer is often at the end."""
    text = text.strip()
    return text if len(text) <= most else f"{text[: most * 2 // 3]} [...] {text[-most // 3 :]}"


def in_turn(lists: Iterable[Sequence[_Item]], most: int) -> list[_Item]:
    """The first item of each list, then the second of each, and so on."""
    return list(islice((item for rank in zip_longest(*lists) for item in rank if item), most))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def interval(rate: Estimate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def money(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    if 0 < cost < 0.0001:
        return "<$0.0001"
    return f"${cost:.4f}" if 0 < cost < 1 else f"${cost:,.2f}"


def moment(started: str) -> str:
    return started.replace("T", " ").replace("+00:00", " UTC")


def label(summary: Summary) -> str:
    """The evaluator, and in an experiment the candidate."""
    return " / ".join(filter(None, (summary.evaluator, summary.candidate)))


def size(results: Results) -> str:
    """How much was judged."""
    info, width = results.info, len(results.info.candidates)
    rows = count(info.rows, "row")
    if width > 1:
        rows = f"{count(info.rows // width, 'sample')}, {width} candidates"
    return rows if info.repeats == 1 else f"{rows}, each judged {info.repeats} times"


def grade(outline: Outline) -> str:
    """A verdict in a few words, such as "choice D, score 5", or the kind of an error."""
    if outline.status == "error":
        return outline.word or ""
    parts = [f"choice {outline.choice}"] if outline.choice else []
    if isinstance(outline.score, int | float):
        parts.append(f"score {round(outline.score, 2):g}")
    elif 0 < (outline.quality or 0) < 1 and not parts:
        parts.append(f"quality {outline.quality:.2f}")
    return ", ".join(parts)


def mark(record: Record) -> str:
    """A record's grade, and whether its repeats disagreed."""
    parts = [grade(record.outline)]
    if record.flipped:
        parts.append(f"passed {record.repeats.count('pass')} of {len(record.repeats)} repeats")
    return ", ".join(filter(None, parts))


def title(record: Record) -> str:
    """Where the row is in the input, and its own id."""
    place = record.row_entry["place"] or f"row {record.row}"
    own = "" if record.row_entry["id"] is None else f", id {clip(str(record.id), 100)}"
    return f"{place[0].upper()}{place[1:]}{own}"


def texts(record: Record) -> dict[str, str]:
    """What a reader needs beside a verdict: the query, each reference and the generation."""
    sample = fields_of(record.row_entry)
    reference = sample.get("reference")
    if isinstance(reference, list):
        reference = "\nor: ".join(reference)
    names = ("Question", "Expected", "Submitted") if reference else ("Query", "", "Generation")
    values = sample.get("query") or None, reference or None, sample.get("generation")
    return {name: text for name, text in zip(names, values, strict=True) if text is not None}


def transcript(record: Record) -> dict[str, str]:
    """The whole conversation as text, if there is more to it than the query and generation."""
    if not (record.row_entry["sample"] or {}).get("messages"):
        return {}
    if not (sample := record.sample) or not has_history(sample):
        return {}
    messages = conversation_of(sample)
    return {"Conversation": "".join(f"\n{described(each, messages)}" for each in messages)}


def failed(record: Record, role: Role, attribute: str) -> list[Any]:
    """An attribute of each part in this role that failed, without those of an outvoted juror."""
    parts = (p for p in record.outline.deciding() if p.role == role and p.status == "fail")
    return list(dict.fromkeys(getattr(part, attribute) for part in parts))


def findings(record: Record) -> dict[str, str]:
    """What a verdict points at, beyond its reasoning: turns, claims, spans and a user's fields."""
    outline, sample = record.outline, record.row_entry["sample"] or {}
    messages, claims = sample.get("messages") or (), failed(record, "claim", "name")
    replies = (
        messages[n].get("text") for n in failed(record, "turn", "message") if n < len(messages)
    )
    words = {part.word for part in outline.deciding()}  # the parts have said where these are
    found = {
        "Failed turn": "\n".join(text for text in replies if text and text != sample["generation"]),
        "Unsupported": " ".join(f'"{c}"' for c in claims if c not in outline.reasoning),
        "Found": ", ".join(
            f"{span.kind} in the {span.field}{'' if span.index is None else f' ({span.index + 1})'}"
            for span in outline.spans
            if span.kind not in words
        ),
        "Result": ", ".join(
            f"{name.removeprefix(OWN_FIELD)}: {scalar(value)}"
            for part in outline.deciding()
            for name, value in part.facts.items()
            if name.startswith(OWN_FIELD)
        ),
    }
    return {name: text for name, text in found.items() if text}


def public_reason(record: Record) -> str:
    """The reasoning or, as that may quote a private row, only the kinds of what was found."""
    return findings(record).get("Found", "") if record.private else record.reasoning or ""


def not_judged(records: Sequence[Record]) -> str:
    """The parts of a row that some judge did not see, such as "image (2)", or else ""."""
    messages = fields_of(records[0].row_entry).get("messages") or ()
    kinds = Counter(kind for message in messages for kind in message.get("not_judged", ()))
    for record in records:
        kinds |= Counter(record.outline.not_judged)
    return ", ".join(f"{kind} ({n:,})" for kind, n in kinds.items())


def passing_rule(evaluator: EvaluatorInfo) -> str:
    """What passes and, for a jury, how its votes are combined. It is "" if the log does not say."""
    settings, sentences = evaluator.settings, []
    combine = str(settings.get("combine")) if "quorum" in settings else None
    if combine in _COMBINED:
        weights = settings.get("weights")
        weighted = "weighted " if isinstance(weights, list) and len(set(weights)) > 1 else ""
        measure = "score" if "threshold" in settings else "quality"
        sentences.append(_COMBINED[combine].format(measure, weighted))
    if combine not in ("majority", "strictest"):
        if "threshold" in settings:
            sentences.append(f"A score under {settings['threshold']} passes.")
        elif settings.get("min_quality"):
            sentences.append(f"A quality of {settings['min_quality']} or more passes.")
        elif evaluator.rule:
            sentences.append(evaluator.rule)
        elif "pass_above" in settings and "min_quality" not in settings:
            sentences.append(f"A quality above {settings['pass_above']} passes.")
    if isinstance(quorum := settings.get("quorum"), int):
        sentences.append(f"A verdict needs at least {count(quorum, 'vote')}.")
    return " ".join(sentences)


def trend(change: Change) -> str:
    """Which way a change went: "Better", "Worse" or "No clear change"."""
    _, low, high = change.difference or (0, 0, 0)
    return "Better" if low > 0 else "Worse" if high < 0 else "No clear change"


def conclusion(change: Change, changes: Changes) -> str:
    """A change in one sentence."""
    if change.difference is None:
        return "No row has a verdict in both runs."
    word = trend(change)
    if changes.measure == "agreement":
        word += " in agreement" if word == "No clear change" else " agreement"
    return f"{word}: {points(change.difference)}."


def change_cells(change: Change, changes: Changes) -> list[str]:
    """The cells under `CHANGE_HEADERS`, after the evaluator's name."""
    counts = (f"{number:,}" for number in (change.pairs, len(change.better), len(change.worse)))
    rates = ("-" if rate is None else percent(rate) for rate in (change.before, change.after))
    return [*counts, *rates, conclusion(change, changes)]


def caveats(change: Change, changes: Changes) -> Iterator[str]:
    """What to know before trusting a change."""
    if change.errors:
        yield f"Left out: {count(change.errors, 'pair')} with an error."
    if change.unpaired:
        yield f"Left out: {count(change.unpaired, 'row')} in only one of the runs."
    if not change.same_judge and changes.measure != "agreement":
        yield "The judge's model, wording or settings differ between the runs."


def measured(changes: Changes, quote: Callable[[str], str] = str) -> str:
    """What the figures of a comparison are."""
    what = "Pass rates"
    if changes.measure == "agreement":
        what = "Agreement with the labels (balanced accuracy)"
    return f"{what}, over the rows paired by {quote(changes.paired_by)}"


def point_notes(point: Point) -> str:
    """What to know about one run of a history."""
    errors = count(point.errors, "error") if point.errors else None
    return ", ".join(filter(None, (errors, None if point.same_judge else "new judge")))


def label_counts(summary: Summary) -> dict[str, str]:
    """For each label of the verdicts, a phrase that says how many rows have it."""
    return {
        name: f"{name[:1].upper()}{name[1:]}: {count(rows, 'row')}"
        for name, rows in summary.labels.items()
    }


def remarks(summary: Summary) -> Iterator[str]:
    """What to know before trusting a summary's figures."""
    if summary.flip_rate:
        yield f"Repeats flipped the verdict in {summary.flip_rate} of rows."
    if summary.calls_saved:
        yield f"The cascade saved {summary.calls_saved} of the calls to its second judge."
    if summary.uncalibrated:
        yield f"Uncalibrated: {count(summary.uncalibrated, 'verdict')}. Take them as a rough guide."
    for kind, rows in summary.not_judged.items():
        yield f"Not judged: {kind}, in {count(rows, 'row')}."
    if summary.juror_failures:
        yield f"Jurors failed to vote {count(summary.juror_failures, 'time')}."
    for kind, (times, message) in sorted(summary.causes.items(), key=lambda item: -item[1][0]):
        if kind != NOT_JUDGED:
            which = ". The first" if times > 1 else ""  # the others may say something else
            yield f"{count(times, 'error')} from {kind}{which}: {clip(message, 300)}"


def warnings(results: Results) -> Iterator[str]:
    """Why the report is incomplete, if it is."""
    if results.stopped:
        yield f"Stopped early: {results.stopped}"
    if left := sum(summary.unjudged for summary in results.summaries()):
        yield f"Not judged yet, and counted as errors: {left:,} of {len(results):,}."


def usage_by_purpose(results: Results) -> dict[str, dict[str, Usage]]:
    """Usage by purpose and model: each candidate's generation, then each evaluator."""
    parts = {f"{name} (generation)": usage for name, usage in results.info.candidates.items()}
    for summary in results.summaries():
        part = parts.setdefault(summary.evaluator, {})
        for model, usage in summary.usage.items():
            part[model] = part.get(model, Usage()) + usage
    return parts


def usage_rows(usage: dict[str, dict[str, Usage]]) -> list[tuple[str, ...]]:
    """The cells under `USAGE_HEADERS`, with a total if there are several lines."""
    lines = [
        (name, model, used)
        for name, part in usage.items()
        for model, used in part.items()
        if used != Usage()
    ]
    if len(lines) > 1:
        lines.append(("Total", "", sum((used for *_, used in lines), Usage())))
    return [
        (
            name,
            model,
            f"{u.requests:,}",
            f"{u.input_tokens:,}",
            f"{u.output_tokens:,}",
            money(u.cost),
        )
        for name, model, u in lines
    ]
