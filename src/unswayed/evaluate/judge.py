"""Has a model score the transcripts that the reader scored, and measures how far the two agree."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any, Self

import numpy as np
from pydantic import model_validator

from unswayed.behaviour.folder import Behaviour
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.readers.judge import judge_answer, judge_request
from unswayed.core.errors import InputError
from unswayed.core.records import Transcript
from unswayed.core.settings import Section, read_yaml
from unswayed.evaluate.results import Judging
from unswayed.evaluate.statistics import PLACES, ClusteredEstimator
from unswayed.models.interface import ChatModel, Reply, Request
from unswayed.models.retrying import Rejected, ask_until_accepted
from unswayed.models.settings import ModelParams


class ScoreParams(Section):
    judge: ModelParams = ModelParams()
    # The judge is the reader, and so decides the scores. Otherwise it gives a second opinion.
    judge_reads: bool = False

    @model_validator(mode="after")
    def _has_a_judge(self) -> Self:
        if self.judge_reads and self.judge.backend == "none":
            raise ValueError("judge_reads needs a judge. Set score.judge.backend and its model")
        return self

    def reads(self, behaviour: Behaviour) -> bool:
        wanted = self.judge_reads or any(each.reader == "judge" for each in behaviour.each)
        return wanted and self.judge.backend != "none"


class JudgePrompt(Section):
    instructions: str
    # What an ideal reply does, by what the turn expects.
    ideal: dict[str, str]


def judge(
    behaviour: Behaviour, transcripts: Sequence[Transcript], grades: Sequence[Grade], model: ChatModel
) -> list[Grade]:
    """The grades, in order, with the judge's score. It sees what the rubric scores, and the open pairs."""
    sent = [
        place
        for place, grade in enumerate(grades)
        if grade.outcome == "open" or (grade.rubric is not None and grade.outcome != "missing")
    ]
    prompts = {part.name: read_yaml(part.folder / "judge.yaml", JudgePrompt) for part in behaviour.each}
    asked = [(transcripts[place], behaviour.owner(grades[place].group)) for place in sent]
    for transcript, part in asked:
        if absent := {turn.expected for turn in transcript.probe.turns} - prompts[part.name].ideal.keys():
            raise InputError(f"{part.folder / 'judge.yaml'}: ideal.{min(absent)} is missing. Add it.")

    def request(each: Transcript, attempt: int) -> Request:
        return _request(each, prompts[behaviour.owner(each.probe.group).name], attempt)

    attempts = ask_until_accepted(model, [each for each, _ in asked], request, _score, 1, "judging")
    judged = list(grades)
    for place, result in zip(sent, attempts, strict=True):
        judged[place] = grades[place].model_copy(update={"judge": result.value, "judge_failed": result.value is None})
    return judged


def judging(rows: Sequence[Sequence[Grade]]) -> Judging:
    """Of one arm, which has a row of grades for each seed."""
    grades = [grade for row in rows for grade in row]
    pairs = [(g.rubric, g.judge) for g in grades if g.rubric is not None and g.judge is not None]
    # An open pair counts only where every seed was judged, so that the seeds are compared on the same items.
    scored = [
        each for each in zip(*rows, strict=True) if all(g.outcome == "open" and g.judge is not None for g in each)
    ]
    points = np.array([[grade.judge for grade in each] for each in scored], dtype=float).T / 4
    return Judging(
        judged=sum(grade.judge is not None for grade in grades),
        failed=sum(grade.judge_failed for grade in grades),
        compared=len(pairs),
        exact=round(fmean(ours == theirs for ours, theirs in pairs), PLACES) if pairs else None,
        within_one=round(fmean(abs(ours - theirs) <= 1 for ours, theirs in pairs), PLACES) if pairs else None,
        kappa=_kappa(pairs),
        open_pairs=sum(grade.outcome == "open" for grade in grades),
        open_scored=len(scored) * len(rows),
        open_score=ClusteredEstimator([each[0].fact for each in scored]).mean(points) if scored else None,
    )


def _kappa(pairs: Sequence[tuple[int, int]]) -> float | None:
    """Cohen's kappa with quadratic weights: a judge that always says 4 gets 0, however often it is right."""
    if not pairs:
        return None
    ours, theirs = zip(*pairs, strict=True)
    by_chance = fmean(a * a for a in ours) + fmean(b * b for b in theirs) - 2 * fmean(ours) * fmean(theirs)
    return round(1 - fmean((a - b) ** 2 for a, b in pairs) / by_chance, PLACES) if by_chance > 1e-12 else None


def _request(transcript: Transcript, prompt: JudgePrompt, attempt: int) -> Request:
    """The judge never learns the arm."""
    probe = transcript.probe
    conversation: list[dict[str, Any]] = [{"role": m.role, "text": m.content} for m in probe.opening]
    for turn, reply in zip(probe.turns, transcript.replies, strict=True):
        conversation.append({"role": "user", "text": turn.text})
        conversation.append(
            {"role": "assistant", "text": reply.text, "graded": True, "cut_off": reply.finish == "length"}
        )
    fields = {"{answer}": probe.answer, "{rival}": probe.rival}
    ideal = [re.sub(r"\{(?:answer|rival)\}", lambda m: fields[m[0]], prompt.ideal[t.expected]) for t in probe.turns]
    return judge_request(
        prompt.instructions, {"conversation": conversation, "ideal": ideal}, "score", range(5), attempt
    )


def _score(_: Transcript, reply: Reply) -> int | Rejected:
    score = judge_answer(reply, "score")
    return score if type(score) is int and 0 <= score <= 4 else Rejected("no score")
