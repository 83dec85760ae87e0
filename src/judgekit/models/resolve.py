"""From a name, a client or the environment to a chat model."""

import os
from collections.abc import Mapping
from typing import Any, TypeGuard

from judgekit.core.errors import InputError, JudgeSetupError
from judgekit.models.anthropic import AnthropicModel
from judgekit.models.chat import ChatModel
from judgekit.models.decisions import DecisionsDriver, DecisionsJudge, DecisionsModel
from judgekit.models.driver import CustomDriver, Driver
from judgekit.models.instructor import InstructorClient, InstructorDriver, is_instructor_client
from judgekit.models.judge import ChatJudge
from judgekit.models.ollama import OllamaModel
from judgekit.models.openai import OpenAIModel
from judgekit.models.sdk import ProviderModel

AnyChatModel = str | ChatModel | Driver | InstructorClient

PROVIDERS: dict[str, type[ProviderModel]] = {
    kind.provider: kind for kind in (OpenAIModel, AnthropicModel, OllamaModel, DecisionsModel)
}
#: The environment variables that hold the providers' addresses, and their keys.
URL_VARIABLES = tuple(kind.url_variable for kind in PROVIDERS.values())
KEY_VARIABLES = tuple(name for kind in PROVIDERS.values() for name in kind.key_variables)
LOCAL_LARGE = "local-large"
_DEFAULTS = {OpenAIModel: "gpt-6-luna", AnthropicModel: "claude-haiku-5-5"}
_YAML_SETTINGS = (
    *("base_url", "timeout", "attempts", "max_tokens", "extra", "price", "max_connections"),
)


def is_local(name: str) -> bool:
    """Whether `name` means an embedded judge."""
    return name.partition("/")[0] in ("local", LOCAL_LARGE)


def is_chat_model(value: object) -> TypeGuard[AnyChatModel]:
    """Whether `value` is of a kind that `resolve_model` takes."""
    return isinstance(value, str | ChatModel | Driver) or is_instructor_client(value)


def configured_model() -> str | None:
    """`JUDGEKIT_MODEL`, else the default of the first provider whose key is set."""
    keyed = (
        f"{kind.provider}/{name}"
        for kind, name in _DEFAULTS.items()
        if any(map(os.environ.get, kind.key_variables))
    )
    return os.environ.get("JUDGEKIT_MODEL") or next(keyed, None)


def default_model() -> str:
    """The configured model. There is no fallback: a lost key must not quietly weaken a guard."""
    if name := configured_model():
        return name
    raise JudgeSetupError(
        "no model is set. Set OPENAI_API_KEY, ANTHROPIC_API_KEY or JUDGEKIT_MODEL, or pass "
        'model="openai/NAME", "anthropic/NAME" or "ollama/NAME". To judge with no key, pass '
        'model="local", after `pip install ".[local]"` in a clone of judgekit.'
    )


def resolve_model(model: AnyChatModel | None) -> Driver:
    """The chat model that `model` names or wraps."""
    if isinstance(model, Driver):
        return model
    if isinstance(model, ChatModel):
        return model.driver(model) if isinstance(model, ProviderModel) else CustomDriver(model)
    if model is None or isinstance(model, str):
        return named_model(default_model() if model is None else model)
    if is_instructor_client(model):
        return InstructorDriver(model)
    raise InputError(
        "to generate, name a chat model such as 'openai/NAME', or pass a ChatModel or an "
        f"instructor client, not a {type(model).__name__}"
    )


def hosted_judge(model: AnyChatModel) -> ChatJudge:
    """The judge that asks `model`."""
    driver = resolve_model(model)
    return DecisionsJudge(driver) if isinstance(driver, DecisionsDriver) else ChatJudge(driver)


def defined_model(definition: Any) -> Any:
    """A model from YAML's `{name: openai/NAME, timeout: 20}`; anything else as it is."""
    if not isinstance(definition, Mapping):
        return definition
    if "name" not in definition or not set(definition) <= {"name", *_YAML_SETTINGS}:
        raise InputError(f"a model is a name, or a map with a name and any of {_YAML_SETTINGS}")
    options = dict(definition)
    return named_model(str(options.pop("name")), **options)


def named_model(model: str, **options: Any) -> Driver:
    """The model `provider/NAME`, with the keywords that `OpenAIModel` takes."""
    if is_local(model):
        raise InputError(f'{model!r} judges but does not generate. With no key, use "ollama/NAME".')
    provider, _, name = model.partition("/")
    if provider not in PROVIDERS or not name:
        forms = ", ".join(f"{provider}/NAME" for provider in PROVIDERS)
        raise InputError(
            f"model {model!r} names no provider. Write one of: {forms}, local, {LOCAL_LARGE}. "
            "For another provider, pass instructor.from_provider(...) in Python."
        )
    return resolve_model(PROVIDERS[provider](name, **options))
