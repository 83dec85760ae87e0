"""`ModelBasedClassify`: a model answers, and a judge picks one of a spec's choices."""

import statistics
import string
from collections import Counter
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, PositiveInt

from judgekit.core.errors import InputError, JudgeInvalidReply, JudgeRefused
from judgekit.core.rounds import Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.thinking import split_thinking
from judgekit.evals.built_in import Args, BuiltIn, Call, values_of
from judgekit.evals.choices import EvalType, MatchFn, instruction, read_choice
from judgekit.evals.completion import Completer
from judgekit.evals.prompts import as_messages, fill, prompt_in
from judgekit.evals.recorder import Recorder
from judgekit.evals.task import Setup, validated
from judgekit.evaluators.expert import ExpertComparison
from judgekit.models.driver import Driver
from judgekit.models.judge import Writer
from judgekit.reports.wording import clip
from judgekit.storage.events import Event, grade, is_chat, texts
from judgekit.storage.store import Json


class _Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    temperature: float = 0
    max_tokens: PositiveInt = 1024
    completion_kwargs: Json = {}

    def sent(self) -> Json:
        return self.model_dump(exclude={"completion_kwargs"}) | self.completion_kwargs


class _Args(Args):
    modelgraded_spec: str
    modelgraded_spec_args: Json | None = None
    eval_type: EvalType | None = None
    match_fn: MatchFn | None = None
    metaeval: bool = False
    multicomp_n: PositiveInt | Literal["from_models"] = 1
    sample_kwargs: _Options = _Options()
    eval_kwargs: _Options = _Options()


class _Spec(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    prompt: str | list[Json]
    choice_strings: str | list[str] = Field(min_length=1)
    input_outputs: dict[str, str]
    eval_type: EvalType | None = None
    choice_scores: dict[str, FiniteFloat] | Literal["from_strings"] | None = None
    output_template: str | None = None


class ModelBasedClassify(BuiltIn):
    """The last model is the judge. If there is only one, it both answers and judges."""

    judge: Completer

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.args = args = validated(_Args, setup.args, "its args")
        self.judge, self.writers = setup.models[-1], setup.models[:-1] or setup.models
        self.n = len(self.writers) if args.multicomp_n == "from_models" else args.multicomp_n
        if args.multicomp_n == "from_models" and self.n < 2:
            raise InputError("it compares models: name two or more, and then the judge")
        if len(self.writers) not in (1, self.n):
            raise InputError(
                f"it compares {self.n} answers, but {len(self.writers)} models are named before "
                "the judge. Name one model, or one for each answer."
            )
        self._fact = args.modelgraded_spec == "fact"
        self._expert: ExpertComparison | None = None
        self.spec = self._find_spec()
        self.graders = [self._expert.judge if self._expert else self.judge.asked]
        self.input_outputs = self.spec.input_outputs
        self.choices, self.scores = _choices(self.spec, self.n)
        self._fact &= self.choices == list("ABCDE")
        self.scored = args.metaeval or self._fact or len(set(self.scores.values())) > 1
        if self.n > 1:
            self._joined([""] * self.n)
        self._read(args.samples_jsonl)
        own = self.judge.name in {writer.name for writer in self.writers}
        if own and any(item.brief for item in self.items):
            self.notes.append(
                f"{self.judge.name} grades its own answers, and models tend to favour their own. "
                "To name a judge, write MODEL,JUDGE."
            )

    def _find_spec(self) -> _Spec:
        registry, name, judge = self.setup.registry, self.args.modelgraded_spec, self.judge
        if self._fact and (judge.target is None or name not in registry.entries("modelgraded")):
            if judge.target is not None and not isinstance(judge.target, Driver):
                raise InputError(
                    "the spec `fact` is not in the registry, and ExpertComparison, which serves in "
                    f"its place, needs a chat model or `local` as the judge, not {judge.name}"
                )
            self._expert = ExpertComparison(model=judge.target or judge.name)
            self.notes.append("ExpertComparison serves as the spec `fact`; only D fails.")
            return _Spec(prompt="", choice_strings="ABCDE", input_outputs={"input": "completion"})
        judge.need_writer()
        entry = registry.get("modelgraded", name)
        choices = entry.fields.get("choice_strings")
        if isinstance(choices, list) and any(isinstance(choice, bool) for choice in choices):
            raise InputError(f'{entry.file}: quote choices such as "Yes", or YAML reads booleans')
        spec = validated(_Spec, entry.fields, f"the spec {name} in {entry.file}")
        if not isinstance(spec.prompt, str) and not is_chat(spec.prompt):
            raise InputError(f"{entry.file}: each message of a prompt needs `role` and `content`")
        return spec

    def _calls(self, row: Json) -> list[Call]:
        self._prompt(dict.fromkeys(self.input_outputs.values(), "") | row)
        if self._expert:
            self._expert.check_sample(Sample(generation="", reference=texts(row.get("ideal"))))
        if self.args.metaeval and "choice" not in row:
            raise InputError("with metaeval, each row needs its right `choice`")
        options = self.args.sample_kwargs.sent()
        return [
            Call(prompt_in(row, field), options, i % len(self.writers), i)
            for field, output in self.input_outputs.items()
            if output not in row
            for i in range(self.n)
        ]

    def _outputs(self, row: Json, replies: list[str]) -> Json:
        missing = [output for output in self.input_outputs.values() if output not in row]
        parts = [replies[i * self.n : (i + 1) * self.n] for i in range(len(missing))]
        return {
            output: self._joined(part) if self.n > 1 else part[0]
            for output, part in zip(missing, parts, strict=True)
        }

    def _joined(self, replies: list[str]) -> str:
        if not (template := self.spec.output_template):
            raise InputError("with multicomp_n, the spec needs an output_template")
        parts = []
        for i, reply in enumerate(replies):
            letter = string.ascii_lowercase[i % 26]
            slots = {"i": i + 1, "i_abc": letter, "i_ABC": letter.upper(), "n": self.n}
            parts.append(fill(template, slots | {"output": reply}))
        return "".join(parts).strip()

    def _prompt(self, values: Json, *, brief: bool = False) -> list[Json]:
        values = values | (self.args.modelgraded_spec_args or {}) | {"n": self.n}
        messages = [
            message | {"content": fill(message["content"], values)}
            for message in as_messages(self.spec.prompt, "user")
        ]
        if self.args.eval_type or not self.spec.eval_type:  # else the spec's own prompt says how
            how = instruction(self.args.eval_type or "cot_classify", self.choices, brief=brief)
            messages[-1]["content"] += f"\n\n{how}"
        return messages

    def grade(self, sample: Sample) -> Rounds[Json]:
        found: Json
        if self._expert:
            verdict = yield from self._expert.rounds(sample)
            found = verdict.model_dump(
                include={"choice", "reasoning", "model", "usage", "probability", "calibrated"}
            )
            found["events"] = []
        else:
            found = yield from self._classify_or_ask_for_less(values_of(sample))
        metrics = {"choice": found["choice"], "score": self.scores.get(found["choice"])}
        if self.args.metaeval:
            label = str(sample.metadata["choice"])
            metrics["metascore"] = found["choice"] == label
            found["reasoning"] = f"The row's own choice is {label}.\n{found['reasoning']}"
        found["events"].append(Event(type="metrics", data=metrics))
        return found | grade(metrics, list(self.scores.values()), self._fact)

    def _classify_or_ask_for_less(self, values: Json) -> Rounds[Json]:
        """Some Claude models decline to write out their steps, but give a brief explanation."""
        prompt = self._prompt(values)
        try:
            return (yield from self._classify(prompt))
        except JudgeRefused as refusal:
            brief = self._prompt(values, brief=True)
            if "reasoning_extraction" not in str(refusal) or brief == prompt:
                raise
            found = yield from self._classify(brief)
            return found | {"usage": refusal.usage + found["usage"]}

    def _classify(self, prompt: list[Json]) -> Rounds[Json]:
        given = self.args.eval_kwargs
        options = given.sent()
        if isinstance(self.judge.target, Driver) and "max_tokens" not in given.model_fields_set:
            del options["max_tokens"]  # reasoning that is cut short must not be read as a verdict
        ask = self.judge.asking(prompt, options)
        if isinstance(ask.judge, Writer):
            ask = ask._replace(judge=replace(ask.judge, usable=self._choice))
        (answer,) = yield from answers([ask])
        reply, events = self.judge.read(prompt, answer)
        if (choice := self._choice(reply)) is None:
            raise JudgeInvalidReply(
                f"{self.judge.name} gave no single choice of {', '.join(self.choices)}. It said: "
                + clip(reply, 2000),
                reply=reply,
            )
        who = {"model": self.judge.name, "usage": answer.usage}
        return {"choice": choice, "reasoning": reply.strip(), "events": events, **who}

    def _choice(self, reply: str) -> str | None:
        eval_type = self.spec.eval_type or self.args.eval_type or "cot_classify"
        match_fn = self.args.match_fn or "starts_or_endswith"
        return read_choice(split_thinking(reply)[1], self.choices, eval_type, match_fn)

    def grading(self) -> Any:
        args = self.args.model_dump(exclude={"samples_jsonl", "sample_kwargs"}, exclude_unset=True)
        asked = instruction(self.args.eval_type or "cot_classify", self.choices)
        return [args, self._expert or [self.spec, asked, self.judge.identity]]

    def final_report(self, recorder: Recorder) -> Json:
        counts = Counter(recorder.get_scores("choice"))
        report: Json = {f"counts/{choice}": counts[choice] for choice in sorted(counts)}
        for key in "score", "metascore":
            if values := recorder.get_scores(key):
                report[key] = statistics.fmean(values)
        return report


def _choices(spec: _Spec, n: int) -> tuple[list[str], dict[str, float]]:
    made = {
        "from_n": [str(i + 1) for i in range(n)],
        "from_n_abc": list(string.ascii_lowercase[:n]),
        "from_n_ABC": list(string.ascii_uppercase[:n]),
    }
    choices = made.get(str(spec.choice_strings), list(spec.choice_strings))
    if not all(choice.strip() for choice in choices):
        raise InputError("the spec has a blank choice: write choice_strings as a list")
    if (given := spec.choice_scores) is None:
        return choices, {}
    try:
        return choices, {c: float(c) if isinstance(given, str) else given[c] for c in choices}
    except (KeyError, ValueError):
        raise InputError(f"choice_scores must give a number for each of {choices}") from None
