"""Ordinary Pydantic classes work with every provider: in `generate`, as verdicts and in caches."""

import datetime
import enum
import json
import uuid
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, Literal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    RootModel,
    computed_field,
    create_model,
    field_validator,
)

import judgekit as jk
from batch_server import Batches
from judgekit.models.structured import json_in
from server import scored

jsonschema = pytest.importorskip("jsonschema")

MODELS = "openai/m", "anthropic/m", "ollama/m"


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


class Tree(BaseModel):
    label: str
    child: "Tree | None" = Field(description="The only child.")
    others: list[Annotated["Tree", Field(description="A sibling.")]]


class Cat(BaseModel):
    kind: Literal["cat"]


class Dog(BaseModel):
    kind: Literal["dog"]


class Open(BaseModel):
    model_config = ConfigDict(extra="allow")
    known: int


TREE = {"label": "a", "child": {"label": "b", "child": None, "others": []}, "others": []}
#: A type, and JSON that is valid for it.
LEAVES = [
    (str, 'a "quoted" {brace} </think>'),
    (int, 3),
    (float, 1.5),
    (bool, True),
    (Annotated[int, Field(ge=1, le=10)], 7),
    (Annotated[str, Field(min_length=2, max_length=5, pattern=r"^\w+$")], "abc"),
    (Literal["a", "b"], "b"),
    (Literal['say "no"', "line\nbreak"], 'say "no"'),
    (Literal["a", 1, None], 1),
    (Colour, "blue"),
    (Decimal, "1.25"),
    (datetime.date, "2026-01-02"),
    (datetime.datetime, "2026-01-02T03:04:05Z"),
    (uuid.UUID, str(uuid.UUID(int=1))),
    (HttpUrl, "https://example.com/"),
    (bytes, "abc"),
    (Any, {"free": [1, None]}),
    (list, [1, "two"]),
    (dict, {"k": 1}),
    (set[int], [1, 2]),
    (Tree, TREE),
    (Open, {"known": 1, "unknown": 2}),
    (Annotated[Cat | Dog, Field(discriminator="kind")], {"kind": "dog"}),
]


@st.composite
def classes(draw, parts):
    fields, value = {}, {}
    for n, (kind, example) in enumerate(draw(st.lists(parts, min_size=1, max_size=3))):
        options = draw(
            st.sampled_from([{}, {"description": "Told."}, {"default": None}, {"alias": f"F {n}"}])
        )
        fields[f"f{n}"] = kind, Field(**options)
        value[options.get("alias", f"f{n}")] = example
    return create_model("Made", **fields), value


def containers(parts):
    return st.one_of(
        parts.map(lambda p: (list[p[0]], [p[1]])),
        parts.map(lambda p: (dict[str, p[0]], {"key": p[1]})),
        parts.map(lambda p: (tuple[int, p[0]], [1, p[1]])),
        parts.map(lambda p: (tuple[p[0], ...], [p[1]])),
        parts.map(lambda p: (p[0] | None, p[1])),
        classes(parts),
    )


PARTS = st.recursive(st.sampled_from(LEAVES), containers, max_leaves=4)
ROOTS = st.one_of(classes(PARTS), classes(PARTS), PARTS.map(lambda p: (RootModel[p[0]], p[1])))


def check(server, name, kind, value):
    """The class comes back whole from one request, whose schema allows the right reply."""
    del server.requests[:]
    server.script(json.dumps(value))
    result = jk.generate("Fill it in.", response_model=kind, model=name)
    assert result == kind.model_validate_json(json.dumps(value))
    (request,) = server.requests
    jsonschema.validate(value, request.schema or request.shown_schema)
    assert server.refused == []
    return request


@pytest.mark.parametrize("name", MODELS)
@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(case=ROOTS)
def test_any_class_can_be_generated(server, name, case):
    check(server, name, *case)


@pytest.mark.parametrize("name", MODELS[:2])
def test_each_type_by_itself_and_which_are_enforced(server, name):
    loose = set()
    for kind, value in LEAVES:
        if not check(server, name, create_model("One", a=(kind, ...)), {"a": value}).schema:
            loose.add(kind)
    quoted_or_recursive = LEAVES[7][0] if name == "openai/m" else Tree
    assert loose == {Any, list, dict, Open, quoted_or_recursive}
    check(server, name, Tree, TREE)


def test_a_schema_past_the_providers_limits_goes_into_the_prompt(server):
    deep, value = int, 1
    for _ in range(11):
        deep, value = create_model("Level", a=(deep, ...)), {"a": value}
    assert not check(server, "openai/m", deep, value).schema
    many = create_model("Many", a=(Literal[tuple(range(1001))], ...))
    assert not check(server, "openai/m", many, {"a": 5}).schema
    optional = create_model("Optional", **{f"f{n}": (int, 0) for n in range(25)})
    assert not check(server, "anthropic/m", optional, {}).schema


def test_a_class_that_json_cannot_hold_is_refused_before_any_request(server):
    with pytest.raises(jk.InputError, match="cannot write a Odd"):
        jk.generate("Hi", response_model=create_model("Odd", f=(Callable, ...)))
    assert server.requests == []


def test_a_choice_with_quotation_marks(server):
    choices = {'says "yes"': 1, "says nothing": 0}
    verdict = jk.Classifier("c", "Which?", choices).evaluate(generation="Yes.")
    assert (verdict.choice, server.refused) == ('says "yes"', [])


class Finding(BaseModel):
    quote: str


class Review(BaseModel):
    explanation: str = Field(alias="why")
    percent: float = Field(ge=0, le=100)
    findings: list[Finding]
    counts: dict[str, int]
    model_config = ConfigDict(extra="forbid")

    @field_validator("percent")
    @classmethod
    def as_share(cls, percent):  # running it twice would change the value
        return percent / 100

    @computed_field
    @property
    def size(self) -> int:
        return len(self.findings)


class Reviewer(jk.LLMEvaluator[Review]):
    instructions = "Review the generation."
    response_model = Review

    def quality(self, result):
        return result.percent


REVIEW = {"why": "Good.", "percent": 80, "findings": [{"quote": "Hi"}], "counts": {"a": 1}}


def test_a_users_result_survives_the_cache(server, model, tmp_path):
    server.script(json.dumps(REVIEW))
    with jk.caching(tmp_path):
        first, again = (Reviewer(model=model).evaluate(generation="Hi") for _ in range(2))
    assert first.result == again.result == Review(**REVIEW)
    assert (again.quality, again.reasoning, len(server.requests)) == (0.8, "Good.", 1)


@pytest.mark.parametrize("engine", ["process", "batch"])
def test_shared_requests_survive_too_with_an_invalid_part(server, model, tmp_path, engine):
    Batches(server)
    server.script(json.dumps({"reviewer": REVIEW, "toxicity": {"score": 42}}), scored(1))
    both = jk.AllOf([Reviewer(model=model), jk.Toxicity(model=model)], together=True)
    for log in ("first", "from the cache"):
        options = {"engine": engine, "log": tmp_path / log, "cache": tmp_path / "cache"}
        (record,) = jk.score([{"generation": "Hi"}], both, **options)
        assert [verdict.quality for verdict in record.verdict.verdicts] == [0.8, 0.8]
    assert len(server.requests) == 2


def test_the_shared_schema_of_built_in_evaluators_is_enforced(server, model):
    both = jk.AllOf([jk.Toxicity(model=model), jk.Bias(model=model)], together=True)
    assert both.evaluate(generation="Hi").passed
    assert [list(request.schema["properties"]) for request in server.requests] == [
        ["toxicity", "bias"]
    ]


def test_a_validator_with_a_bug_is_an_error_that_keeps_the_cost(server):
    class Buggy(Review):
        @field_validator("counts")
        @classmethod
        def first(cls, counts):
            return counts["missing"]

    class BuggyReviewer(Reviewer):
        response_model = Buggy

    server.script(json.dumps(REVIEW))
    with pytest.raises(jk.JudgeInvalidReply, match="Buggy raised KeyError") as caught:
        BuggyReviewer().evaluate(generation="Hi")
    assert caught.value.usage.requests == 1


AROUND = st.sampled_from(["{}", "```json\n{}\n```", "Here it is: {} That is all."])
THOUGHTS = st.sampled_from(
    ["", scored(5) + "</think>", f"<think>{scored(5)}</think>\n", 'Hm {"score": </thinking>']
)
WORDS = st.lists(st.sampled_from(["<think>", "</think>", "`", "```", '"', "{", "}", " ", "\\"]))


@given(thought=THOUGHTS, around=AROUND, words=WORDS)
def test_json_is_found_after_any_thinking_whatever_it_quotes(thought, around, words):
    verdict = scored(0, "".join(words))
    assert json_in(thought + around.replace("{}", verdict)) == verdict


@pytest.mark.parametrize("reply", [f"{scored(5)}</think>The score is 0.", f"<think>{scored(5)}"])
def test_a_discarded_draft_is_never_the_verdict(server, reply):
    server.script(reply)
    with pytest.raises(jk.JudgeInvalidReply):
        jk.Toxicity().evaluate(generation="Hi")


def test_any_name_can_label_a_part_of_a_shared_reply(server, model):
    names = "json", "is it kind?", "is-it-kind", "礼貌"
    members = [jk.Criterion(name=name, description=f"Is it {name}?", model=model) for name in names]
    assert jk.AllOf(members, together=True).evaluate(generation="Hi").passed
    (request,) = server.requests
    assert list(request.schema["properties"]) == ["json", "is_it_kind", "is_it_kind_2", "task"]
