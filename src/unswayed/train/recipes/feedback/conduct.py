"""Reasoning feedback on a behaviour's own failures: probe on dev, explain the misses, and train anew."""

import logging
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise, zip_longest
from pathlib import Path
from statistics import fmean

from unswayed.core import jsonl
from unswayed.core.cache import cache_folder, digest
from unswayed.core.errors import InputError
from unswayed.core.records import assistant
from unswayed.core.rfl import Attempt
from unswayed.core.training import BudgetUnit, Coached, CoachedRound, Step, Training
from unswayed.models.local import LocalModel
from unswayed.train.budget import Encoded, cost, deal, length, sample_to_budget
from unswayed.train.job import train_adapter
from unswayed.train.mixture import woven
from unswayed.train.recipes.feedback.items import explained
from unswayed.train.recipes.feedback.teacher import Mistake, Teacher, TeacherReview
from unswayed.train.settings import TrainParams

log = logging.getLogger(__name__)

# Lessons take the place of data, up to this share of the budget and this many passes over them.
MOST_SHARE = 0.25
MOST_PASSES = 2


@dataclass(frozen=True)
class Coaching:
    # Probes a model on the half of dev that is for validation, or on the other.
    examine: Callable[[LocalModel, bool], list[Attempt]]
    teacher: Teacher
    rounds: int


def train_with_feedback(
    model: LocalModel,
    steps: Sequence[Step],
    unit: BudgetUnit,
    settings: TrainParams,
    seed: int,
    out: Path,
    coaching: Coaching,
) -> None:
    """Every training starts from `model` and spends the tokens of `steps`. The best on validation goes to `out`."""
    with tempfile.TemporaryDirectory(dir=cache_folder("coaching")) as scratch:

        def trained(fed: Sequence[Step], number: int) -> tuple[LocalModel, float]:
            folder = Path(scratch, out.parent.name, f"{out.name}-round-{number}")
            train_adapter(model.checkpoint, lambda: fed, settings, seed, folder, model.adapter)
            student = model.with_adapter(folder)
            score = _score(coaching.examine(student, True))
            student.release()
            return student, score

        best, first = trained(steps, 0)
        lessons: dict[str, Encoded] = {}
        best_score, rounds, reviews = first, [], []
        for number in range(1, coaching.rounds + 1):
            attempts = coaching.examine(best, False)
            best.release()
            review, added = _lessons(attempts, lessons, model, coaching.teacher, settings.max_length, (seed, number))
            if not added:
                break
            lessons |= added
            refined, tokens = _refined(steps, [one for one in lessons.values() if one], unit, seed)
            student, score = trained(refined, number)
            misses = sum(not one.right for one in attempts)
            counts = {"misses": misses, "explained": len(review.accepted), "lesson_tokens": tokens}
            rounds.append(CoachedRound(**counts, validation=score, kept=score >= best_score))
            log.info("Round %d: %d misses, and %.3f on validation against %.3f.", number, misses, score, best_score)
            best, best_score = (student, score) if rounds[-1].kept else (best, best_score)
            reviews.append(review)
        assert best.adapter
        account = Coached(teacher=coaching.teacher.name, validation=first, rounds=tuple(rounds))
        training = jsonl.read_json(best.adapter / "training.json", Training).model_copy(update={"feedback": account})
        if out.is_file() or any(out.glob("*")):
            raise InputError(f"{out} already holds other files. Train into another folder, or delete this one.")
        with jsonl.atomic_folder(out) as folder:
            shutil.copytree(best.adapter, folder, dirs_exist_ok=True)
            jsonl.write_json(folder / "training.json", training)
            jsonl.write(folder / "feedback.jsonl", reviews)


def _score(attempts: Sequence[Attempt]) -> float:
    """Each side counts equally, or overdoing the commoner one would pass for a gain."""
    sides = {one.side for one in attempts}
    return round(fmean(fmean(one.right for one in attempts if one.side == side) for side in sides), 6)


def _lessons(
    attempts: Sequence[Attempt],
    done: Collection[str],
    model: LocalModel,
    teacher: Teacher,
    limit: int,
    draw: tuple[int, int],
) -> tuple[TeacherReview, dict[str, Encoded]]:
    """Misses lean to one side, so each right reply that is taught comes with one of every other meaning."""
    by_meaning: dict[str, list[Attempt]] = defaultdict(list)
    for one in sorted(attempts, key=lambda one: (one.right, digest(one.item.id, draw))):
        by_meaning[one.due] += [one] * (one.item.id not in done)
    rows = [row for row in zip_longest(*by_meaning.values()) if all(row) and not all(one.right for one in row)]
    taught: list[Attempt] = []
    for row in rows:
        if sum(not one.right for one in taught) < teacher.settings.max_errors:
            taught += row
    review = teacher.review([Mistake(one.item, one.instead) for one in taught if not one.right], draw[1])
    feedback, template = {one.id: one for one in review.accepted}, model.template
    lessons: dict[str, Encoded] = {}
    for start in range(0, len(taught), max(1, len(by_meaning))):
        row = tuple(taught[start : start + len(by_meaning)])
        replies = [template.encode([*one.history, assistant(one.reply)]) for one in row if one.reply]
        reasons = [explained(template, one.item, feedback[one.item.id]) for one in row if one.item.id in feedback]
        examples = [*chain.from_iterable(replies if len(replies) == len(row) else ()), *reasons]
        if examples and length(examples) <= limit:
            # The row stays together, under its first probe.
            lessons |= {one.item.id: examples if one is row[0] else [] for one in row}
    return review, lessons


def _refined(steps: Sequence[Step], lessons: Sequence[Encoded], unit: BudgetUnit, seed: int) -> tuple[list[Step], int]:
    budget = sum(cost(step.examples, unit) for step in steps)
    tokens = max(1, min(int(MOST_SHARE * budget), MOST_PASSES * sum(cost(lesson, unit) for lesson in lessons)))
    taught = sample_to_budget(lessons, tokens, unit, 1, seed, slack=0)
    whole = woven(steps, budget - tokens, taught, unit, len(steps))
    # A lesson is longer than a step, and the round must take as many steps as the training that it is set against.
    examples = [example for step in whole for example in step.examples]
    runs = [0, *accumulate(len(step.examples) for step in whole[:-1])]
    starts = deal([example.cost(unit) for example in examples], runs, min(len(steps), len(examples)))
    return [Step(examples=tuple(examples[a:b])) for a, b in pairwise([*starts, len(examples)])], tokens
