"""OpenAI Evals' registries and logs. The names here serve your own eval class or model."""

from judgekit.evals.custom import Eval
from judgekit.evals.recorder import (
    Recorder,
    record_and_check_match,
    record_event,
    record_match,
    record_metrics,
    record_sampling,
)

__all__ = [
    "Eval",
    "Recorder",
    "record_and_check_match",
    "record_event",
    "record_match",
    "record_metrics",
    "record_sampling",
]
