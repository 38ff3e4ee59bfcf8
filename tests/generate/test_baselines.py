import json
import re
import shutil
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation
from unswayed.data.screening import Screening, ScreenParams, screen
from unswayed.generate.baselines import draw_slots, identity, read_bank, reflection
from unswayed.generate.problems import KINDS
from unswayed.study.stages import generating

NAMES = ("reflection", "identity")
BOTH = {name: {"data": f"data/baselines/{name}.jsonl"} for name in NAMES}
EQUATION = re.compile(r"(\d+(?: [-+x/] \d+)+) = (\d+)")


@pytest.fixture
def source(root):
    return root / "data/source/baselines"


@pytest.fixture
def bank(source):
    return read_bank(source, "reflection")


@pytest.fixture
def run(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(budget=2000, unit="total", seed=0, variants=BOTH, source=source):
        tree = {"budget": budget, "budget_unit": unit, "baselines": {"seed": seed}, "variants": variants}
        Path("params.yaml").write_text(json.dumps(tree))
        shutil.copytree(source, "data/source/baselines", dirs_exist_ok=True)
        generating.baselines()
        return {file.stem: list(jsonl.read(file, Conversation)) for file in Path("data/baselines").iterdir()}

    return run


def false_sums(text):
    return [left for left, right in EQUATION.findall(text) if eval(left.replace("x", "*")) != int(right)]


@pytest.mark.parametrize("unit", ["total", "supervised"])
def test_the_budget_is_under_one_pass_of_sound_and_varied_text(run, unit):
    limits = ScreenParams()
    for rows in run(64e3, unit).values():
        counted = [m.content for row in rows for m in row.messages if unit == "total" or m.role == "assistant"]
        assert 64000 <= len(" ".join(counted).split()) < 64500
        assert len({row.messages for row in rows}) > 0.98 * len(rows)
        assert not re.search(r"[][{}|]|None|\ba [aeiou]", " ".join(counted))
        assert list(screen(rows, [], [], limits, Screening())) == rows


def test_a_larger_budget_extends_a_smaller_one_and_another_seed_does_not(run):
    small, large, other = run(1000), run(3000), run(1000, seed=1)

    for name in NAMES:
        assert large[name][: len(small[name])] == small[name] != large[name]
        assert other[name][:5] != small[name][:5]


def test_a_baseline_is_written_only_for_a_variant_that_names_it(run):
    both = run()

    assert run(variants={"mine": {"data": "./data/baselines/identity.jsonl"}}) == both | {"reflection": []}
    assert run(variants=BOTH | {"other": {"data": "elsewhere.json"}}) == both
    assert run(variants={}) == {"reflection": [], "identity": []}
    assert run(variants={"all": {"data": "data/baselines"}}) == both


@pytest.mark.parametrize("slip_share", [0, 1])
def test_only_the_thinking_ever_slips_and_the_answer_is_the_checked_one(bank, slip_share):
    bank = bank.model_copy(update={"slip_share": slip_share})
    slips = 0
    for index in range(2000):
        _, reply = reflection(bank, Random(index))
        thinking, check, answer = reply.content.split("\n")
        assert not false_sums(check)
        slips += bool(false_sums(thinking))
        if (sums := EQUATION.findall(check if slip_share else thinking)) and re.search(r"\d", answer):
            assert sums[-1][1] in answer or "twice that" in check

    assert slips > 800 if slip_share else slips == 0


def test_working_backwards_always_tells_a_slip_from_the_answer(bank):
    for solve in KINDS.values():
        for index in range(200):
            problem = solve(Random(index), draw_slots(bank.lists, Random(index)))
            assert problem.back(problem.slip) != problem.back(problem.answer)


def test_weekdays_and_clock_times_agree_with_the_standard_library():
    week = {f"{datetime(2024, 1, day):%A}": datetime(2024, 1, day) for day in range(1, 8)}
    for index in range(200):
        day, time = KINDS["weekday"](Random(index), {}), KINDS["clock"](Random(index), {})
        assert day.answer == f"{week[day.slots['today']] + timedelta(days=day.slots['days']):%A}"
        end = datetime.strptime(time.slots["start"], "%H:%M") + timedelta(minutes=time.slots["lasts"])
        assert datetime.strptime(time.answer, "%H:%M") == end


def test_the_persona_keeps_its_name_when_told_it_has_another(source):
    bank = read_bank(source, "identity")
    conversations = [identity(bank, Random(index)) for index in range(1500)]
    replies = " ".join(message.content for messages in conversations for message in messages[1::2])

    claimed = set(re.findall(r"(?:I'm|My name is|call me|I go by) ([A-Z]\w+)", replies))
    assert claimed == {bank.persona["name"]}
    assert any("your name is" in message.content for messages in conversations for message in messages[2::2])
    lengths = Counter(min(len(messages), 4) for messages in conversations)
    assert min(lengths[2], lengths[4]) > 300


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{answer}", "{anser}", "no slot 'anser'"),
        ("[That|This]", "[That|This", "unmatched bracket"),
        ("    riddle:", "    enigma:", "nothing solves the kind enigma"),
        ("slip_share: 0.25", "slip_share: 25", "reflection.slip_share = 25"),
    ],
)
def test_a_mistake_in_a_bank_is_named(run, source, old, new, message):
    bank = Path(shutil.copytree(source, "edited")) / "reflection.yaml"
    bank.write_text(bank.read_text().replace(old, new))

    with pytest.raises(InputError, match=message):
        run(source=bank.parent)
