"""What we send is what the providers take."""

import pytest
from pydantic import BaseModel

import judgekit as jk
from judgekit.models.resolve import resolve_model
from judgekit.models.wire import Request
from server import Fail, Seen
from strict import refusal

MODELS = "openai/m", "anthropic/m", "ollama/m"
HI = [{"role": "user", "content": "Hi"}]


class Greeting(BaseModel):
    words: str


class Farewell(BaseModel):
    words: str


@pytest.mark.parametrize("name", MODELS)
def test_there_is_one_system_message(server, name):
    class Counts(BaseModel):
        counts: dict[str, int]

    prompt = [{"role": "system", "content": "Be kind."}, *HI]
    jk.generate(prompt, response_model=Counts, model=name)
    ((system, _),) = (request.texts for request in server.requests)
    assert all(part in system for part in ("Be kind.", '"counts"'))


@pytest.mark.parametrize("name", MODELS)
def test_tool_calls_and_their_results_are_sent(server, name):
    def call(number, arguments):
        function = {"name": "weather", "arguments": arguments}
        return {"id": f"c{number}", "type": "function", "function": function}

    prompt = [
        *HI,
        {"role": "assistant", "tool_calls": [call(1, '{"city": "Lyon"}'), call(2, "")]},
        {"role": "tool", "tool_call_id": "c1", "content": "Rain."},
        {"role": "tool", "tool_call_id": "c2", "content": "Sun."},
    ]
    assert jk.generate(prompt, model=name) == "Here is an answer."
    assert all(word in server.requests[0].raw for word in (b"Lyon", b"Rain.", b"Sun."))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("anthropic/m", "output_config.format: the compiled grammar is too large"),
        ("openai/m", "response_format is not supported for this request"),
        ("ollama/m", "invalid JSON schema in format"),
    ],
)
def test_a_rejected_schema_is_remembered_for_that_schema_alone(server, name, message):
    server.script(Fail(400, {"message": message}), '{"words": "Hi"}')
    for kind in (Greeting, Greeting, Farewell):
        assert jk.generate("Speak.", response_model=kind, model=name).words == "Hi"
    assert [bool(request.schema) for request in server.requests] == [True, False, False, True]
    assert server.requests[1].shown_schema == Greeting.model_json_schema()


def test_a_schema_that_is_called_invalid_goes_into_the_prompt(server):
    class Nested(BaseModel):
        inner: Greeting

    invalid = Fail(400, {"message": "Invalid schema for response_format 'reply'"})
    server.script(invalid, '{"inner": {"words": "Hi"}}')
    assert jk.generate("Speak.", response_model=Nested).inner.words == "Hi"


def test_a_long_sample_is_not_written_to_openais_prompt_cache(server):
    long = "A sentence that nobody will send again. " * 200
    jk.Toxicity(model="openai/gpt-6-luna").evaluate(generation=long)
    jk.Toxicity(model="openai/gpt-6-luna", description=long).evaluate(generation="Hi.")
    jk.Toxicity(model="openai/gpt-6-luna").evaluate(generation="Hi.")
    jk.Toxicity(model="openai/gpt-4.1-mini").evaluate(generation=long)
    jk.generate(long, model="openai/gpt-6-luna")
    options = [request.body.get("prompt_cache_options") for request in server.requests]
    assert options == [{"mode": "explicit"}] * 2 + [None] * 3
    marked = [b"prompt_cache_breakpoint" in request.raw for request in server.requests]
    assert marked == [False, True, False, False, False]
    server.script(Fail(400, {"message": "Unknown parameter: 'prompt_cache_breakpoint'"}), 0)
    assert jk.Toxicity(model="openai/gpt-6-luna", description=long).evaluate(generation="Hi.")
    assert b"prompt_cache" not in server.requests[-1].raw


def test_azure_is_paced_by_the_cap_and_not_by_the_reply():
    def counted(**settings):
        request = Request(HI)
        return (
            resolve_model(jk.OpenAIModel("m", **settings)).limit_tokens(request, 100)
            - request.estimated_tokens
        )

    azure = "https://example.openai.azure.com/openai/v1"  # never contacted
    assert (counted(), counted(base_url=azure)) == (100, 4096)
    assert counted(base_url=azure, max_tokens=300) == 300


def strict_format(**field):
    schema = {"type": "object", "properties": {"a": field}, "required": ["a"]}
    definition = {"name": "r", "strict": True, "schema": schema | {"additionalProperties": False}}
    return {"response_format": {"type": "json_schema", "json_schema": definition}}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/chat/completions", {"max_output_tokens": 5}),
        ("/chat/completions", {"model": "gpt-6-luna", "temperature": 0}),
        ("/chat/completions", {"messages": [{"role": "system", "content": "A"}] * 2}),
        ("/chat/completions", strict_format(type="object")),
        ("/chat/completions", strict_format(type="string", format="uri")),
        ("/chat/completions", strict_format(type="array", items={"type": "null"}, uniqueItems=1)),
        ("/messages", {}),
        ("/messages", {"max_tokens": 5, "messages": [{"role": "user", "content": " "}]}),
        ("/api/chat", {"stream": False, "max_tokens": 5}),
    ],
)
def test_the_mock_is_strict(path, fields):
    assert refusal(Seen(path, {}, b"", {"model": "m", "messages": HI} | fields, 0))
