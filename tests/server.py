"""A loopback server that speaks OpenAI's and Anthropic's protocols, for the real SDKs to call."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

EXPLANATION = "The mock says so."


@dataclass
class Say:
    """A model's reply. `stop` is in OpenAI's words or, if it has none, Anthropic's."""

    text: str | None
    stop: str = "stop"
    refusal: str | None = None


@dataclass
class Fail:
    """An HTTP error."""

    status: int
    error: dict = field(default_factory=lambda: {"message": "It went wrong."})
    headers: dict = field(default_factory=dict)


@dataclass
class Seen:
    """A request."""

    path: str
    headers: dict
    raw: bytes
    body: dict
    time: float

    @property
    def anthropic(self):
        return "/chat/completions" not in self.path

    @property
    def schema(self):
        if self.anthropic:
            return self.body.get("output_config", {}).get("format", {}).get("schema")
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def texts(self):
        parts = [self.body.get("system", [])] + [m["content"] for m in self.body["messages"]]
        return [p if isinstance(p, str) else "".join(b["text"] for b in p) for p in parts if p]

    @property
    def last(self):
        return self.texts[-1]


def scored(score, explanation=EXPLANATION):
    return json.dumps({"explanation": explanation, "score": score}, ensure_ascii=False)


def fabricate(schema):
    """The first value that fits a schema."""
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {key: fabricate(part) for key, part in schema["properties"].items()}
    if schema.get("type") == "array":
        return []
    return {"boolean": True, "integer": 0, "number": 0}.get(schema.get("type"), EXPLANATION)


def agreeable(request):
    """Passes whatever it judges, and generates one fixed sentence."""
    return json.dumps(fabricate(request.schema)) if request.schema else "Here is an answer."


def payload(request, say):
    if not request.anthropic:
        message = {"role": "assistant", "content": say.text, "refusal": say.refusal}
        return {
            "id": "r1",
            "object": "chat.completion",
            "created": 1,
            "model": request.body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": say.stop}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
        }
    stops = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}
    content = [{"type": "thinking", "thinking": '{"score": 3}', "signature": "s"}]
    return {
        "id": "r1",
        "type": "message",
        "role": "assistant",
        "model": request.body.get("model", "m"),
        "content": content + ([] if say.text is None else [{"type": "text", "text": say.text}]),
        "stop_reason": "refusal" if say.refusal else stops.get(say.stop, say.stop),
        "usage": {"input_tokens": 100, "output_tokens": 20},
    }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        for route in self.server.routes:
            if (answer := route(self, raw)) is not None:
                return self.send(*answer)
        headers = {key.lower(): value for key, value in self.headers.items()}
        request = Seen(self.path, headers, raw, json.loads(raw), time.monotonic())
        return self.send(*self.server.answer(request))

    do_GET = do_POST

    def send(self, status, body, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        lines = {"Content-Type": "application/json", "Content-Length": len(data), **(headers or {})}
        head = "".join(f"{key}: {value}\r\n" for key, value in lines.items())
        self.wfile.write(f"HTTP/1.1 {status} -\r\n{head}\r\n".encode() + data)


class Server(ThreadingHTTPServer):
    """`script` sets the replies; `requests` and `most_at_once` tell what came."""

    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "ANTHROPIC_BASE_URL": self.url,
            "OLLAMA_HOST": self.url,
            "OPENAI_API_KEY": "sk-openai-test-key",
            "ANTHROPIC_API_KEY": "sk-anthropic-test-key",
        }
        self.routes, self.requests, self.steps = [], [], [agreeable]
        self.at_once = self.most_at_once = 0
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exc):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        import sys

        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)

    def script(self, *steps):
        """Replies in order, the last for ever: a score, text, Say, Fail, bytes or a function."""
        self.steps = list(steps)

    def answer(self, request):
        with self.lock:
            self.requests.append(request)
            step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
            self.at_once += 1
            self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            step = step(request) if callable(step) else step
        finally:
            with self.lock:
                self.at_once -= 1
        if isinstance(step, Fail):
            return step.status, {"type": "error", "error": step.error}, step.headers
        if isinstance(step, bytes):
            return 200, step
        step = scored(step) if isinstance(step, int) else step
        return 200, payload(request, Say(step) if isinstance(step, str) else step)
