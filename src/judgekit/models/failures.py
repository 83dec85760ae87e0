"""From a provider's failure to a `JudgeError` that says what to do."""

import math
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from judgekit.core.errors import (
    JudgeError,
    JudgeInvalidReply,
    JudgeRefused,
    JudgeSetupError,
    JudgeTruncated,
    JudgeUnavailable,
    JudgeUnsupported,
)
from judgekit.models.wire import Reply

_QUOTA = (
    "insufficient_quota",
    "credit_balance_exhausted",
    "spend_limit_exceeded",
    "usage_limit_exceeded",
    "enforced_spend_limit_reached",
    "credit balance is too low",
    "api usage limits",
)
_FILTERED = ("content_filter", "content_policy", "content filtering policy", "invalid_prompt")
_TOO_LONG = ("context_length", "context length", "context size", "too long", "above_max_length")
_OTHER_JUDGE = "Treat the text as unchecked, or use another judge for it."
_SHORTEN = "Shorten the sample, or use a model with a larger context window."


class Failure(Exception):
    """One failed try. `wait` is the provider's Retry-After, in seconds."""

    def __init__(
        self, error: JudgeError, *, retry: bool, status: int = 0, wait: float | None = None
    ) -> None:
        self.error, self.retry, self.status, self.wait = error, retry, status, wait


def http_failure(name: str, status: int, text: str, headers: Mapping[str, str]) -> Failure:
    """Classify an HTTP error. `text` is its body, with keys removed."""
    words = text.lower()
    retry = False
    kind: type[JudgeError]
    if status < 500 and any(code in words for code in _QUOTA):
        kind, fix = JudgeSetupError, "The quota is spent: add credit or raise the spend limit."
    elif status in (408, 409, 429) or status >= 500:
        retry, kind = True, JudgeUnavailable
        fix = "Send fewer requests at once." if status == 429 else "Try again later."
    elif any(code in words for code in _FILTERED):
        kind, fix = JudgeRefused, f"The provider's content filter blocked it. {_OTHER_JUDGE}"
    elif status in (401, 403):
        kind, fix = JudgeSetupError, "Check the API key, and that it may use this model."
    elif status in (402, 404):
        kind, fix = JudgeSetupError, "Check the model's name, the base URL and the account."
    elif status == 413 or any(code in words for code in _TOO_LONG):
        kind, fix = JudgeUnsupported, _SHORTEN
    else:
        kind, fix = JudgeUnsupported, "Check the model's settings."
    retry = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), retry)
    error = kind(f"{name} answered HTTP {status}. {fix} It said: {text[:500]}", reply=text)
    return Failure(error, retry=retry, status=status, wait=_retry_after(headers))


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


def stop_error(name: str, reply: Reply) -> JudgeError:
    """The error for a reply that did not end normally, however valid its text looks."""
    kind, message = {
        "refused": (JudgeRefused, f"refused ({reply.why}). {_OTHER_JUDGE}"),
        "length": (JudgeTruncated, "was cut off: its reply is truncated. Raise its max_tokens."),
        "window": (JudgeTruncated, f"ran out of context: its reply is truncated. {_SHORTEN}"),
        "other": (JudgeInvalidReply, f"stopped early ({reply.why}). Try again, or another model."),
    }[reply.stop]
    return kind(f"{name} {message}", reply=reply.text)
