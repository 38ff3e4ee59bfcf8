"""A user's data stays out of git, and their names stay out of the shell."""

import json

SECRET = "my private chat"
CHATS = "".join(json.dumps({"prompt": f"{SECRET} {n}?", "completion": f"Yes, {n}."}) + "\n" for n in range(40))


def test_a_file_that_an_experiment_would_commit_is_refused(copy):
    (copy.path / "chats").mkdir()
    (copy.path / "chats/mine.jsonl").write_text(CHATS)

    done = copy.call("dvc", "exp", "run", "-S", "+variants.mine={data: chats/mine.jsonl}", "mix@mine", status=None)

    assert done.returncode and "unswayed add" in done.stderr
    assert copy.call("git", "log", "--all", "--oneline", "-S", SECRET).stdout == ""


def test_an_added_file_reaches_a_temporary_experiment_and_no_commit(copy, tmp_path):
    (tmp_path / "mine.jsonl").write_text(CHATS)
    path = copy.unswayed("add", tmp_path / "mine.jsonl").strip()

    copy.call("dvc", "exp", "run", "--temp", "--name", "mine", "-S", f"+variants.mine={{data: {path}}}", "mix@mine")

    [commit] = copy.call("git", "for-each-ref", "--format=%(objectname)", "refs/exps/*/*/mine").stdout.split()
    assert "mix@mine" in copy.call("git", "show", f"{commit}:dvc.lock").stdout
    assert copy.call("git", "log", "--all", "--oneline", "-S", SECRET).stdout == ""


def test_a_variants_name_never_reaches_the_shell(copy):
    file = copy.path / "params.yaml"
    file.write_text(file.read_text().replace("  identity:", "  $(touch MARK):", 1))
    # With its dependency there, DVC gets as far as the stage's command.
    (copy.path / "data/digests/$(touch MARK).json").write_text("{}")

    done = copy.call("dvc", "repro", "--single-item", "mix", status=None)

    assert done.returncode and "a variant's name is a letter" in done.stderr
    assert not (copy.path / "MARK").exists()


def test_a_mixture_of_an_added_file_and_replay_follows_each_source(copy, tmp_path):
    (tmp_path / "mine.jsonl").write_text(CHATS)
    path = copy.unswayed("add", tmp_path / "mine.jsonl").strip()
    copy.set(f"+variants.mine={{data: [{{path: {path}}}, {{path: data/replay.jsonl, share: 0.25}}]}}")

    assert {"replay", "sources", "mix@mine"} <= set(copy.repro("mix@mine"))
    assert [each["draws"]["0"]["tokens"] for each in copy.json("data/mixes/mine/audit.json")["sources"]] == [3000, 1000]

    (copy.path / path).write_text(CHATS.replace("Yes", "No"))
    ran = copy.repro("mix")
    assert [stage for stage in ran if stage.startswith("mix@")] == ["mix@mine"]
