"""An OpenAI-compatible server on loopback whose answers a test scripts.

with FakeEndpoint(lambda body: "Hello.") as server:
    model = open_model(server.spec(), api_params(), "writer")
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from unswayed.models.settings import ApiParams, ModelParams


@dataclass
class Response:
    body: dict | str
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(text, finish="stop", refusal=None, **usage):
    message = {"role": "assistant", "content": text, "refusal": refusal}
    usage = {"prompt_tokens": 10, "completion_tokens": 5} | usage
    return Response({"choices": [{"index": 0, "message": message, "finish_reason": finish}], "usage": usage})


def fault(status, message="Something went wrong.", code=None, headers=None):
    return Response({"error": {"message": message, "code": code}}, status, headers or {})


def echo(body):
    return f"You said: {body['messages'][-1]['content']}"


def in_turn(*answers):
    """Gives these answers one by one, and the last from then on."""
    left = list(answers)
    return lambda body: left.pop(0) if len(left) > 1 else left[0]


def api_params(**changes):
    return ApiParams(**{"concurrency": 4, "retries": 2, "timeout_seconds": 60, "token_cap": 10_000_000} | changes)


class FakeEndpoint:
    """`answer(body)` returns a reply's text or a Response. `bodies` and `keys` record what arrived."""

    def __init__(self, answer=echo):
        self.answer = answer
        self.bodies = []
        self.keys = []
        endpoint = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                endpoint.bodies.append(body)
                endpoint.keys.append(self.headers["Authorization"])
                answer = endpoint.answer(body) if self.path == "/v1/chat/completions" else fault(404, "Not found.")
                response = completion(answer) if isinstance(answer, str) else answer
                data = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
                headers = {"Content-Type": "application/json", "Content-Length": len(data)} | response.headers
                # The client may have timed out or been killed.
                with suppress(ConnectionError):
                    self.send_response(response.status)
                    for name, value in headers.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def spec(self, **changes):
        return ModelParams(**{"backend": "openai", "model": "fake", "base_url": self.url} | changes)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
