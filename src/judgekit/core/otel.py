"""A result as OpenTelemetry's `gen_ai.evaluation.result` event."""

import logging
import os
from functools import cache
from typing import Any

from judgekit.core.verdict import Verdict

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


def emit(name: str, result: Verdict | Exception, response_id: str | None = None) -> None:
    """Emit the event under the current span. It goes to the application's own logger provider.

    An error in that provider is logged, so that it cannot lose a verdict.
    """
    if _logger() is None:
        return
    attributes: dict[str, str | float] = {"gen_ai.evaluation.name": name}
    if response_id:
        attributes["gen_ai.response.id"] = response_id
    if isinstance(result, Verdict):
        attributes |= {
            "gen_ai.evaluation.score.value": result.quality,
            "gen_ai.evaluation.score.label": "pass" if result.passed else "fail",
        }
        if os.environ.get(_CAPTURE, "").strip().lower() in _CAPTURING:  # it may quote the text
            attributes["gen_ai.evaluation.explanation"] = result.reasoning
    else:
        attributes["error.type"] = type(result).__name__
    try:
        _logger().emit(event_name="gen_ai.evaluation.result", attributes=attributes)
    except Exception:
        logging.getLogger("judgekit").exception("an OpenTelemetry event could not be emitted")
