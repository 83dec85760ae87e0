"""A result as OpenTelemetry's `gen_ai.evaluation.result` event."""

import logging
import os
from functools import cache
from typing import Any

from judgekit.core.verdict import Verdict

EVENT = "gen_ai.evaluation.result"
#: OpenTelemetry's own switch for putting messages into telemetry, and its values that cover events.
_CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_CAPTURING = ("true", "event_only", "span_and_event")


@cache
def _logger() -> Any:
    try:
        from opentelemetry.logs import get_logger
    except ImportError:
        return None
    return get_logger("judgekit")


def attributes(name: str, result: Verdict | Exception) -> dict[str, str | float]:
    """The attributes of the event for one evaluator's result."""
    values: dict[str, str | float] = {"gen_ai.evaluation.name": name}
    if not isinstance(result, Verdict):
        return values | {"error.type": type(result).__name__}
    values["gen_ai.evaluation.score.value"] = result.quality
    values["gen_ai.evaluation.score.label"] = "pass" if result.passed else "fail"
    if os.environ.get(_CAPTURE, "").strip().lower() in _CAPTURING:  # it may quote the text
        values["gen_ai.evaluation.explanation"] = result.reasoning
    return values


def emit(name: str, result: Verdict | Exception, response_id: str | None = None) -> None:
    """Emit the event under the current span. It goes to the application's own logger provider.

    An error in that provider is logged, so that it cannot lose a verdict.
    """
    if _logger() is None:
        return
    values = attributes(name, result)
    if response_id:
        values["gen_ai.response.id"] = response_id
    try:
        _logger().emit(event_name=EVENT, attributes=values)
    except Exception:
        logging.getLogger("judgekit").exception("an OpenTelemetry event could not be emitted")
