"""Have a model write test samples, and save them as an eval."""

import json
import logging
import math
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TextIO

import yaml
from pydantic import BaseModel

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.loop import run_sync
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.evals.completion import chat_model
from judgekit.evals.registry import Registry
from judgekit.models.driver import Driver
from judgekit.models.resolve import AnyChatModel, is_local, resolve_model
from judgekit.models.structured import typed
from judgekit.readers.samples import Source, read_samples
from judgekit.reports.wording import clip, money
from judgekit.runs.options import PathLike
from judgekit.storage.events import is_chat
from judgekit.storage.store import Json

logger = logging.getLogger("judgekit")

GradingMethod = Literal["fact", "match", "includes", "fuzzy"]

MOST_SAMPLES = 1000
MOST_CHARACTERS = 1_000_000
_AT_A_TIME = 10
_PASSAGE = 12_000

_SHORT = "Each `ideal` is a few words at most, that can be written in only one way."
_GRADINGS = {
    "fact": (
        "modelgraded.classify:ModelBasedClassify",
        "Each `ideal` is a sentence or two.",
    ),
    "match": ("basic.match:Match", f"{_SHORT} Each `input` asks for it alone."),
    "includes": ("basic.includes:Includes", _SHORT),
    "fuzzy": ("basic.fuzzy_match:FuzzyMatch", _SHORT),
}
_INSTRUCTIONS = """\
You write samples for testing a language model. A sample has an `input`, which is all that the \
tested model sees, and an `ideal`, the one right answer. Write only what you are sure of. Vary the \
subject, the form and the difficulty. {answers}

The user's message is JSON: material to work from. Write `count` samples that fit its \
`description` and resemble its `examples`. Repeat no example, and nothing in `written`, not even \
in other words. If there is a `passage`, ask only what it answers, without mentioning "the \
passage", and copy the words that give the answer into `quote`, exactly. Otherwise leave `quote` \
empty.

Reply with JSON: {{"samples": [{{"input": ..., "ideal": ..., "quote": ...}}]}}"""


class _Written(BaseModel):
    input: str
    ideal: str
    quote: str = ""


class _Batch(BaseModel):
    samples: list[_Written]


@dataclass
class Synthesis:
    """What `synthesize` wrote.

    Attributes:
        name: The eval's name.
        samples_path: The file that holds the samples.
        entry_path: The file that holds the eval's registry entry.
        samples: The rows that were written.
        dropped: How many samples were left out, for each reason.
        usage: The requests, tokens and cost.
        stopped: Why there are fewer samples than you asked for, or `None`.
    """

    name: str
    samples_path: Path
    entry_path: Path
    samples: list[Json] = field(default_factory=list, repr=False)
    dropped: Counter[str] = field(default_factory=Counter)
    usage: Usage = field(default_factory=Usage)
    stopped: str | None = None

    def __str__(self) -> str:
        lines = [f"Model-written samples: {len(self.samples):,}, in {self.samples_path}"]
        lines += [f"Dropped as {why}: {times:,}" for why, times in self.dropped.items()]
        lines.append(f"Requests: {self.usage.requests:,}. Cost: {money(self.usage.cost)}")
        return "\n".join([*lines, f"Registry entry: {self.entry_path}"])


def synthesize(
    name: str,
    *,
    description: str | None = None,
    examples: Source | None = None,
    document: PathLike | None = None,
    count: int = 20,
    grading: GradingMethod = "fact",
    model: AnyChatModel | None = None,
    registry_path: PathLike = "registry",
) -> Synthesis:
    """Have a model write test samples, and save them in a registry as an eval.

    Give a description, examples, a document, or several of those. No file is ever overwritten.

    Args:
        name: The new eval's name.
        description: What the samples should test.
        examples: Rows with `input` and `ideal`, in any form that `score` reads.
        document: A text file to ask questions about.
        count: How many samples to write, at most 1,000.
        grading: How the eval grades. A judge checks `"fact"`, and code checks the others.
        model: Who writes. By default the environment decides.
        registry_path: The registry's folder. It is made if it does not exist.

    Returns:
        The samples and their paths. If an error or repetition ended the work early, what was
        written is kept, and `stopped` says why.

    Raises:
        InputError: An argument cannot be used, or the name is taken.
        JudgeError: No sample could be written.

    Example:
        ```python
        synthesize("tides", description="Questions on tides, for a sailing school")
        ```
    """
    if not re.fullmatch(r"[^\W_][\w-]{0,99}", name):
        raise InputError(f"the name {name!r} must be letters, digits, - and _ only")
    if not 1 <= count <= MOST_SAMPLES:
        raise InputError(f"count must be from 1 to {MOST_SAMPLES:,}")
    if grading not in _GRADINGS:
        raise InputError(f"grading must be one of: {', '.join(_GRADINGS)}")
    if not (description or "").strip() and examples is None and document is None:
        raise InputError("give a description, examples or a document to write samples from")
    bare = isinstance(model, str) and not is_local(model)
    writer = chat_model(str(model), {}) if bare else resolve_model(model)
    given = [] if examples is None else _examples(examples)
    passages = [] if document is None else _passages(Path(document).expanduser())
    folder = Path(registry_path).expanduser()
    made = Synthesis(name, folder / "data" / name / "samples.jsonl", folder / f"evals/{name}.yaml")
    _claim(made, folder)
    try:
        with made.samples_path.open("x", encoding="utf-8") as file:
            _write(made, file, writer, count, grading, description, given, passages)
    finally:
        if made.samples:
            _write_entry(made, writer, grading, description)
        else:
            made.samples_path.unlink(missing_ok=True)
    if not made.samples:
        raise JudgeError(f"no sample was written: {made.stopped}").add_usage(made.usage)
    if made.stopped:
        logger.warning("Only %d of %d were written: %s", len(made.samples), count, made.stopped)
    return made


def _write(
    made: Synthesis,
    file: TextIO,
    model: Driver,
    count: int,
    grading: GradingMethod,
    description: str | None,
    examples: Sequence[Sample],
    passages: Sequence[str],
) -> None:
    """Send one request after another. Each lists the samples so far, which are saved at once."""
    seen = {_normalized(example.query or "") for example in examples}
    shown = [{"input": e.query, "ideal": next(iter(e.references), None)} for e in examples[:20]]
    system = {"role": "system", "content": _INSTRUCTIONS.format(answers=_GRADINGS[grading][1])}
    opening, turns, fruitless = _shared_system(examples), math.ceil(count / _AT_A_TIME), 0
    for turn in range(2 * turns + 2):
        wanted = min(count - len(made.samples), _AT_A_TIME)
        # Spread over the document; later turns go round again, a passage further on.
        step = turn * len(passages) // turns + turn // turns
        passage = passages[step % len(passages)] if passages else None
        written = [clip(sample["input"][-1]["content"], 200) for sample in made.samples[-100:]]
        brief: Json = {"count": wanted, "description": description, "examples": shown}
        brief |= {"passage": passage, "written": written}
        asked = json.dumps({k: v for k, v in brief.items() if v}, ensure_ascii=False)
        try:
            batch, usage = run_sync(
                typed(model, [system, {"role": "user", "content": asked}], _Batch)
            )
        except JudgeError as error:
            if not made.samples:
                error.add_usage(made.usage)
                raise
            made.usage, made.stopped = made.usage + error.usage, str(error)
            return
        made.usage, fruitless = made.usage + usage, fruitless + 1
        for sample in batch.samples:
            if fault := _fault(sample, seen, passage):
                made.dropped[fault] += 1
            elif len(made.samples) < count:
                seen.add(_normalized(sample.input))
                row: Json = {"input": [*opening, {"role": "user", "content": sample.input.strip()}]}
                row |= {"ideal": sample.ideal.strip()} | (
                    {"quote": sample.quote} if passage else {}
                )
                row |= {"model_written": True, "written_by": model.name}
                print(json.dumps(row, ensure_ascii=False), file=file, flush=True)
                made.samples.append(row)
                fruitless = 0
        logger.info("%d of %d samples.", len(made.samples), count)
        if len(made.samples) == count:
            return
        if fruitless == 3:
            break
    dropped = ", ".join(f"{times} {why}" for why, times in made.dropped.items())
    made.stopped = f"{model.name} gave too few new, valid samples in {made.usage.requests} requests"
    made.stopped += f" (dropped: {dropped})." if dropped else "."


def _fault(sample: _Written, seen: set[str], passage: str | None) -> str | None:
    if not sample.input.strip() or not sample.ideal.strip():
        return "blank"
    if _normalized(sample.input) in seen:
        return "repeated"
    if passage and not (
        _normalized(sample.quote) and _normalized(sample.quote) in _normalized(passage)
    ):
        return "not quoting the document"
    return None


def _normalized(text: str) -> str:
    """Without case, spacing or a sentence's punctuation. Signs stay: 2+3 is not 2-3."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"""[\s?!;"'‘’“”。、]|[.,:](?!\d)""", "", text)


def _examples(source: Source) -> list[Sample]:
    reading, examples = read_samples(source, generations="ignored"), []
    for row in reading.rows:
        if row.sample is None or not row.sample.query:
            raise InputError(f"{reading.name}, {row.place}: {row.error or 'there is no `input`'}")
        examples.append(row.sample)
    if not examples:
        raise InputError(f"{reading.name} has no examples")
    return examples


def _shared_system(examples: Sequence[Sample]) -> list[Json]:
    """The system message that every example opens with, if there is one."""
    chats: list[Any] = [example.metadata.get("input") for example in examples]
    firsts: list[Json] = [
        chat[0] if chat and is_chat(chat) and len(chat) > 1 else {} for chat in chats
    ]
    shared = firsts and firsts[0].get("role") == "system" and firsts.count(firsts[0]) == len(firsts)
    return firsts[:1] if shared else []


def _passages(path: Path) -> list[str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            content = file.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as plain text or Markdown.") from None
    if not content.strip() or len(content) > MOST_CHARACTERS:
        raise InputError(f"{path} must hold from 1 to {MOST_CHARACTERS:,} characters")
    width = len(content) // math.ceil(len(content) / _PASSAGE) + 200  # no scrap at the end
    return textwrap.wrap(content, width, replace_whitespace=False, expand_tabs=False)


def _claim(made: Synthesis, folder: Path) -> None:
    """Make the folders, and refuse a name that is in use."""
    for path in made.samples_path, made.entry_path:
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} exists, and is never overwritten. Use another name.")
    try:
        made.entry_path.parent.mkdir(parents=True, exist_ok=True)
        known = Registry([folder]).entries("evals")
        if taken := known.get(made.name) or known.get(f"{made.name}.dev.v0"):
            raise InputError(f"{taken.name} is defined in {taken.file}. Use another name.")
        made.samples_path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None


def _write_entry(made: Synthesis, model: Driver, grading: GradingMethod, about: str | None) -> None:
    name, args = made.name, {"samples_jsonl": f"{made.name}/samples.jsonl"}
    if grading == "fact":
        args |= {"modelgraded_spec": "fact", "eval_type": "cot_classify"}
    alias = {
        "id": f"{name}.dev.v0",
        "description": about or "Samples written from examples or a document.",
        "disclaimer": f"The samples are model-written, by {model.name}; an ideal may be wrong.",
    }
    entry = {"class": f"evals.elsuite.{_GRADINGS[grading][0]}", "args": args}
    with made.entry_path.open("x", encoding="utf-8") as file:
        yaml.safe_dump({name: alias, alias["id"]: entry}, file, allow_unicode=True, sort_keys=False)
