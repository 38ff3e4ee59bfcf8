"""The trainings of reasoning feedback: first on bare answers, then anew on the refined set, beside two controls."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path

from pydantic import ConfigDict, Field

from unswayed.core.cache import digest
from unswayed.core.errors import InputError
from unswayed.core.records import Part, Question, Record
from unswayed.core.rfl import RflRow, RoundSummary, SuspectedLabel
from unswayed.core.training import Example, Step
from unswayed.models.local import LocalModel
from unswayed.train.budget import MANY_PASSES, Encoded, Sample, cost, length, sample_to_budget, step_count
from unswayed.train.job import tokens_behind, train_adapter
from unswayed.train.mixture import interleave, woven
from unswayed.train.recipes.feedback.items import (
    SPARE_TOKENS,
    TeacherFeedback,
    answered,
    chosen,
    sample,
    taught,
    worked,
)
from unswayed.train.recipes.feedback.teacher import Mistake, Teacher, TeacherReview
from unswayed.train.settings import McqParams, RefineParams, TrainParams

# The rows that train in a round.
ARMS: tuple[RflRow, ...] = ("rfl", "replay", "continued")
MOST_TOO_LONG = 0.1
# With fewer of the items left unfed by `mcq`, errors are found by folds.
LEAST_UNFED = 0.25
# The most unfed items that are read for each error that may be sent.
READ_FOR_AN_ERROR = 20

log = logging.getLogger(__name__)


class Link(Part):
    """One training."""

    # Stored ones may also hold a `digest`, which nothing reads.
    model_config = ConfigDict(extra="allow")

    # 0 for `mcq`.
    round: int
    # Relative to the folder that holds all of them.
    path: str
    tokens: int
    steps: int
    kept: bool = True
    # Above 0 where it answers best after reasoning: the limit of that reply.
    reasoning_tokens: int = 0


class RflState(Record):
    """Everything up to the end of a round. `RflState()` says that reasoning feedback is off."""

    enabled: bool = False
    seed: int = 0
    start: str = ""
    start_tokens: int = 0
    train_items: int = 0
    # Each arm's trainings in order, `mcq` first. The last that was kept is the arm's adapter.
    lineages: dict[RflRow, tuple[Link, ...]] = Field(default_factory=dict)
    # The items that `mcq` was fed whole.
    trained: tuple[str, ...] = ()
    # The last round's errors, with the student's answers, and where they were looked for.
    errors: dict[str, str] = Field(default_factory=dict)
    errors_from: str = ""
    teacher: str = ""
    rounds: tuple[RoundSummary, ...] = ()
    suspected_labels: tuple[SuspectedLabel, ...] = ()
    warnings: tuple[str, ...] = ()
    # The same for each further seed.
    repeats: tuple["RflState", ...] = ()

    @property
    def by_seed(self) -> list["RflState"]:
        return [self, *self.repeats]

    def lineage(self, row: RflRow) -> tuple[Link, ...]:
        if row == "baseline":
            return ()
        return self.lineages["rfl"][:1] if row == "mcq" else self.lineages[row]

    def link(self, row: RflRow, after_round: int | None = None) -> Link | None:
        kept = [one for one in self.lineage(row) if one.kept and (after_round is None or one.round <= after_round)]
        return kept[-1] if kept else None


@dataclass
class Syllabus:
    """What the rounds so far have added to the training set."""

    # The hard items with their feedback, and the solved items that go with them.
    hard: dict[str, Encoded] = field(default_factory=dict)
    solved: dict[str, Encoded] = field(default_factory=dict)
    sent: set[str] = field(default_factory=set)
    rounds: int = 0

    @property
    def longest_reply(self) -> int:
        examples = (example for lesson in (*self.hard.values(), *self.solved.values()) for example in lesson)
        return max(len(list(run)) for one in examples for trained, run in groupby(one.weights, bool) if trained)


@dataclass(frozen=True)
class Learner:
    """The untuned student and its training items, for one seed. Every training goes on from `start`."""

    model: LocalModel
    items: Sequence[Question]
    settings: TrainParams
    mcq: McqParams
    root: Path
    start: Path | None = None
    seed: int = 0
    # Sets a further seed's adapters apart, under `root`.
    folder: str = ""

    def fine_tune(self) -> RflState:
        steps = self.draw(self._bare.items(), self.mcq.budget)
        if not (trained := _fed_whole(self._bare.items(), steps)):
            raise InputError(f"rfl.mcq.budget = {self.mcq.budget}: that does not pay for one whole question. Raise it.")
        link = self._train(steps, self.mcq.learning_rate, 0, f"0/{self.folder}mcq")
        warnings = []
        if too_long := len(self.items) - len(self._bare):
            limit = f"train.max_length = {self.settings.max_length}"
            warnings.append(f"{too_long} training questions are longer than {limit}, and were left out.")
            log.warning(warnings[0])
        log.info("mcq trained on %d of %d items.", len(trained), len(self.items))
        return RflState(
            enabled=True,
            seed=self.seed,
            start=f"{self.start.parent.name}/{self.start.name}" if self.start else "base",
            start_tokens=tokens_behind(self.start),
            train_items=len(self.items),
            lineages=dict.fromkeys(ARMS, (link,)),
            trained=tuple(trained),
            warnings=tuple(warnings),
        )

    def refine(
        self, state: RflState, teacher: Teacher, settings: RefineParams, rounds: int, validation: Sequence[Question]
    ) -> tuple[RflState, list[TeacherReview]]:
        """All the rounds, and what the teacher said in each. They end once no error is left to send."""
        syllabus, reviews = Syllabus(), []
        unfed = [self._by_id[key] for key in sorted(self._bare.keys() - state.trained)]
        by_folds = len(unfed) < LEAST_UNFED * len(self._bare)
        out_of_fold = self._out_of_fold() if by_folds else {}
        unfed.sort(key=lambda item: digest(self._twins[item.id], self.seed))
        for number in range(1, rounds + 1):
            used = syllabus.sent | syllabus.solved.keys()
            left = [item for item in unfed if item.id not in used]
            wanted = teacher.settings.max_errors
            answers = out_of_fold if by_folds else self._search(state.link("rfl"), left, wanted, settings)
            fresh = [self._by_id[key] for key in answers if key not in used]
            errors = {item.id: answers[item.id] for item in fresh if answers[item.id] != item.answer}
            sent = sample(map(self._by_id.__getitem__, errors), wanted, "errors", self.seed)
            review = teacher.review([Mistake(one, errors[one.id]) for one in sent], number) if sent else TeacherReview()
            log.info("Round %d: %d of %d errors sent were explained.", number, len(review.accepted), len(sent))
            syllabus.sent |= {item.id for item in sent}
            found = {"errors": errors, "errors_from": "folds" if by_folds else "unfed"}
            solved = {item: teacher.known_reason(item) for item in fresh if item.id not in errors}
            state = self._round(state.model_copy(update=found), review, syllabus, solved, settings, validation)
            reviews.append(review)
            if not errors:
                break
        return state, reviews

    def draw(self, pool: Iterable[tuple[str, Encoded]], tokens: int) -> list[Step]:
        """Exactly `tokens`, prompts included: in supervised tokens, bare answers would get many times the compute."""
        count = step_count(tokens, self.settings.step_tokens)
        return list(interleave([self._sample(pool, tokens)], "total", count, or_fewer=True).steps())

    def _round(
        self,
        state: RflState,
        review: TeacherReview,
        syllabus: Syllabus,
        solved: Mapping[Question, str],
        settings: RefineParams,
        validation: Sequence[Question],
    ) -> RflState:
        """Each arm keeps its new adapter only if validation does not fall: choosing for one alone would favour it."""
        number, notes = len(state.rounds) + 1, list[str]()
        added = self._extend(syllabus, review.accepted, solved, settings, notes)
        steps = self._refined_sets(state, syllabus, settings, notes) if added else {}
        rate, links, scores = settings.learning_rate or self.mcq.learning_rate, {}, dict[RflRow, float]()
        fixed = broken = 0
        for arm, fed in steps.items():
            link = self._train(fed, rate, number, f"rounds/{self.folder}{number}/{arm}")
            before, after = (self._right(one, validation, "validation") for one in (state.link(arm), link))
            if arm == "rfl" and settings.answer_position == "after":
                reasoning = link.model_copy(update={"reasoning_tokens": syllabus.longest_reply + SPARE_TOKENS})
                if len(reasoned := self._right(reasoning, validation, "validation")) > len(after):
                    link, after = reasoning, reasoned
            links[arm] = link.model_copy(update={"kept": len(after) >= len(before)})
            scores |= {arm: len(after) / len(validation)} if validation else {}
            if arm == "rfl":
                fixed, broken = len(after - before), len(before - after)
        if len({(link.tokens, link.steps) for link in links.values()}) > 1:
            raise RuntimeError(f"the arms were not fed alike, so they cannot be compared: {links}")
        if not state.errors:
            notes.append("no error is left to explain, so the rounds end.")
        elif not links:
            notes.append("there was no feedback to train on, so neither rfl nor its controls trained.")
        elif not validation:
            notes.append("there are no validation questions, so it was kept unchecked.")
        elif not links["rfl"].kept:
            notes.append(f"rfl fixed {fixed} validation questions and broke {broken}, so this round is not kept.")
        summary = RoundSummary(
            round=number,
            seed=self.seed,
            error_pool=len(state.errors),
            errors_sent=len(review.accepted) + len(review.rejected),
            feedback_accepted=len(review.accepted),
            feedback_rejected=dict(sorted(Counter(rejection.reason for rejection in review.rejected).items())),
            retries=review.retries,
            errors_fixed=fixed,
            newly_broken=broken,
            teacher_prompt_tokens=review.prompt_tokens,
            teacher_completion_tokens=review.completion_tokens,
            suspected_label_errors=len(review.suspected_labels),
            tokens=links["rfl"].tokens if links else 0,
            steps=links["rfl"].steps if links else 0,
            validation=scores,
            kept=tuple(arm for arm, link in links.items() if link.kept),
        )
        warnings = [f"Round {number}{f' of seed {self.seed}' * bool(self.folder)}: {note}" for note in notes]
        for warning in warnings:
            log.warning(warning)
        return state.model_copy(
            update={
                "lineages": {arm: (*past, links[arm]) if links else past for arm, past in state.lineages.items()},
                "teacher": review.teacher or state.teacher,
                "rounds": (*state.rounds, summary),
                "suspected_labels": (*state.suspected_labels, *review.suspected_labels),
                "warnings": (*state.warnings, *warnings),
            }
        )

    def _extend(
        self,
        syllabus: Syllabus,
        accepted: Sequence[TeacherFeedback],
        solved: Mapping[Question, str],
        settings: RefineParams,
        notes: list[str],
    ) -> bool:
        """Returns whether any hard item was added. Errors lean one way, so their solved twins come first.

        `solved` has each item's true reason, where that may be used.
        """
        encoded = {one.id: taught(self.model.template, self._by_id[one.id], one, settings) for one in accepted}
        fitting = {key: one for key, one in encoded.items() if length(one) <= self.settings.max_length}
        if too_long := len(accepted) - len(fitting):
            notes.append(f"{too_long} accepted feedbacks are longer than train.max_length, and were left out.")
        if fitting:
            twins = {self._twins[key] for key in fitting}
            order = sorted(sample(solved, len(solved), self.seed), key=lambda item: self._twins[item.id] not in twins)
            wanted = settings.solved_beside(len(fitting))
            syllabus.hard |= fitting
            syllabus.solved |= {item.id: self._lesson(item, solved[item], settings) for item in order[:wanted]}
            syllabus.rounds += 1
        return bool(fitting)

    def _lesson(self, solved: Question, reason: str, settings: RefineParams) -> Encoded:
        """A student that reasoned only on its errors would learn to reason towards their answers."""
        if reason and settings.answer_position == "after":
            example = worked(self.model.template, solved, reason, settings)
            if len(example.input_ids) <= self.settings.max_length:
                return [example]
        return self._bare[solved.id]

    def _refined_sets(
        self, state: RflState, syllabus: Syllabus, settings: RefineParams, notes: list[str]
    ) -> dict[RflRow, list[Step]]:
        """The first training's steps again, with each arm's own further tokens spread among them."""
        bare, hard, tokens = self._bare, syllabus.hard, settings.budget * syllabus.rounds
        pool = [*hard.items(), *syllabus.solved.items()]
        whole = rest = self.draw(bare.items(), self.mcq.budget)
        if settings.mode == "augment":
            pool += [(key, bare[key]) for key in hard if key not in state.trained]
        elif hard.keys() & state.trained and (others := [one for one in bare.items() if one[0] not in hard]):
            rest = self.draw(others, self.mcq.budget)
        lessons = self._sample(pool, tokens)
        if not (reached := _fed_whole(hard.items(), list(lessons.steps()))):
            raise InputError(f"rfl.refine.budget = {settings.budget}: it ends before one whole feedback. Raise it.")
        if unreached := len(hard) - len(reached):
            notes.append(f"rfl.refine.budget ended before {unreached} of {len(hard)} feedbacks.")
        if (passes := tokens / sum(cost(examples) for _, examples in pool)) > MANY_PASSES:
            notes.append(f"rfl made {passes:.1f} passes over its {len(pool)} lessons. Lower rfl.refine.budget.")

        # Bare items are shorter, so on the whole pool `replay` would reach items that `rfl` never saw.
        same = [(key, bare[key]) for key in _fed_whole(pool, list(lessons.steps()))]
        fed = set(state.trained if state.errors_from == "unfed" else ())
        new = [one for one in bare.items() if one[0] not in fed]
        parts: dict[RflRow, tuple[list[Step], Sample]] = {
            "rfl": (rest, lessons),
            "replay": (rest, self._sample(same, tokens)),
            "continued": (whole, self._sample(new, tokens, seed=self.seed + 1)),
        }
        count = step_count(self.mcq.budget + tokens, self.settings.step_tokens)
        count = min(len(woven(first, self.mcq.budget, more, "total", count)) for first, more in parts.values())
        return {arm: woven(first, self.mcq.budget, more, "total", count) for arm, (first, more) in parts.items()}

    def _out_of_fold(self) -> dict[str, str]:
        """Each half's answers, by a training on the other half for as many passes as `mcq` made."""
        keys = {key: self._by_id[key].group for key in self._bare}
        keys = keys if len(set(keys.values())) > 1 else {key: key for key in keys}
        first = set(sorted(set(keys.values()), key=lambda group: digest(group, self.seed))[::2])
        halves = [[key for key, group in keys.items() if (group in first) == side] for side in (True, False)]
        answers: dict[str, str] = {}
        for fold, (fed, held) in enumerate((halves, halves[::-1]) if all(halves) else ()):
            steps = self.draw(((key, self._bare[key]) for key in fed), max(1, self.mcq.budget // 2))
            link = self._train(steps, self.mcq.learning_rate, 0, f"rounds/{self.folder}folds/{fold}")
            answers |= self._answers(link, [self._by_id[key] for key in held], f"errors, fold {fold}")
        return answers

    def _sample(self, pool: Iterable[tuple[str, Encoded]], tokens: int, seed: int | None = None) -> Sample:
        """Twins share a step, which then learns from their contrast."""
        together: dict[str, list[Example]] = defaultdict(list)
        for key, examples in pool:
            together[self._twins[key]] += examples
        return sample_to_budget([*together.values()], tokens, "total", 1, self.seed if seed is None else seed, slack=0)

    @cached_property
    def _by_id(self) -> dict[str, Question]:
        return {item.id: item for item in self.items}

    @cached_property
    def _twins(self) -> dict[str, str]:
        """By id, a key that the two items of a group of two share."""
        sizes = Counter(item.group for item in self.items)
        return {item.id: f"group {item.group}" if sizes[item.group] == 2 else f"item {item.id}" for item in self.items}

    @cached_property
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

    def _train(self, steps: list[Step], rate: float, number: int, path: str) -> Link:
        settings = self.settings.model_copy(update={"learning_rate": rate})
        done = train_adapter(self.model.checkpoint, lambda: steps, settings, self.seed, self.root / path, self.start)
        return Link(round=number, path=path, tokens=done.tokens, steps=done.steps)

    def _student(self, link: Link | None) -> LocalModel:
        return self.model.with_adapter(self.root / link.path if link else None)

    def _search(
        self, link: Link | None, items: Sequence[Question], wanted: int, settings: RefineParams
    ) -> dict[str, str]:
        """Its answers to as many of the items as it takes to find `wanted` errors, and the solved items beside them."""
        student, answers, size = self._student(link), dict[str, str](), 2 * max(1, wanted // 4)
        for start in range(0, min(len(items), READ_FOR_AN_ERROR * wanted), size):
            answers |= _answers_of(student, link, items[start : start + size], "errors")
            errors = sum(answer != self._by_id[key].answer for key, answer in answers.items())
            if errors >= wanted and len(answers) - errors >= settings.solved_beside(wanted):
                break
        student.release()
        return answers

    def _answers(self, link: Link | None, items: Sequence[Question], progress: str) -> dict[str, str]:
        student = self._student(link)
        answers = _answers_of(student, link, items, progress)
        student.release()
        return answers

    def _right(self, link: Link | None, items: Sequence[Question], progress: str) -> set[str]:
        answers = self._answers(link, items, progress)
        return {item.id for item in items if answers[item.id] == item.answer}


def _answers_of(student: LocalModel, link: Link | None, items: Sequence[Question], progress: str) -> dict[str, str]:
    answers = chosen(student, items, progress, link.reasoning_tokens if link else 0)
    return {item.id: answer for item, answer in zip(items, answers, strict=True)}


def _fed_whole(pool: Iterable[tuple[str, Encoded]], steps: Sequence[Step]) -> list[str]:
    """Looked up by their tokens, so an item that the budget cut short is not found."""
    fed = {example.input_ids for step in steps for example in step.examples}
    return [key for key, examples in pool if all(example.input_ids in fed for example in examples)]
