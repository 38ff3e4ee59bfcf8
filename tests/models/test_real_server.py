import os
import socket
import subprocess
import sys
import time

from fake_endpoint import api_params
from unswayed.core.records import user
from unswayed.models.endpoint import EndpointModel
from unswayed.models.interface import Request
from unswayed.models.settings import ModelParams


def test_transformers_serve_answers_within_the_limit_and_reports_its_tokens(tiny_model, tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}/v1"
    spec = ModelParams(backend="openai", model=str(tiny_model), base_url=url, temperature=0)
    requests = [Request((user("Hello there. " * length),), max_tokens=6) for length in (1, 4)]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", str(tiny_model)]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--log-level", "info"]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    log = tmp_path / "server.log"

    with log.open("w") as output, subprocess.Popen(command, env=offline, stdout=output, stderr=output) as server:
        try:
            for _ in range(6000):
                if url.removesuffix("/v1") in log.read_text() or server.poll() is not None:
                    break
                time.sleep(0.1)
            assert server.poll() is None and url.removesuffix("/v1") in log.read_text(), log.read_text()
            model = EndpointModel(spec, api_params(), "judge")
            model.check()
            short, long = model.complete(requests)
        finally:
            server.kill()

    assert model.name == "tiny"
    # Random weights do not stop by themselves.
    assert [(r.finish, r.completion_tokens, r.usable) for r in (short, long)] == [("length", 6, False)] * 2
    assert short.text
    assert 0 < short.prompt_tokens < long.prompt_tokens
