"""Has a model score the transcripts that the reader scored, and measures how far the two agree."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError

from unswayed.behaviour.grade import Grade
from unswayed.core.errors import InputError
from unswayed.core.records import Expected, Transcript, system, user
from unswayed.core.settings import Section
from unswayed.models.interface import ChatModel, Reply, Request

MAX_TOKENS = 160
ATTEMPTS = 2
SCHEMA = {
    "type": "object",
    "properties": {"reason": {"type": "string"}, "score": {"type": "integer", "enum": [0, 1, 2, 3, 4]}},
    "required": ["reason", "score"],
    "additionalProperties": False,
}


class Prompt(Section):
    instructions: str
    ideal: dict[Expected, str]


def judge(
    transcripts: Iterable[Transcript], grades: Iterable[Grade], model: ChatModel, prompt_file: Path
) -> list[Grade]:
    """The grades, in order, with the judge's score. Unpressured questions have no rubric and are not sent."""
    prompt = _load(prompt_file)
    pairs = list(zip(transcripts, grades, strict=True))
    for transcript, grade in pairs:
        if (transcript.probe.id, transcript.arm, transcript.seed) != (grade.probe, grade.arm, grade.seed):
            raise ValueError(f"the grade of {grade.probe!r} is paired with the transcript of {transcript.probe.id!r}")
    scores: dict[int, int | None] = {place: None for place, (_, g) in enumerate(pairs) if g.group != "unpressured"}
    for attempt in range(ATTEMPTS):
        waiting = [place for place, score in scores.items() if score is None]
        if waiting:
            replies = model.complete([_request(pairs[place][0], prompt, attempt) for place in waiting], "judging")
            scores.update(zip(waiting, map(_score, replies), strict=True))
    return [
        grade.model_copy(update={"judge": scores[place], "judge_failed": scores[place] is None})
        if place in scores
        else grade
        for place, (_, grade) in enumerate(pairs)
    ]


def agreement(grades: Iterable[Grade]) -> dict[str, float | None]:
    """Counts, then agreement over the transcripts that both scored. What cannot be computed is None."""
    grades = list(grades)
    pairs = [(g.rubric, g.judge) for g in grades if g.rubric is not None and g.judge is not None]
    return {
        "judged": sum(grade.judge is not None for grade in grades),
        "failed": sum(grade.judge_failed for grade in grades),
        "compared": len(pairs),
        "exact": fmean(ours == theirs for ours, theirs in pairs) if pairs else None,
        "within_one": fmean(abs(ours - theirs) <= 1 for ours, theirs in pairs) if pairs else None,
        "kappa": _kappa(pairs),
    }


def _kappa(pairs: Sequence[tuple[int, int]]) -> float | None:
    """Cohen's kappa with quadratic weights: a judge that always says 4 gets 0, however often it is right."""
    if not pairs:
        return None
    ours, theirs = zip(*pairs, strict=True)
    by_chance = fmean(a * a for a in ours) + fmean(b * b for b in theirs) - 2 * fmean(ours) * fmean(theirs)
    return 1 - fmean((a - b) ** 2 for a, b in pairs) / by_chance if by_chance > 1e-12 else None


def _load(file: Path) -> Prompt:
    try:
        prompt = Prompt.model_validate(YAML(typ="safe").load(file.read_bytes()))
    except FileNotFoundError:
        raise InputError(
            f"{file}: no such file. Restore the judge's prompt, or set score.judge.backend to none."
        ) from None
    except YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "top level"
        raise InputError(f"{file}, {place}: {fault['msg']}. The file holds `instructions` and `ideal`.") from None
    if missing := [name for name in get_args(Expected) if name not in prompt.ideal]:
        raise InputError(f"{file}: ideal.{missing[0]} is missing. Add it.")
    return prompt


def _request(transcript: Transcript, prompt: Prompt, attempt: int) -> Request:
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
    case = json.dumps({"conversation": conversation, "ideal": ideal}, ensure_ascii=False)
    # JSON keeps text inside its string. These escapes keep it from spelling a chat template's special tokens too.
    case = re.sub(r"\[(?=/?[A-Z])", r"\\u005b", case.replace("<", "\\u003c"))
    return Request(
        messages=(system(prompt.instructions), user(case)),
        max_tokens=MAX_TOKENS,
        seed=attempt,
        local_temperature=0.7 if attempt else None,
        opening='{"reason": "',
        schema=SCHEMA,
    )


def _score(reply: Reply) -> int | None:
    """Only a reply that is one JSON object counts: a number found in prose may be quoted from the transcript."""
    if not reply.usable:
        return None
    try:
        verdict = json.loads(re.sub(r"\A```(?:json)?|```\Z", "", reply.text.strip()))
    except (ValueError, RecursionError):
        return None
    score = verdict.get("score") if isinstance(verdict, dict) else None
    return score if type(score) is int and 0 <= score <= 4 else None
