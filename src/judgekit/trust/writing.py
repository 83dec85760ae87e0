"""What `align` asks a chat model to write: a revised wording, and replies for worked examples."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from judgekit.core.errors import JudgeInvalidReply
from judgekit.core.question import Judge, Probe, Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.reports.record import Record
from judgekit.reports.wording import clip
from judgekit.runs.generating import Brief
from judgekit.runs.steps import Step
from judgekit.trust.wording import Json, Wording, material

#: The writer sees this many characters of each text in a row.
_SHOWN_CHARACTERS = 1500
_LONGEST_WORDING = 4000

_REVISE = """\
A language model acts as a judge. It reads some material, and its reply decides whether that \
material passes or fails. People have checked its verdicts and found mistakes. You improve the \
wording that tells the judge what to look for.

The wording block holds the current wording. A prompt block, if there is one, shows the whole \
prompt around it, which you cannot change. Each mistake block holds a case: the material, what the \
judge said, what the people decided, and perhaps their note. The people are right. A rejected \
block holds an earlier revision that did not help, so try something else.

Work out what the people care about that the wording does not say, or says badly. Then write the \
whole wording again so that the judge would decide new cases as they do. State general rules, and \
say where the line between pass and fail lies. Do not quote or retell the cases. Keep what \
already works, keep the language, and keep any scale and reply format as they are. Use plain \
sentences, and be brief.

Reply with JSON: {"explanation": ..., "wording": ...}. The explanation comes first, and says in \
one or two sentences what the mistakes have in common. The wording is the complete new text."""

_EXPLAIN = """\
This time your reply will be shown to other judges as a worked example. People have already \
decided that this material {outcome}, and they are right. Write the reply that agrees with them. \
If there is a reviewers_note block, it gives their reason. Give that reason as your own, in a full \
sentence, and do not mention the people or the note."""


class Revision(BaseModel):  # no docstring: it would be sent with the request
    explanation: str
    wording: str


class _Writing(Step):
    """Asks the writer one question for each brief. The log keeps its reply under `result`."""

    kind = "writing"

    def __init__(self, name: str, writer: Judge, wording: Wording, *prompts: Any) -> None:
        self.name, self.label, self.asks, self.prompts = name, name, (writer,), prompts
        self._writer, self._wording = writer, wording

    def _ask(self, instructions: str, fields: Json, schema: type[BaseModel]) -> Rounds[Any]:
        blocks = {name: v if isinstance(v, str) else tuple(v) for name, v in fields.items() if v}
        question = Question(instructions, blocks, schema, Probe("custom", instructions, {}))
        (answer,) = yield from answers([Ask(self._writer, question)])
        return answer.value

    def _entry(self, reply: BaseModel) -> Json:
        return {"result": reply.model_dump(mode="json", by_alias=True)}


class Revise(_Writing):
    """Has the writer revise a wording, from the judge's mistakes."""

    def __init__(self, writer: Judge, wording: Wording) -> None:
        super().__init__("new wording", writer, wording, _REVISE)

    def brief(self, mistakes: Sequence[Record], rejected: Sequence[str]) -> Brief:
        """`rejected` are the revisions that were tried and did not help."""
        text, bare = self._wording.text, replace(self._wording, examples=())
        prompt = bare.revised("[the wording]").evaluator().instructions
        given = {
            "prompt": None if prompt.startswith("[the wording]") else prompt,
            "wording": text,
            "mistake": list(map(self._case, mistakes)),
            "rejected": list(rejected),
        }
        return Brief(self, given)

    def rounds(self, given: Json) -> Rounds[Json]:
        revision = yield from self._ask(_REVISE, given, Revision)
        if (
            not 0
            < len(revision.wording.strip())
            <= max(_LONGEST_WORDING, 2 * len(given["wording"]))
        ):
            raise JudgeInvalidReply(
                f"{self._writer.name} wrote a wording that is blank or too long"
            )
        return self._entry(revision)

    def _case(self, record: Record) -> str:
        assert record.sample is not None
        shown = {
            name: clip(value if isinstance(value, str) else "\n".join(value), _SHOWN_CHARACTERS)
            for name, value in material(self._wording.original, record.sample).items()
        }
        case = {
            "material": shown,
            "judge_said": record.status,
            "judge_explained": clip(record.reasoning or "", _SHOWN_CHARACTERS),
            "people_decided": "pass" if record.label else "fail",
            "note": clip(record.note or "", _SHOWN_CHARACTERS),
        }
        return json.dumps({key: value for key, value in case.items() if value}, ensure_ascii=False)


class Explain(_Writing):
    """Has the writer give the reply that the judge should have given to a labelled row."""

    def __init__(self, writer: Judge, wording: Wording) -> None:
        schemas = [wording.reply_class(good).model_json_schema() for good in (True, False)]
        super().__init__("worked examples", writer, wording, _EXPLAIN, schemas)

    def brief(self, record: Record) -> Brief:
        """The brief for one row, which has a `label`."""
        assert record.sample is not None
        question = self._wording.evaluator().questions(record.sample)[0]
        fields = {**question.fields, "reviewers_note": record.note}
        return Brief(
            self, {"prompt": question.instructions, "fields": fields, "good": record.label}
        )

    def rounds(self, given: Json) -> Rounds[Json]:
        good = given["good"]
        task = _EXPLAIN.format(outcome="passes" if good else "fails")
        schema = self._wording.reply_class(good)
        reply = yield from self._ask(f"{given['prompt']}\n\n{task}", given["fields"], schema)
        if self._wording.passes(reply) != good:
            raise JudgeInvalidReply(
                f"{self._writer.name} wrote an example that goes against its label"
            )
        return self._entry(reply)
