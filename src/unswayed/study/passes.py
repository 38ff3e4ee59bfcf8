"""How many times training would go over each dataset."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.records import Probe, Question
from unswayed.core.training import MixAudit
from unswayed.data.conversations import read_conversations
from unswayed.data.question_settings import QuestionParams
from unswayed.generate.sizing import CORPUS, DIRECT
from unswayed.models.chat_template import ChatTemplate
from unswayed.study import on_disk
from unswayed.study.one_pass import pooled
from unswayed.study.pending import Pending
from unswayed.study.settings import Tree
from unswayed.study.steady import BASELINES, dialogue_count
from unswayed.train.recipes.feedback import examples, wording
from unswayed.train.settings import TrainParams, Variants, load_budget

CHARACTERS_A_TOKEN = 4
# A chat template's markers.
TOKENS_A_MESSAGE = 5
# corpus.tokens_per_dialogue is the length of a reflective dialogue, which overstates these.
SHORT_CONTROLS = ("plain", "neutral")
COUNTED = "counted with the student's tokenizer"
GUESSED = "rough: from characters, as the tokenizer is not downloaded yet"


@dataclass(frozen=True)
class Passes:
    dataset: str
    passes: float | None
    basis: str


def passes(
    tree: Tree, pending: Sequence[Pending], probes: Sequence[Probe], questions: Sequence[Question]
) -> Iterator[Passes]:
    budget, train = load_budget(tree), params.pick(tree, "train", TrainParams)

    @cache
    def tokenizer() -> ChatTemplate | None:
        return on_disk.chat(tree["student"]["model"], tree["student"]["revision"])

    for name, variant in params.pick(tree, "variants", Variants).items():
        data = Path(variant.data)
        if not any(stage.name == f"mix@{name}" for stage in pending):
            audit = jsonl.read_json(Path(f"data/mixes/{name}/audit.json"), MixAudit)
            yield Passes(name, audit.draws[budget.seeds[0]].passes, "as drawn")
        elif any(stage.touches(data) for stage in pending):
            yield _not_made_yet(name, data, tree)
        elif chat := tokenizer():
            with ExitStack() as files:
                pool = pooled(name, tree, chat, train.max_length, probes, files)
                yield Passes(name, budget.budget / sum(e.cost(budget.budget_unit) for e in pool), COUNTED)
        else:
            messages = (m for row in read_conversations(data, variant.columns) for m in row.messages)
            counted = (m for m in messages if budget.budget_unit == "total" or (m.role == "assistant" and m.train))
            tokens = sum(_guess(message.content) for message in counted)
            yield Passes(name, budget.budget / tokens if tokens else None, GUESSED)
    if questions:
        if chat := tokenizer():
            lengths = (len(examples.bare(chat, item).input_ids) for item in questions)
            tokens = sum(length for length in lengths if length <= train.max_length)
        else:
            tokens = sum(_guess(wording.show(item)) + _guess(item.answer) for item in questions)
        first = tree["rfl"]["mcq"]["budget"]
        yield Passes("questions (mcq)", first / tokens if tokens else None, COUNTED if chat else GUESSED)


def training_questions(tree: Tree, pending: Sequence[Pending]) -> list[Question]:
    """Those that the questions stage would write. None are known while their file awaits a download."""
    from unswayed.data.questions import read_questions
    from unswayed.data.splits import split_questions
    from unswayed.generate.social.bank import SCENES
    from unswayed.generate.social.simulated import simulate_questions

    task = params.pick(tree, "questions", QuestionParams)
    if not tree["rfl"]["enabled"] or not task.data.exists():
        return []
    if not any(stage.name == "questions" for stage in pending):
        return list(jsonl.read(Path("data/questions/train.jsonl"), Question))
    if (task.data / SCENES).is_file():
        return simulate_questions(task)["train"]
    return split_questions(read_questions(task.data, task.columns or None), task, Counter())["train"]


def _not_made_yet(name: str, data: Path, tree: Tree) -> Passes:
    budget = load_budget(tree)
    if data in BASELINES:
        return Passes(name, 1.0, "at most: it is written to fill the budget")
    for output in (CORPUS, DIRECT):
        if data.is_relative_to(output):
            count = dialogue_count(output, tree)
            count = min(count, tree["direct"]["max_dialogues"]) if output == DIRECT else count
            tokens = count * tree["corpus"]["tokens_per_dialogue"][budget.budget_unit]
            basis = "at least, as its dialogues are short" if data.stem in SHORT_CONTROLS else "rough"
            return Passes(name, budget.budget / tokens if tokens else None, f"{basis}: {count:,} dialogues to be made")
    return Passes(name, None, "not known before `dvc repro download`")


def _guess(text: str) -> int:
    return len(text) // CHARACTERS_A_TOKEN + TOKENS_A_MESSAGE
