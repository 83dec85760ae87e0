"""The one table of providers' failures: which error each is, and whether it is retried.

HTTP errors, errors inside a 200, items of a batch and exceptions of users' clients all come here.
"""

import json
import math
import re
import time
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from judgekit.core.errors import (
    JudgeError,
    JudgeInvalidReply,
    JudgeRefused,
    JudgeSetupError,
    JudgeTimeout,
    JudgeTruncated,
    JudgeUnavailable,
    JudgeUnsupported,
)
from judgekit.models.credentials import redacted
from judgekit.models.wire import Reply, Request, Stop

# Where each row comes from. The exact words for OpenAI, Azure, Groq and Mistral are those of public
# reports of their errors, and have not been checked against the live services.
OPENAI = "https://platform.openai.com/docs/guides/error-codes"
OPENAI_LIMITS = "https://platform.openai.com/docs/guides/rate-limits"
ANTHROPIC = "https://platform.claude.com/docs/en/api/errors"
AZURE = "https://learn.microsoft.com/azure/ai-services/openai/concepts/content-filter"
GEMINI = "https://ai.google.dev/gemini-api/docs/troubleshooting"
OPENROUTER = "https://openrouter.ai/docs/errors"
GROQ = "https://console.groq.com/docs/errors"
MISTRAL = "https://docs.mistral.ai/api"
COHERE = "https://docs.cohere.com/reference/errors"
BEDROCK = (
    "https://docs.aws.amazon.com/bedrock/latest/userguide/troubleshooting-api-error-codes.html"
)
VLLM = "https://github.com/vllm-project/vllm/issues/20409"
OLLAMA = "https://docs.ollama.com/api/errors"


class Meaning(NamedTuple):
    """What a failure means: its error, whether another try may help, and what the user can do."""

    error: type[JudgeError]
    retry: bool
    advice: str


_OTHER_JUDGE = "Treat the text as unchecked, or use another judge for it."
_SHORTEN = "Shorten the sample, or use a model with a larger context window."

TOO_LONG = Meaning(JudgeUnsupported, False, _SHORTEN)
OVER_LIMIT = Meaning(
    JudgeUnsupported,
    False,
    "This request alone is over the account's token limit. Shorten the sample, lower "
    "max_tokens, or raise the limit.",
)
NO_MEMORY = Meaning(JudgeUnsupported, False, "Shorten the sample, or use a smaller model.")
BAD_REQUEST = Meaning(JudgeUnsupported, False, "Check the model's settings.")
FILTERED = Meaning(JudgeRefused, False, f"The provider's content filter blocked it. {_OTHER_JUDGE}")
CUT_OFF = Meaning(JudgeTruncated, False, "The reply is truncated. Raise its max_tokens.")
BAD_JSON = Meaning(JudgeInvalidReply, True, "Use a model that follows a JSON schema.")
NO_CREDIT = Meaning(
    JudgeSetupError, False, "The quota is spent: add credit or raise the spend limit."
)
BAD_KEY = Meaning(JudgeSetupError, False, "Check the API key, and that it may use this model.")
BAD_ACCOUNT = Meaning(JudgeSetupError, False, "Check the account's billing, region and settings.")
NOT_FOUND = Meaning(JudgeSetupError, False, "Check the model's name, the base URL and the account.")
RATE_LIMITED = Meaning(JudgeUnavailable, True, "Send fewer requests at once.")
DOWN = Meaning(JudgeUnavailable, True, "Try again later.")
NO_REPLY = Meaning(
    JudgeUnavailable, True, "That is not a chat reply. Check the base URL, or try again later."
)


class Rule(NamedTuple):
    """A row of the table. `words` is a pattern for the error's code, type or message."""

    statuses: Container[int]
    words: str
    meaning: Meaning
    source: str


_4XX, _ANY = range(400, 500), range(1000)
_INVALID = 400, 413, 422

#: The first row that matches decides.
RULES = (
    Rule((403,), "moderation|flagged_input|input was flagged", FILTERED, OPENROUTER),
    Rule(_4XX, "insufficient_quota|credit_balance_exhausted", NO_CREDIT, OPENAI),
    Rule(_4XX, "(spend|usage)_limit_exceeded|billing_hard_limit", NO_CREDIT, OPENAI),
    Rule(_4XX, "spend_limit_reached|credit balance is too low", NO_CREDIT, ANTHROPIC),
    Rule(_4XX, "api usage limits", NO_CREDIT, ANTHROPIC),
    Rule((402,), "", NO_CREDIT, OPENROUTER),
    Rule((429,), "request too large", OVER_LIMIT, OPENAI_LIMITS),
    Rule((413,), "tokens per (min|day)", OVER_LIMIT, GROQ),
    Rule((429,), "", RATE_LIMITED, OPENAI_LIMITS),
    Rule((500,), "more system memory", NO_MEMORY, OLLAMA),
    Rule((500,), "exceeds (the )?context length", TOO_LONG, OLLAMA),
    Rule((500,), "invalid json schema|required for format", BAD_REQUEST, OLLAMA),
    Rule((498,), "capacity", DOWN, GROQ),
    Rule((498,), "", BAD_KEY, COHERE),
    Rule((408, 409, 424, 499), "", DOWN, GROQ),
    Rule(range(500, 1000), "", DOWN, ANTHROPIC),
    Rule(_4XX, "content_filter|responsibleaipolicyviolation", FILTERED, AZURE),
    Rule(_4XX, "(content|cyber|bio)_?policy|invalid_prompt", FILTERED, OPENAI),
    Rule(_4XX, "content filtering policy", FILTERED, ANTHROPIC),
    Rule((401, 403), "", BAD_KEY, OPENAI),
    Rule((400,), "api key (not valid|expired)|api_key_invalid", BAD_KEY, GEMINI),
    Rule((400,), "failed_precondition", BAD_ACCOUNT, GEMINI),
    Rule((400,), "organization_on_hold|linked_billing|cmek_key_disabled", BAD_ACCOUNT, ANTHROPIC),
    Rule((404, 405, 410), "", NOT_FOUND, OPENAI),
    Rule((400,), "model_not_found|model_decommissioned", NOT_FOUND, GROQ),
    Rule((400,), "invalid_model|invalid model", NOT_FOUND, MISTRAL),
    Rule((400,), "model identifier is invalid|on-demand throughput", NOT_FOUND, BEDROCK),
    Rule((400,), "not a valid model id", NOT_FOUND, OPENROUTER),
    Rule((400,), "could not finish the message", CUT_OFF, OPENAI),
    Rule((400,), "json_validate_failed|tool_use_failed", BAD_JSON, GROQ),
    Rule((413,), "", TOO_LONG, ANTHROPIC),
    Rule(_INVALID, "context[_ ](length|window)|above_max_length", TOO_LONG, OPENAI),
    Rule(_INVALID, "too long|context limit", TOO_LONG, ANTHROPIC),
    Rule(_INVALID, "input token count", TOO_LONG, GEMINI),
    Rule(_INVALID, "context size|max_model_len|maximum model length", TOO_LONG, VLLM),
    Rule(range(200, 400), "", NO_REPLY, OPENROUTER),
    Rule(_ANY, "", BAD_REQUEST, OPENAI),
)

#: The status of an error that arrives with none, in a batch or inside a 200, by its type or code.
STATUSES = {
    "authentication_error": 401,
    "invalid_api_key": 401,
    "billing_error": 402,
    "insufficient_quota": 429,
    "permission_error": 403,
    "not_found_error": 404,
    "model_not_found": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
    "api_error": 500,
    "timeout_error": 504,
    "overloaded_error": 529,
    "invalid_request_error": 400,
    "content_filter": 400,
    "context_length_exceeded": 400,
}

#: Every provider's reasons for ending a reply, in lower case. Any other is "other".
STOPS: dict[str, Stop] = {
    **dict.fromkeys(("stop", "end_turn", "stop_sequence", "eos", "complete", "completed"), "done"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens"), "length"),
    **dict.fromkeys(("model_context_window_exceeded", "model_length"), "window"),
    **dict.fromkeys(("content_filter", "content_filtered", "refusal", "error_toxic"), "refused"),
    **dict.fromkeys(("safety", "prohibited_content", "blocklist", "spii", "recitation"), "refused"),
    **dict.fromkeys(("guardrail_intervened", "image_safety"), "refused"),
    **dict.fromkeys(("error", "timeout", "abort", "insufficient_system_resource"), "outage"),
}

_STOP_MEANINGS: dict[Stop, Meaning] = {
    "refused": Meaning(JudgeRefused, False, _OTHER_JUDGE),
    "length": CUT_OFF,
    "window": Meaning(JudgeTruncated, False, f"The reply is truncated. {_SHORTEN}"),
    "outage": DOWN,
    "other": Meaning(JudgeInvalidReply, False, "Try again, or use another model."),
}
#: Parts of an error that quote the sample or the reply, and so must decide nothing.
_QUOTED = re.compile(r'"(flagged_input|failed_generation|input)"\s*:\s*"(?:[^"\\]|\\.)*"')
_GEMINI_RETRY_DELAY = re.compile(r'"retrydelay":\s*"(\d+(?:\.\d+)?)s"')
_BROKEN_CONNECTION = re.compile("Connect|NetworkError|RemoteProtocolError|URLError")
_SET_UP = re.compile("Credential|TokenError|GoogleAuthError|ConfigurationError")
_MOST_CHARACTERS_SHOWN = 500
#: The `system_fingerprint` of a reply from Ollama's OpenAI-style API.
OLLAMA_MARK = "fp_ollama"
OLLAMA_SMALLEST_WINDOW = 2048


@dataclass(eq=False)
class Failure(Exception):
    """One failed try.

    Attributes:
        error: What the caller gets if this is the last try.
        retry: Whether another try may help.
        status: The HTTP status, if there is one.
        wait: The provider's Retry-After, in seconds.
        meaning: What the table made of it.
    """

    error: JudgeError
    retry: bool = False
    status: int = 0
    wait: float | None = None
    meaning: Meaning | None = None

    @property
    def said(self) -> str:
        """The provider's own words, in lower case."""
        return _own_words(self.error.reply or "")


def http_failure(name: str, status: int, text: str, headers: Mapping[str, str]) -> Failure:
    """Look an HTTP error up in the table. `text` is its body, with keys removed."""
    words = _own_words(text)
    meaning = next(r.meaning for r in RULES if status in r.statuses and re.search(r.words, words))
    retry = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), meaning.retry)
    said = " ".join(text[:_MOST_CHARACTERS_SHOWN].split()) or "nothing"
    message = f"{name} answered HTTP {status}. {meaning.advice} It said: {said}"
    error = meaning.error(message, reply=text)
    wait = _retry_after(headers)
    if wait is None and (delay := _GEMINI_RETRY_DELAY.search(words)):
        wait = float(delay[1])
    return Failure(error, retry=retry, status=status, wait=wait, meaning=meaning)


def embedded_status(error: Any, unknown: int = 500) -> int:
    """The HTTP status that an error object stands for, or else `unknown`."""
    while isinstance(error, dict) and isinstance(error.get("error"), dict):
        error = error["error"]
    names = [str(error.get(k)) for k in ("code", "status", "type")] if type(error) is dict else []
    for name in names:
        if re.fullmatch(r"[45]\d\d", name):
            return int(name)
    return next((STATUSES[name] for name in names if name in STATUSES), unknown)


def exception_failure(
    name: str,
    error: Exception,
    keys: Collection[object],
    timeout: float,
    *,
    url: str = "",
    unknown: type[JudgeError] = JudgeError,
) -> Failure:
    """What the exception of any HTTP library, SDK or user's code means. `keys` are masked."""
    if isinstance(inner := error.__context__, Failure) and inner.error is error:
        return inner  # from the `complete` of a model of ours, with its status and its wait
    status, text, headers = _http_parts(error)
    error.args = tuple(redacted(a, keys) if isinstance(a, str) else a for a in error.args)
    if isinstance(error, JudgeError):
        error.reply = error.reply and redacted(error.reply, keys)
        return Failure(error, retry=isinstance(error, JudgeUnavailable))
    if status:
        return http_failure(name, status, redacted(text, keys), headers)
    kinds = " ".join(kind.__name__ for kind in type(error).__mro__)
    if "Timeout" in kinds:
        message = f"{name} timed out after {timeout:g} s. Raise its timeout."
        return Failure(JudgeTimeout(message), retry=True)
    # An async client that outlives its event loop fails once, and then connects again.
    if _BROKEN_CONNECTION.search(kinds) or str(error) == "Event loop is closed":
        place = url and f" at {urlsplit(url).netloc.rpartition('@')[2]}"
        message = f"{name} cannot be reached{place}. Check the URL and the server."
        return Failure(JudgeUnavailable(message), retry=True)
    if isinstance(error, ImportError) or _SET_UP.search(kinds):
        unknown = JudgeSetupError
    other = unknown(redacted(f"{name} could not be called: {type(error).__name__}: {error}", keys))
    other.__cause__ = error
    return Failure(other)


def _http_parts(error: Exception) -> tuple[int | None, str, dict[str, str]]:
    """The status, body and headers of the response that an exception holds, if it holds one."""
    response = getattr(error, "response", None)
    if isinstance(response, dict):  # botocore
        facts = response.get("ResponseMetadata", {})
        return facts.get("HTTPStatusCode"), str(error), facts.get("HTTPHeaders", {})
    found = [getattr(error, key, None) for key in ("status_code", "status", "code")]
    found.append(getattr(response, "status_code", None))
    status = next((n for n in found if isinstance(n, int) and 300 <= n < 600), None)
    body = getattr(error, "body", None) or getattr(error, "details", None)
    text = json.dumps(body, default=str) if isinstance(body, dict | list) else str(body or error)
    headers = getattr(response, "headers", None) or getattr(error, "headers", None) or {}
    return status, text, {key.lower(): value for key, value in headers.items()}


def cut_prompt(name: str, reply: Reply) -> Failure:
    """The failure for a reply to a prompt that Ollama may have shortened."""
    error = JudgeUnsupported(
        f"{name} may have cut the prompt, so its reply cannot be used. "
        'With model="ollama/NAME" and a recent Ollama, the context window grows as far as the '
        f"model allows. {_SHORTEN}"
    )
    return Failure(error.add_usage(reply.usage), meaning=TOO_LONG)


def may_be_cut(request: Request, reply: Reply) -> bool:
    """Whether a prompt is long enough for Ollama's OpenAI-style API to shorten it with no sign."""
    return max(request.estimated_tokens, reply.usage.input_tokens + 1) >= OLLAMA_SMALLEST_WINDOW


def stop_of(reason: object) -> Stop:
    """What a provider's reason means. Gemini's `content_filter: X` counts by its first word."""
    return STOPS.get(str(reason).partition(":")[0].lower(), "other")


def stop_error(name: str, reply: Reply) -> JudgeError:
    """The error for a reply that did not end normally, however valid its text looks."""
    meaning = _STOP_MEANINGS[reply.stop]
    happened = "refused" if reply.stop == "refused" else "stopped early"
    error = meaning.error(f"{name} {happened} ({reply.why}). {meaning.advice}", reply=reply.text)
    return error.add_usage(reply.usage)


def _own_words(text: str) -> str:
    return _QUOTED.sub(r"\1", text).lower()


def _retry_after(headers: Mapping[str, Any]) -> float | None:
    try:
        if "retry-after-ms" in headers:
            wait = float(headers["retry-after-ms"]) / 1000
        elif "," in headers["retry-after"]:
            wait = parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
        else:
            wait = float(headers["retry-after"])
    except (KeyError, ValueError):
        return None
    return max(wait, 0.0) if math.isfinite(wait) else None
