"""OpenAI's Decisions endpoint: a judge that gives probabilities, and writes nothing."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from judgekit.core.errors import InputError, JudgeInvalidReply, JudgeRefused, JudgeUnsupported
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.usage import Usage
from judgekit.models.cache import Entry
from judgekit.models.judge import ChatJudge, SharedQuestion, WrittenAnswer
from judgekit.models.openai import OpenAIModel
from judgekit.models.prompt import DATA_NOTICE, render
from judgekit.models.sdk import SDKDriver
from judgekit.models.transport import reply_to
from judgekit.models.wire import Reply, Request

Json = dict[str, Any]

#: Fields that an answer can do without: its reasons, and where the problem is.
_WRITTEN = {"explanation", "quotes", "sentences"}
_REPLY_FORMAT = re.compile(r"\n\nReply with JSON\b.*")
#: The worst score that is acceptable by default.
_ACCEPTABLE_SCORE = 1
_EVEN = 0.5
#: Sums are rounded, so that an even chance never passes by an error in the last digit.
_PLACES = 9
#: How far rounding may take the sum of a question's probabilities from 1.
_ROUNDING = 0.05


class DecisionsDriver(SDKDriver):
    """Sends a request whose first message holds the questions, and whose others are the input."""

    @property
    def default_cap(self) -> None:
        return None

    def _body(self, request: Request) -> Json:
        if not request.is_judging:
            raise InputError(f'{self.name} judges but does not generate. Use "openai/NAME".')
        questions, *given = request.messages
        body = {"model": self.model_id, "questions": json.loads(questions["content"])}
        if "prompt_cache_options" not in request.without:  # no input recurs, and caching is billed
            body["prompt_cache_options"] = {"mode": "explicit"}
        return body | {"input": given}

    def _post(self, client: Any, body: Json) -> Any:
        rest = dict(body)
        required = {name: rest.pop(name) for name in ("model", "input", "questions")}
        return client.decisions.with_raw_response.create(**required, extra_body=rest)

    def _read(self, payload: Any) -> Reply:
        counts = payload["usage"]
        details = counts.get("input_tokens_details") or {}
        cache = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
        usage = self.usage(counts["input_tokens"], counts["output_tokens"], *cache)
        return Reply(json.dumps(payload["answers"]), usage)


class DecisionsModel(OpenAIModel):
    """What `openai-decisions/NAME` names."""

    provider = "openai-decisions"
    driver = DecisionsDriver


class DecisionsJudge(ChatJudge):
    """Asks for the probability of each level, choice or criterion of a question's `Probe`."""

    def request(self, question: Question) -> Request:
        asked = [each for part in _parts(question).values() for each in _questions(part)]
        messages = [
            {"role": "developer", "content": json.dumps(asked, ensure_ascii=False)},
            {"role": "developer", "content": DATA_NOTICE},
            render(question)[-1],
        ]
        return Request(messages, is_judging=True)

    async def ask(self, question: Question) -> Answer:
        counts = {key: len(_questions(part)) for key, part in _parts(question).items()}
        if not any(counts.values()):
            raise JudgeUnsupported(
                f"{self.name} answers only scales, choices and rubrics. Use a chat model for this."
            )
        request = self.request(question)
        entry = Entry(self.model, request)
        kept = await entry.get()
        reply = await reply_to(self.model, request) if kept is None else Reply(kept, Usage())
        values, probabilities, start = {}, {}, 0
        try:
            answers = json.loads(reply.text)
            if len(answers) != sum(counts.values()):
                raise ValueError("there is not one answer for each question")
            for key, part in _parts(question).items():
                own, start = answers[start : start + counts[key]], start + counts[key]
                if own and all(answer["type"] != "refusal" for answer in own):
                    values[key], probabilities[key] = _judgement(part.probe, own)
        except (LookupError, TypeError, ValueError) as error:
            message = f"{self.name} gave no valid probabilities ({type(error).__name__}: {error})."
            raise JudgeInvalidReply(message, reply=reply.text).add_usage(reply.usage) from None
        is_shared = isinstance(question, SharedQuestion)
        if not (values or is_shared):
            message = f"{self.name} refused. Treat the text as unchecked, or use another judge."
            raise JudgeRefused(message, reply=reply.text).add_usage(reply.usage)
        if kept is None and len(values) == len(counts):
            await entry.set(reply.text)
        text = json.dumps(values if is_shared else values[""], ensure_ascii=False)
        value = question.schema.model_validate_json(text)
        probability = probabilities.pop("", None)
        return WrittenAnswer(value, reply.usage, probability, False, text=text, parts=probabilities)


def _parts(question: Question) -> Mapping[str, Question]:
    return question.parts if isinstance(question, SharedQuestion) else {"": question}


def _questions(question: Question) -> list[Json]:
    """The endpoint's questions for one of ours. There are none if its answer must be written."""
    options = question.probe.options.items()
    task = _REPLY_FORMAT.sub("", question.instructions)
    task += f"\n\nRead only these blocks: {', '.join(question.fields)}."
    match question.probe.kind, question.schema.model_fields.keys() - _WRITTEN:
        case "scale", fields if fields == {"score"}:
            levels = [{"label": label, "description": text} for label, text in options]
            return [{"type": "score", "instructions": task, "levels": levels}]
        case "choice", fields if fields == {"choice"}:
            choices = [{"value": value, "description": text} for value, text in options]
            return [{"type": "choice", "instructions": task, "choices": choices}]
        case "checks", fields if len(fields) == 2 * len(options):
            asked = (f"{task}\n\nDecide only whether number {n} holds: {t}" for n, t in options)
            return [{"type": "predicate", "instructions": text} for text in asked]
    return []


def _judgement(probe: Probe, answers: Sequence[Json]) -> tuple[Json, float | None]:
    """The fields of the answer, and the probability that the generation is acceptable."""
    if probe.kind == "checks":
        met = dict(zip(probe.options, map(_probability, answers), strict=True))
        fields: Json = {f"met_{n}": chance > _EVEN for n, chance in met.items()}
        fields |= {f"explanation_{n}": f"Probability: {chance:.2f}." for n, chance in met.items()}
        deciding = max if probe.task == "context/relevance" else min  # one passage is enough
        return fields, deciding(met.values())
    key = "label" if probe.kind == "scale" else "value"
    given = {each[key]: _probability(each) for each in answers[0]["probabilities"]}
    chances = {option: given.get(option, 0.0) for option in probe.options}
    if not math.isclose(total := sum(chances.values()), 1, abs_tol=_ROUNDING):
        raise ValueError(f"they add up to {total:g}")
    chances = {option: chance / total for option, chance in chances.items()}
    spread = ", ".join(f"{option}: {chance:.2f}" for option, chance in chances.items())
    fields, acceptable = {"explanation": f"The probabilities are {spread}."}, None
    if probe.kind == "scale":  # the median, so that at any threshold the likelier side wins
        up_to = [round(share, _PLACES) for share in accumulate(chances.values())]
        score = sum(share <= _EVEN for share in up_to)
        return fields | {"score": score}, up_to[_ACCEPTABLE_SCORE]
    if probe.task == "expert":  # D is its one failing choice, against all the others together
        acceptable = round(1 - chances["D"], _PLACES)
        chances["D"] = float(acceptable <= _EVEN)
    return fields | {"choice": max(chances, key=chances.__getitem__)}, acceptable


def _probability(answer: Json) -> float:
    if not 0 <= (probability := answer["probability"]) <= 1:
        raise ValueError(f"{probability} is not from 0 to 1")
    return float(probability)
