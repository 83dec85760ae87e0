"""How each tracing tool takes scores. Every write waits for its answer, as queues lose failures."""

import os
import re
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from judgekit.core import otel
from judgekit.core.errors import InputError
from judgekit.core.verdict import Verdict
from judgekit.reports.record import Record
from judgekit.storage.store import Json, digest, encode


class Score(NamedTuple):
    """A verdict and its place. The `id` is the same whenever this evaluator judges this trace."""

    id: str
    trace_id: str
    span_id: str
    record: Record

    @property
    def details(self) -> Json:
        """What goes beside the pass or fail."""
        values = {name: getattr(self.record, name) for name in ("quality", "score", "model")}
        return {name: value for name, value in values.items() if value is not None}


class Tool(Protocol):
    """A client, made from the tool's own settings. An exception means that it cannot be used."""

    def probe(self, trace_ids: Sequence[str]) -> None:
        """Raise if scores for these traces would be refused. No score is written."""

    def write(self, scores: Sequence[Score], started: str) -> Iterator[str | None]:
        """For each score of a run in turn, why it was refused, or `None` once it is accepted."""


class Langfuse:
    """Boolean scores. Langfuse replaces a score that has the same id and the same timestamp."""

    def __init__(self) -> None:
        client = _sdk("langfuse", "langfuse").get_client()
        if not hasattr(client, "api"):
            raise InputError("set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL")
        self._scores, self._api = client.api.scores, _sdk("langfuse.api", "langfuse")

    def probe(self, trace_ids: Sequence[str]) -> None:
        self._scores.get_many(limit=1)

    def write(self, scores: Sequence[Score], started: str) -> Iterator[str | None]:
        earlier = self._scores.get_many(id=",".join(s.id for s in scores), limit=len(scores))
        timestamps = {each.id: each.timestamp for each in earlier.data}
        requests = [
            self._api.CreateScoreRequest(
                id=score.id,
                timestamp=timestamps.get(score.id, started),
                trace_id=score.trace_id,
                name=score.record.evaluator,
                value=float(score.record.status == "pass"),
                data_type="BOOLEAN",
                comment=score.record.reasoning,
                metadata=score.details,
                environment=os.environ.get("LANGFUSE_TRACING_ENVIRONMENT"),
            )
            for score in scores
        ]
        any_refused = self._create(requests)  # the answer does not say which
        return (any_refused and self._create([request]) for request in requests)

    def _create(self, requests: list[Any]) -> str | None:
        answer = self._scores.create(request=requests)
        if not getattr(answer, "rejected", 0):
            return None
        return "; ".join(error.message for error in answer.errors) or "it was rejected"


class MLflow:
    """Feedback on traces. MLflow chooses its ids, so ours is kept in the metadata."""

    def __init__(self) -> None:
        self._mlflow = _sdk("mlflow", "mlflow")
        self._client = _sdk("mlflow.tracing.client", "mlflow").TracingClient()

    def probe(self, trace_ids: Sequence[str]) -> None:
        if not any(map(self._trace, trace_ids)):
            where = self._mlflow.get_tracking_uri()
            raise InputError(f"{where} has no trace {trace_ids[0]}. Check MLFLOW_TRACKING_URI")

    def write(self, scores: Sequence[Score], started: str) -> Iterator[str | None]:
        entities = self._mlflow.entities
        for score in scores:
            if not (trace := self._trace(score.trace_id)):
                yield f"{self._mlflow.get_tracking_uri()} has no such trace"
                continue
            record = score.record
            kind = "LLM_JUDGE" if record.model else "CODE"
            feedback = entities.Feedback(
                name=record.evaluator,
                value=record.status == "pass",
                rationale=record.reasoning,
                source=entities.AssessmentSource(kind, "judgekit"),
                # An update merges metadata, so every key is given, to leave no old value behind.
                metadata={"judgekit_id": score.id, "score": "", "model": ""}
                | {name: str(value) for name, value in score.details.items()},
            )
            for old in trace.assessments:
                is_ours = old.source.source_id == "judgekit"
                if is_ours and (old.metadata or {}).get("judgekit_id") == score.id:
                    self._client.update_assessment(score.trace_id, old.assessment_id, feedback)
                    break
            else:
                self._client.log_assessment(score.trace_id, feedback)
            yield None

    def _trace(self, trace_id: str) -> Any:
        try:
            return self._client.get_trace_info(trace_id)
        except self._mlflow.MlflowException as error:
            if error.error_code not in ("RESOURCE_DOES_NOT_EXIST", "NOT_FOUND"):
                raise
            return None


class OpenTelemetry:
    """The events that live checks emit, over OTLP, each under the span that it judged."""

    def __init__(self) -> None:
        variables = "OTEL_EXPORTER_OTLP_LOGS_PROTOCOL", "OTEL_EXPORTER_OTLP_PROTOCOL"
        chosen = next(filter(None, map(os.environ.get, variables)), "")
        protocol = "grpc" if chosen.strip() == "grpc" else "http"
        exporters = _sdk(f"opentelemetry.exporter.otlp.proto.{protocol}.log_exporter", "otlp")
        logs, export = (_sdk(f"opentelemetry.sdk.logs{part}", "otlp") for part in ("", ".export"))
        if os.environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true":
            raise InputError("OTEL_SDK_DISABLED is set")
        self._exporter = exporters.OTLPLogExporter()
        self._events = export.InMemoryLogRecordExporter()
        provider = logs.LoggerProvider(shutdown_on_exit=False)
        provider.add_log_record_processor(export.SimpleLogRecordProcessor(self._events))
        self._logger = provider.get_logger("judgekit")

    def probe(self, trace_ids: Sequence[str]) -> None:
        if not any(_number(trace_id, 32) for trace_id in trace_ids):
            raise InputError(f"{trace_ids[0]} is not a trace id of 32 hexadecimal digits")
        self._export([])

    def write(self, scores: Sequence[Score], started: str) -> Iterator[str | None]:
        trace, problems = _sdk("opentelemetry.trace", "otlp"), list[str | None]()
        self._events.clear()
        for score in scores:
            record, trace_id = score.record, _number(score.trace_id, 32)
            problems.append(None if trace_id else "the trace id is not 32 hexadecimal digits")
            if trace_id:
                span = trace.SpanContext(trace_id, _number(score.span_id, 16), is_remote=True)
                # As the base class, since a user's own may have changed since the run.
                verdict = Verdict.model_validate((record.verdict_entry or {}) | {"kind": None})
                attributes = otel.attributes(record.evaluator, verdict)
                attributes["log.record.uid"] = digest(encode([score.id, attributes]))
                self._logger.emit(
                    event_name=otel.EVENT,
                    context=trace.set_span_in_context(trace.NonRecordingSpan(span)),
                    attributes=attributes,
                )
        self._export(self._events.get_finished_logs())
        return iter(problems)

    def _export(self, events: Sequence[Any]) -> None:
        if self._exporter.export(events).name != "SUCCESS":
            raise OSError("the export failed. Check OTEL_EXPORTER_OTLP_ENDPOINT and its headers")


TOOLS: dict[str, type[Tool]] = {"langfuse": Langfuse, "mlflow": MLflow, "otel": OpenTelemetry}


def _number(identifier: str, digits: int) -> int:
    """An id as OpenTelemetry has it, or 0. MLflow puts "tr-" before the same digits."""
    found = re.fullmatch(rf"(?:tr-|0x)?([0-9a-fA-F]{{{digits}}})", identifier)
    return int(found[1], 16) if found else 0


def _sdk(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        how = f'In a clone of judgekit, run: pip install ".[{extra}]"'
        raise InputError(f"{module} is not installed. {how}") from None
