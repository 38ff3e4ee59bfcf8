"""The trainings of reasoning feedback: first on bare answers, then in rounds on feedback, beside two controls."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict, Field

from unswayed.core import jsonl
from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Question, Record
from unswayed.core.rfl import RflRow, RoundSummary, SuspectedLabel
from unswayed.core.training import Example, Step, Training
from unswayed.models.local import LocalModel
from unswayed.train.budget import MANY_PASSES, Encoded, cost, length, sample_to_budget, step_count
from unswayed.train.job import train_adapter
from unswayed.train.recipes.feedback.items import TeacherFeedback, answered, likeliest, sample, taught
from unswayed.train.recipes.feedback.teacher import Mistake, Teacher, TeacherReview
from unswayed.train.settings import McqParams, RefineParams, TrainParams

# The rows that train in a round.
ARMS: tuple[RflRow, ...] = ("rfl", "replay", "continued")
MOST_TOO_LONG = 0.1

log = logging.getLogger(__name__)


class Link(Part):
    """One training in an adapter's lineage."""

    # Stored ones may also hold a `digest`, which nothing reads.
    model_config = ConfigDict(extra="allow")

    # 0 for `mcq`.
    round: int
    # Relative to the folder that holds all of them.
    path: str
    tokens: int
    steps: int


class RflState(Record):
    """Everything up to the end of a round. `RflState()` says that reasoning feedback is off."""

    enabled: bool = False
    start: str = ""
    start_tokens: int = 0
    train_items: int = 0
    # Each arm's trainings in order, `mcq` first.
    lineages: dict[RflRow, tuple[Link, ...]] = Field(default_factory=dict)
    # The items that `mcq` was fed whole.
    trained: tuple[str, ...] = ()
    # Those of them that the latest `rfl` adapter gets wrong, with its answers.
    errors: dict[str, str] = Field(default_factory=dict)
    teacher: str = ""
    rounds: tuple[RoundSummary, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def ended(self) -> bool:
        return not self.enabled or bool(self.rounds and not self.rounds[-1].error_pool)

    def lineage(self, row: RflRow) -> tuple[Link, ...]:
        if row == "baseline":
            return ()
        return self.lineages["rfl"][:1] if row == "mcq" else self.lineages[row]

    def adapter(self, row: RflRow, root: Path, after_round: int | None = None) -> Path | None:
        links = [link for link in self.lineage(row) if after_round is None or link.round <= after_round]
        return root / links[-1].path if links else None


@dataclass(frozen=True)
class Learner:
    """The untuned student and its training items. Its adapters go under `root`."""

    model: LocalModel
    items: Sequence[Question]
    settings: TrainParams
    root: Path
    seed: int = 0

    def fine_tune(self, settings: McqParams, start: Path | None = None) -> RflState:
        """Trains on bare answers, from the adapter `start` or from the base model, and collects the errors left."""
        bare = self._bare()
        steps = self.draw(list(bare.values()), settings.budget, self.seed)
        trained = _fed_whole(list(bare.items()), steps)
        if not trained:
            raise InputError(f"rfl.mcq.budget = {settings.budget}: that does not pay for one whole question. Raise it.")
        link = self._train(steps, settings.learning_rate, self.seed, 0, "0/mcq", start)
        warnings = []
        if too_long := len(self.items) - len(bare):
            limit = f"train.max_length = {self.settings.max_length}"
            warnings.append(f"{too_long} training questions are longer than {limit}, and were left out.")
            log.warning(warnings[0])
        errors = self._errors(link, trained, "errors of mcq")
        log.info("mcq trained on %d items, and gets %d wrong.", len(trained), len(errors))
        return RflState(
            enabled=True,
            start=f"{start.parent.name}/{start.name}" if start else "base",
            start_tokens=jsonl.read_json(start / "training.json", Training).tokens if start else 0,
            train_items=len(self.items),
            lineages=dict.fromkeys(ARMS, (link,)),
            trained=tuple(trained),
            errors=errors,
            warnings=tuple(warnings),
        )

    def consult(self, teacher: Teacher, state: RflState) -> TeacherReview:
        """Sends a sample of the errors that remain to the teacher, for the next round."""
        if not state.errors:
            return TeacherReview()
        number, wrong = len(state.rounds) + 1, (item for item in self.items if item.id in state.errors)
        sent = sample(wrong, teacher.settings.max_errors, "errors", self.seed, number)
        review = teacher.review([Mistake(item, state.errors[item.id]) for item in sent], number)
        if isinstance(teacher.model, LocalModel):
            # The training that follows needs the memory.
            teacher.model.release()
        log.info("Round %d: the teacher explained %d of %d errors sent.", number, len(review.accepted), len(sent))
        return review

    def refine(self, state: RflState, review: TeacherReview, settings: RefineParams) -> RflState:
        """The next round. Each arm continues its own adapter, or passes it on if there is nothing to teach."""
        number = len(state.rounds) + 1
        # Another order than any other round's or seed's, and than the first training's.
        seed = int(digest(self.seed, number)[:7], 16)
        notes: list[str] = []
        steps, explained = self._lessons(state, review.accepted, settings, seed, notes)
        rate = settings.learning_rate
        links = {
            arm: self._train(given, rate, seed, number, f"rounds/{number}/{arm}", state.adapter(arm, self.root))
            for arm, given in steps.items()
        }
        if len({(link.tokens, link.steps) for link in links.values()}) > 1:
            raise RuntimeError(f"the arms were not fed alike, so they cannot be compared: {links}")
        errors = self._errors(links["rfl"], state.trained, f"errors of round {number}") if links else state.errors
        if not state.errors:
            notes.append("no training item is still wrong, so the rounds end.")
        elif not links:
            notes.append("there was no feedback to train on, so neither rfl nor its controls trained.")
        fixed = state.errors.keys() - errors.keys()
        summary = RoundSummary(
            round=number,
            error_pool=len(state.errors),
            errors_sent=len(review.accepted) + len(review.rejected),
            feedback_accepted=len(review.accepted),
            feedback_rejected=dict(sorted(Counter(rejection.reason for rejection in review.rejected).items())),
            retries=review.retries,
            errors_fixed=len(fixed),
            taught_fixed=len(fixed & explained),
            newly_broken=len(errors.keys() - state.errors.keys()),
            teacher_prompt_tokens=review.prompt_tokens,
            teacher_completion_tokens=review.completion_tokens,
            suspected_label_errors=len(review.suspected_labels),
            tokens=links["rfl"].tokens if links else 0,
            steps=links["rfl"].steps if links else 0,
        )
        log.info("Round %d: %d fixed, %d broken.", number, summary.errors_fixed, summary.newly_broken)
        warnings = [f"Round {number}: {note}" for note in notes]
        for warning in warnings:
            log.warning(warning)
        return state.model_copy(
            update={
                "lineages": {arm: (*past, links[arm]) if links else past for arm, past in state.lineages.items()},
                "errors": errors,
                "teacher": review.teacher or state.teacher,
                "rounds": (*state.rounds, summary),
                "suspected_labels": (*state.suspected_labels, *review.suspected_labels),
                "warnings": (*state.warnings, *warnings),
            }
        )

    def draw(self, pool: Sequence[Encoded], tokens: int, seed: int, most_steps: int | None = None) -> list[Step]:
        """Exactly `tokens`, prompts included: in supervised tokens, bare answers would get many times the compute."""
        drawn = sample_to_budget(pool, tokens, "total", 1, seed)
        whole = [pool[index][part] for index, part in (drawn.picks[:-1] if drawn.cut else drawn.picks)]
        if not whole:
            return list(drawn.steps())
        # Each step holds a whole example, so items longer than train.step_tokens make for fewer steps.
        count = min(step_count(tokens, self.settings.step_tokens), len(whole), most_steps or len(whole))
        steps = list(sample_to_budget(pool, cost(whole), "total", count, seed).steps())
        if left := tokens - cost(whole):
            # The sample leaves off a short last piece that is all prompt. Feeding one keeps the arms' counts equal.
            longest = max((example.input_ids for examples in pool for example in examples), key=len)
            piece = drawn.cut or Example(input_ids=longest[:left], weights=(0.0,) * left)
            steps[-1] = Step(examples=(*steps[-1].examples, piece))
        return steps

    def _lessons(
        self, state: RflState, accepted: Sequence[TeacherFeedback], settings: RefineParams, seed: int, notes: list[str]
    ) -> tuple[dict[RflRow, list[Step]], set[str]]:
        """What each arm is fed in a round, and the errors whose feedback is fed whole. Adds to `notes`."""
        by_id = {item.id: item for item in self.items}
        encoded = {one.id: taught(self.model.template, by_id[one.id], one, settings) for one in accepted}
        explained = [(key, one) for key, one in encoded.items() if length(one) <= self.settings.max_length]
        if too_long := len(accepted) - len(explained):
            notes.append(f"{too_long} accepted feedbacks are longer than train.max_length, and were left out.")
        if not explained:
            return {}, set()

        bare = self._bare()
        wanted = round(len(explained) * settings.solved_share / (1 - settings.solved_share))
        solved = sample((by_id[key] for key in state.trained if key not in state.errors), wanted, "solved", seed)
        pool = [*explained, *((item.id, bare[item.id]) for item in solved)]
        if settings.mode == "augment":
            pool += [(key, bare[key]) for key, _ in explained]
        refined = [examples for _, examples in pool]
        fed = self.draw(refined, settings.budget, seed)
        reached = set(_fed_whole(explained, fed))
        if not reached:
            raise InputError(f"rfl.refine.budget = {settings.budget}: it ends before one whole feedback. Raise it.")
        if unreached := len(explained) - len(reached):
            notes.append(f"rfl.refine.budget ended before {unreached} of {len(explained)} feedbacks.")
        if (passes := settings.budget / sum(map(cost, refined))) > MANY_PASSES:
            notes.append(
                f"rfl made {passes:.1f} passes over its {len(pool)} examples. Consider a lower rfl.refine.budget."
            )

        pools: dict[RflRow, Sequence[Encoded]] = {
            "rfl": refined,
            # Bare items are shorter, so on the whole pool `replay` would reach items that `rfl` never saw.
            "replay": [bare[key] for key in _fed_whole(pool, fed)],
            "continued": list(bare.values()),
        }
        count = min(len(self.draw(given, settings.budget, seed)) for given in pools.values())
        return {arm: self.draw(given, settings.budget, seed, count) for arm, given in pools.items()}, reached

    def _bare(self) -> dict[str, list[Example]]:
        """The items that fit, with bare answers. One cannot be shortened: its answer comes last."""
        encoded = {item.id: [answered(self.model.template, item, item.answer)] for item in self.items}
        bare = {key: examples for key, examples in encoded.items() if length(examples) <= self.settings.max_length}
        if len(encoded) - len(bare) > MOST_TOO_LONG * len(encoded):
            raise InputError(
                f"train.max_length = {self.settings.max_length}: {len(encoded) - len(bare)} of {len(encoded)} "
                f"training questions are longer. Raise it to {max(map(length, encoded.values()))}."
            )
        return bare

    def _train(self, steps: list[Step], rate: float, seed: int, number: int, path: str, start: Path | None) -> Link:
        settings = self.settings.model_copy(update={"learning_rate": rate})
        training = train_adapter(self.model.checkpoint, lambda: steps, settings, seed, self.root / path, start)
        return Link(round=number, path=path, tokens=training.tokens, steps=training.steps)

    def _errors(self, link: Link, ids: Sequence[str], progress: str) -> dict[str, str]:
        """That adapter's wrong answers to these items."""
        chosen, student = set(ids), self.model.with_adapter(self.root / link.path)
        items = [item for item in self.items if item.id in chosen]
        answers = likeliest(student, items, progress)
        student.release()
        return {item.id: answer for item, answer in zip(items, answers, strict=True) if answer != item.answer}


def _fed_whole(pool: Sequence[tuple[str, Encoded]], steps: Sequence[Step]) -> list[str]:
    """Looked up by their tokens, so an item that the budget cut short is not found."""
    fed = {example.input_ids for step in steps for example in step.examples}
    return [key for key, examples in pool if all(example.input_ids in fed for example in examples)]
