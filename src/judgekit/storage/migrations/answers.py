"""The answers behind the results in a log of format 1 or 2, which kept only verdicts."""

import json
import re
from collections.abc import Iterator
from typing import Any

from judgekit.core.claim import Claim
from judgekit.core.question import Answer
from judgekit.core.rounds import Ask
from judgekit.core.sample import Sample, has_history
from judgekit.core.usage import Usage
from judgekit.models.judge import WrittenAnswer
from judgekit.storage.migrations.lines import Place
from judgekit.storage.store import Json, add_usage

_NOTE = re.compile(r" Not judged, because only text is read: .*\.$")
#: What the judge chose in each order.
_CHOICES = {"generation": ("first", "second"), "reference": ("second", "first")}


def released_answers(step: Any, place: Place, result: Json) -> Iterator[tuple[Ask, Answer]]:
    """Each question that `step` asks today, with the answer that gave the logged `result`."""
    verdict = result["verdict"]
    if step.kind == "grading":
        yield from _graded(place.evaluator, Sample(**place.given), verdict)
        return
    usage = sum(add_usage({}, result["usage"]).values(), Usage())
    asks: list[Ask] = list(next(step.rounds(place.given), ()))
    if step.kind == "sampling":
        answers = [Answer(text, Usage() if n else usage) for n, text in enumerate(verdict["value"])]
    elif step.kind == "generation":
        entry = {"generation": verdict["reasoning"], **verdict.get("sample", {})}
        answers = [Answer(entry if callable(asks[0].question) else entry["generation"], usage)]
    else:  # what `align` had written
        answers = [WrittenAnswer(None, usage, text=json.dumps(verdict["result"]))]
    yield from zip(asks, answers, strict=False)


def _graded(evaluator: Any, sample: Sample, verdict: Json) -> Iterator[tuple[Ask, Answer]]:
    if "turns" in verdict:
        replies = dict(evaluator.replies(sample))
        for turn in verdict["turns"]:
            if reply := replies.get(turn["message"]):
                yield from _graded(evaluator.members[0], reply, turn["verdict"])
    elif "failures" in verdict:
        failed = {failure["member"] for failure in verdict["failures"]}
        members = (member for n, member in enumerate(evaluator.members) if n not in failed)
        for member, own in zip(members, verdict.get("votes") or verdict["verdicts"], strict=False):
            yield from _graded(member, sample, own)
    elif verdict.get("winner") != "tie":  # which may have been two answers that disagreed
        for n, ask in enumerate(next(evaluator.rounds(sample), ())):
            if not _shows_more(evaluator, ask, sample, verdict):
                yield ask, _answer(ask, n, sample, verdict)


def _shows_more(evaluator: Any, ask: Ask, sample: Sample, verdict: Json) -> bool:
    """Whether today's question holds text that was wrongly left out of the released one."""
    if "against" in verdict and verdict["against"] != evaluator.judged_against(sample):
        return True
    is_shown = "conversation" in getattr(ask.question, "fields", ())
    return is_shown and not has_history(sample) and "messages" not in evaluator.shows


def _answer(ask: Ask, n: int, sample: Sample, verdict: Json) -> Answer:
    """The answer to the `n`th question of an evaluator that has no members."""
    usage = Usage() if n else Usage(**verdict["usage"])
    if callable(ask.question):
        return Answer((verdict["quality"], verdict["reasoning"]), usage)
    if not hasattr(ask.question, "probe"):  # an eval's judge writes free text
        return Answer(verdict["events"][0]["data"]["sampled"][0], usage)
    claims = None
    if verdict.get("claims") is not None:
        context = [sample.context] if isinstance(sample.context, str) else sample.context or ()
        shown = {i: k for k, i in enumerate(i for i, text in enumerate(context) if text.strip())}
        claims = tuple(
            Claim(**claim | {"passage": shown.get(claim["passage"], claim["passage"])})
            for claim in verdict["claims"]
        )
    details = usage, verdict["probability"], verdict["calibrated"], claims
    return WrittenAnswer(None, *details, text=json.dumps(_reply(ask, n, verdict)))


def _reply(ask: Ask, n: int, verdict: Json) -> Any:
    reasoning = _NOTE.sub("", verdict["reasoning"])
    if "result" in verdict:
        return verdict["result"]
    if "winner" in verdict:
        explanation = "" if n else reasoning.removeprefix("With the generation first: ")
        return {"explanation": explanation, "choice": _CHOICES[verdict["winner"]][n]}
    if checks := verdict.get("checks") or verdict.get("passages"):
        reply = {}
        for k, check in enumerate(checks, 1):
            reply[f"explanation_{k}"] = check["reasoning"]
            reply[f"met_{k}"] = check.get("met", check.get("relevant"))
        return reply
    field = "choice" if "choice" in ask.question.schema.model_fields else "score"
    return {"explanation": reasoning, field: verdict[field]}
