"""Write the files in this folder, by running two small apps under each tool's own SDK.

One app answers from retrieved passages, and the other calls a tool. The model and the tools'
servers are one scripted server on loopback. In a virtual environment of its own:

    pip install openai pandas langfuse langsmith langchain-openai mlflow-skinny inspect-ai \
        pydantic-ai-slim opentelemetry-sdk opentelemetry-instrumentation-openai \
        openinference-instrumentation-langchain arize-phoenix-client
    python record.py TOOL

Run one tool in a process, since each patches the OpenAI SDK. Langfuse, LangSmith and Phoenix make
their exports on a server. For those, what the SDK sent is put into the types in which it reads the
server's answers.
"""

import base64
import gzip
import json
import os
import re
import shutil
import socket
import sys
import tempfile
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent
QUESTION, ANSWER = "When does the pool open?", "The pool opens at seven."
PASSAGES = ["The pool opens at 7 am.", "Towels cost 2 euros."]
REQUEST, REPLY = "Is lane 3 free?", "Lane 3 is free until noon."
SYSTEM = "You work at a swimming pool."
TAGS = ["pool", "beta"]
POSTED = []


class Server(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer({})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not self.path.endswith("/chat/completions"):
            POSTED.append(gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body)
            self.answer({})
            return
        request = json.loads(body)
        message, reason = {"content": REPLY if "tools" in request else ANSWER}, "stop"
        if "tools" in request and request["messages"][-1]["role"] != "tool":
            function = {"name": "check_lane", "arguments": '{"lane": 3}'}
            calls = [{"id": "call_a", "type": "function", "function": function}]
            message, reason = {"content": None, "tool_calls": calls}, "tool_calls"
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
        usage = {"prompt_tokens": 20, "completion_tokens": 7, "total_tokens": 27}
        head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "scripted"}
        self.answer(head | {"choices": [choice], "usage": usage})

    do_PATCH = do_POST

    def answer(self, data):
        body = json.dumps(data).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def check_lane(lane: int) -> str:
    """Say whether a lane is free."""
    return "free until 12:00"


def run_apps(traced, client, label=lambda: None, key="page_content"):
    """Run both apps on the OpenAI SDK. `traced(kind)` is the tool's decorator."""

    @traced("retriever")
    def search(question):
        return [{key: text, "metadata": {"page": page}} for page, text in enumerate(PASSAGES)]

    @traced("chain")
    def rag(question):
        label()
        found = "\n".join(document[key] for document in search(question))
        prompt = f"Use these notes:\n{found}\n\n{question}"
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}]
        completion = client.chat.completions.create(model="scripted", messages=messages)
        return completion.choices[0].message.content

    @traced("agent")
    def agent(request):
        label()
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": request}]
        tools = [{"type": "function", "function": {"name": "check_lane"}}]
        while True:
            said = client.chat.completions.create(model="scripted", messages=messages, tools=tools)
            if not (message := said.choices[0].message).tool_calls:
                return message.content
            messages.append(message.model_dump(exclude_none=True))
            for call in message.tool_calls:
                result = traced("tool")(check_lane)(**json.loads(call.function.arguments))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

    rag(QUESTION)
    agent(REQUEST)


def run_langchain(**config):
    """Run both apps as LangChain chains."""
    from langchain_core.documents import Document
    from langchain_core.output_parsers import StrOutputParser
    from langchain_core.prompts import ChatPromptTemplate
    from langchain_core.retrievers import BaseRetriever
    from langchain_core.runnables import RunnableLambda, RunnablePassthrough
    from langchain_core.tools import tool
    from langchain_openai import ChatOpenAI

    class Notes(BaseRetriever):
        def _get_relevant_documents(self, query, *, run_manager):
            return [Document(text) for text in PASSAGES]

    def agent(state):
        messages = list(state["messages"])
        while True:
            messages.append(model.bind_tools([tool(check_lane)]).invoke(messages))
            if not messages[-1].tool_calls:
                return {"messages": messages}
            messages += map(tool(check_lane).invoke, messages[-1].tool_calls)

    config |= {"tags": TAGS, "metadata": {"session_id": "visit-1", "user_id": "member-7"}}
    model = ChatOpenAI(model="scripted")
    prompt = ChatPromptTemplate([("system", SYSTEM), ("user", "{notes}\n\n{question}")])
    inputs = {"notes": Notes(), "question": RunnablePassthrough()}
    (inputs | prompt | model | StrOutputParser()).invoke(QUESTION, config)
    RunnableLambda(agent).invoke({"messages": [{"role": "user", "content": REQUEST}]}, config)


def save(name, *records):
    """Write one record a line, or text as it is, with nothing that names this computer."""
    text = "\n".join(r if isinstance(r, str) else json.dumps(r, default=str) for r in records)
    for private in (str(HERE), str(Path.cwd()), sys.prefix):
        text = text.replace(private, "app")
    text = re.sub(rf"\b{re.escape(socket.gethostname())}\b", "host", text)
    (HERE / name).write_text(text.rstrip("\n") + "\n")


def provider():
    from opentelemetry import trace
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor

    traces = TracerProvider()
    traces.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter(f"{URL}/v1/traces")))
    trace.set_tracer_provider(traces)
    return traces


def otlp():
    """The requests that were posted, in OTLP's JSON, which has ids in hex."""
    from google.protobuf.json_format import MessageToDict
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    exports = [
        MessageToDict(ExportTraceServiceRequest.FromString(body), use_integers_for_enums=True)
        for body in POSTED
    ]
    for span in spans_in(exports):
        for key in span.keys() & {"traceId", "spanId", "parentSpanId"}:
            span[key] = base64.b64decode(span[key]).hex()
    return exports


def spans_in(exports):
    resources = [resource for export in exports for resource in export["resourceSpans"]]
    return [span for each in resources for scope in each["scopeSpans"] for span in scope["spans"]]


def received():
    """Each span that was posted, with its attributes and its times."""
    for span in spans_in(otlp()):
        given = {}
        for pair in span["attributes"]:
            (value,) = pair["value"].values()
            is_list = isinstance(value, dict)
            given[pair["key"]] = [v["stringValue"] for v in value["values"]] if is_list else value
        start, end = (int(span[f"{edge}TimeUnixNano"]) / 1e9 for edge in ("start", "end"))
        yield span, given, datetime.fromtimestamp(start, UTC), datetime.fromtimestamp(end, UTC)


def langfuse():
    from langfuse import get_client, observe, propagate_attributes
    from langfuse.api import ObservationV2
    from langfuse.openai import OpenAI

    with propagate_attributes(tags=TAGS, session_id="visit-1", user_id="member-7"):
        run_apps(lambda kind: observe(as_type=kind), OpenAI(), key="text")
    get_client().flush()
    save("langfuse-otlp.jsonl", *otlp())
    flat = []
    for span, given, start, end in received():
        sides = {side: given.get(f"langfuse.observation.{side}") for side in ("input", "output")}
        fields = {"id": span["spanId"], "trace_id": span["traceId"], "name": span["name"]}
        fields |= {
            "start_time": start,
            "end_time": end,
        }
        fields |= {"type": given["langfuse.observation.type"].upper()}
        fields |= {"parent_observation_id": span.get("parentSpanId")}
        labels = {"tags": given["langfuse.trace.tags"], "user_id": given["user.id"]}
        labels |= {"session_id": given["session.id"]}
        flat.append(ObservationV2.model_construct(**fields, **sides, **labels))
    save("langfuse-observations.json", {"data": [json.loads(o.json()) for o in flat], "meta": {}})


def langsmith():
    from langchain_core.tracers import LangChainTracer
    from langsmith import Client, schemas, traceable, tracing_context
    from langsmith.wrappers import wrap_openai
    from openai import OpenAI

    def export(name):
        runs = {}
        for sent in map(json.loads, POSTED):
            given = {key: value for key, value in sent.items() if value is not None}
            given.get("extra", {}).pop("runtime", None)  # this describes the computer
            runs.setdefault(sent["id"], {}).update(given)
        save(name, *(schemas.Run(**run).model_dump_json() for run in runs.values()))
        POSTED.clear()

    def traced(kind):
        return traceable(run_type="chain" if kind == "agent" else kind)

    client = Client(URL, api_key="dummy", auto_batch_tracing=False, omit_traced_runtime_info=True)
    metadata = {"session_id": "visit-1", "user_id": "member-7"}
    with tracing_context(enabled=True, client=client, tags=TAGS, metadata=metadata):
        run_apps(traced, wrap_openai(OpenAI()))
    export("langsmith.jsonl")
    run_langchain(callbacks=[tracer := LangChainTracer(client=client)])
    tracer.wait_for_futures()
    export("langsmith-langchain.jsonl")


def mlflow():
    import mlflow
    from openai import OpenAI

    def label():
        names = {"mlflow.trace.session": "visit-1", "mlflow.trace.user": "member-7"}
        mlflow.update_current_trace(tags={"team": "pool"}, metadata=names)

    mlflow.set_tracking_uri(Path("mlruns").resolve().as_uri())
    mlflow.set_experiment("pool")
    mlflow.openai.autolog()
    run_apps(lambda kind: mlflow.trace(span_type=kind.upper()), OpenAI(), label)
    found = {"order_by": ["timestamp_ms ASC"]}
    save("mlflow.jsonl", *(t.to_json() for t in mlflow.search_traces(return_type="list", **found)))
    save("mlflow.csv", mlflow.search_traces(**found).to_csv(index=False))


def phoenix():
    import pandas
    from openinference.instrumentation import using_attributes
    from openinference.instrumentation.langchain import LangChainInstrumentor
    from phoenix.client.__generated__.v1 import Span

    LangChainInstrumentor().instrument(tracer_provider=provider())
    with using_attributes(session_id="visit-1", user_id="member-7", tags=TAGS):
        run_langchain()
    save("openinference.jsonl", *otlp())
    spans = [
        Span(
            name=span["name"],
            context={"trace_id": span["traceId"], "span_id": span["spanId"]},
            span_kind=given.pop("openinference.span.kind"),
            parent_id=span.get("parentSpanId"),
            start_time=start.isoformat(),
            end_time=end.isoformat(),
            status_code="OK",
            attributes=given,
        )
        for span, given, start, end in received()
    ]
    save("phoenix.json", spans)
    for span in spans:  # a data frame of spans has one column for each indexed list
        columns = {}
        for key, value in span["attributes"].items():
            *steps, last = re.split(r"\.(\d+)\.", key)
            inner = columns
            for name, index in zip(steps[::2], map(int, steps[1::2]), strict=True):
                items = inner.setdefault(name, [])
                items += [{} for _ in range(index + 1 - len(items))]
                inner = items[index]
            inner[last] = value
        span["attributes"] = columns
    frame = pandas.json_normalize(spans).set_index("context.span_id", drop=False)
    save("phoenix.csv", frame.to_csv())


def genai():
    from openai import OpenAI
    from opentelemetry.instrumentation.openai import OpenAIInstrumentor

    tracer = provider().get_tracer("pool")
    OpenAIInstrumentor().instrument()
    run_apps(tracer.start_as_current_span, OpenAI())
    save("genai-openai.jsonl", *otlp())


def pydantic_ai():
    from pydantic_ai import Agent

    provider()
    Agent.instrument_all()
    Agent("openai-chat:scripted", instructions=SYSTEM, tools=[check_lane]).run_sync(REQUEST)
    save("genai-pydantic-ai.jsonl", *otlp())


def inspect():
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    outputs = [ModelOutput.from_content("scripted", text) for text in (ANSWER, REPLY * 9)]
    for output in outputs:
        output.usage = ModelUsage()  # or a tokenizer would be downloaded to count
    rows = [Sample(QUESTION, target="At seven."), Sample(REQUEST * 9, target="Yes.")]
    model = get_model("mockllm/model", custom_outputs=outputs)
    (log,) = eval(Task(rows), model, display="none", max_samples=1)
    shutil.copy(log.location, HERE / "inspect.eval")


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Server)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    URL = f"http://127.0.0.1:{server.server_port}"
    os.environ |= dict.fromkeys(("OPENAI_BASE_URL", "LANGFUSE_BASE_URL", "LANGSMITH_ENDPOINT"), URL)
    os.environ |= dict.fromkeys(
        ("OPENAI_API_KEY", "LANGFUSE_PUBLIC_KEY", "LANGFUSE_SECRET_KEY"), "x"
    )
    os.environ |= {"MLFLOW_DISABLE_TELEMETRY": "true", "DO_NOT_TRACK": "1", "LOGNAME": "app"}
    os.environ |= {"MLFLOW_ALLOW_FILE_STORE": "true", "MLFLOW_ENABLE_ASYNC_TRACE_LOGGING": "false"}
    os.environ |= {"AWS_EC2_METADATA_DISABLED": "true"}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        globals()[sys.argv[1]]()
