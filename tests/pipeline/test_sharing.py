import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

KEYS = {"AWS_ACCESS_KEY_ID": "tester", "AWS_SECRET_ACCESS_KEY": "not-a-real-secret", "AWS_DEFAULT_REGION": "us-east-1"}
OUTPUTS = ("data", "models", "metrics", "report")
ADAPTER = "models/identity/0"


def free_ports(count):
    with ExitStack() as stack:
        listeners = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in listeners]


@pytest.fixture
def s3(tmp_path):
    """The address of a SeaweedFS server that has the bucket `studies`."""
    if not shutil.which("weed"):
        pytest.skip("SeaweedFS's `weed` is not on PATH")
    import botocore.config
    import botocore.exceptions
    import botocore.session

    folder = tmp_path / "weed"
    folder.mkdir()
    credentials = {"accessKey": KEYS["AWS_ACCESS_KEY_ID"], "secretKey": KEYS["AWS_SECRET_ACCESS_KEY"]}
    identity = {"name": "tester", "credentials": [credentials], "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    command = ["weed", "server", f"-dir={folder}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"]
    command += ["-master.volumeSizeLimitMB=64", "-volume.max=32", "-s3", f"-s3.config={folder / 's3.json'}"]
    command += ["-s3.port.iceberg=0", *(f"-{name}={port}" for name, port in ports.items())]
    url = f"http://127.0.0.1:{ports['s3.port']}"
    client = botocore.session.Session().create_client(
        "s3",
        region_name=KEYS["AWS_DEFAULT_REGION"],
        endpoint_url=url,
        aws_access_key_id=credentials["accessKey"],
        aws_secret_access_key=credentials["secretKey"],
        config=botocore.config.Config(retries={"total_max_attempts": 1}),
    )
    with (folder / "log").open("w") as log, subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server:
        try:
            for _ in range(1200):
                assert server.poll() is None, (folder / "log").read_text()[-3000:]
                with suppress(botocore.exceptions.BotoCoreError, botocore.exceptions.ClientError):
                    client.create_bucket(Bucket="studies")
                    break
                time.sleep(0.25)
            yield url
        finally:
            server.kill()


def test_s3_gives_a_fresh_clone_the_same_files_of_any_commit(copy, s3, tmp_path):
    copy.call("dvc", "remote", "add", "--force", "--default", "storage", "s3://studies/one")
    copy.commit()
    reach = KEYS | {"AWS_ENDPOINT_URL": s3}
    copy.call("dvc", "push", **reach)
    first = copy.files(*OUTPUTS)
    # Other weights under the same name, without the cost of training them.
    shutil.copytree(copy.path / "models/reflective/0", copy.path / ADAPTER, dirs_exist_ok=True)
    copy.call("dvc", "commit", "--force", "train@identity-0")
    copy.commit()
    copy.call("dvc", "push", **reach)
    clone = copy.clone(tmp_path / "clone")

    clone.call("git", "checkout", "--quiet", "HEAD~1")
    clone.call("dvc", "pull", **reach)
    assert clone.files(*OUTPUTS) == first
    assert clone.repro() == []

    shutil.rmtree(copy.path / ".dvc/cache")
    clone.call("dvc", "get", f"file://{copy.path}", ADAPTER, "--out", "fetched", **reach)
    weights = f"{ADAPTER}/adapter_model.safetensors"
    fetched = clone.files("fetched")
    assert fetched["fetched/adapter_model.safetensors"] == copy.files(ADAPTER)[weights] != first[weights]
    assert "fetched/README.md" in fetched
    assert not (copy.path / ".remote").exists()


def test_push_goes_to_a_local_folder_with_no_set_up(copy):
    before = copy.files(*OUTPUTS)
    copy.call("dvc", "push")
    for folder in (".dvc/cache", "models/reflective", "data/corpus"):
        shutil.rmtree(copy.path / folder)

    copy.call("dvc", "pull")

    assert copy.files(*OUTPUTS) == before
    assert copy.call("git", "status", "--porcelain").stdout == ""


def test_a_temporary_experiment_runs_its_own_code_and_a_colleague_gets_the_same_sweep(copy, tmp_path):
    with (copy.path / "src/unswayed/study/stages/checks.py").open("a") as stage:
        stage.write("\nfrom unswayed.core.cache import cache_folder\n")
        stage.write("print('code:', __file__)\nprint('cache:', cache_folder('x'))\n")
    copy.call("dvc", "remote", "add", "--force", "--default", "storage", tmp_path / "storage")
    copy.commit()
    copy.call("git", "clone", "--quiet", "--bare", ".", tmp_path / "origin.git")
    copy.call("git", "remote", "add", "origin", tmp_path / "origin.git")

    said = copy.call("dvc", "exp", "run", "--temp", "--name", "half", "-S", "budget=2e3").stdout
    assert f"code: {copy.path / '.dvc/tmp/exps'}" in said
    assert f"cache: {copy.path / '.cache/x'}" in said

    table = copy.unswayed("sweep")
    copy.call("dvc", "exp", "push", "origin")
    colleague = type(copy)(tmp_path / "origin.git", copy.env).clone(tmp_path / "colleague")
    colleague.call("dvc", "exp", "pull", "origin")

    assert colleague.unswayed("sweep") == table
    assert {tuple(line.split()[:2]) for line in table.splitlines()[1:]} >= {
        (variant, budget) for variant in ("reflective", "identity") for budget in ("2000", "4000")
    }
    assert (colleague.path / "report/sweep.svg").read_bytes() == (copy.path / "report/sweep.svg").read_bytes()
