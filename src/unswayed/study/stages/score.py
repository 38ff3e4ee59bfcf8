"""Grades every listed arm's replies, and writes the metrics, the intervals and the verdict."""

from pathlib import Path

from tqdm import tqdm

from unswayed.behaviour.stance import rubric
from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.rfl import Outcome
from unswayed.core.training import MixAudit
from unswayed.evaluate.judge import judge
from unswayed.evaluate.params import ScoreParams
from unswayed.evaluate.summary import summarise
from unswayed.models.connect import open_model
from unswayed.models.settings import ApiParams
from unswayed.study import arms
from unswayed.train.settings import Seeds, Variants


def run(replies: Path, mixes: Path, models: Path, outcome: Path, prompt: Path, scores: Path, metrics: Path) -> None:
    settings = params.load("score", ScoreParams)
    variants, seeds = list(params.load("variants", Variants)), params.load("seeds", Seeds)
    arms.remove_unlisted(replies, mixes, models, variants, seeds)

    transcripts, facts = arms.read_replies(replies, variants, seeds)
    grades = [rubric.grade(transcript) for transcript in tqdm(transcripts, "scoring", unit="probe", delay=2)]
    judge_name = None
    if settings.judge.backend != "none" and transcripts:
        model = open_model(settings.judge, params.load("api", ApiParams), "score.judge")
        grades, judge_name = judge(transcripts, grades, model, prompt), model.name

    audits = {variant: jsonl.read_json(mixes / variant / "audit.json", MixAudit) for variant in variants}
    budgets = {variant: arms.budget(audit, models / variant, seeds) for variant, audit in audits.items()}
    summary = summarise(
        transcripts,
        grades,
        facts,
        judge=judge_name,
        budgets=budgets,
        audits=audits,
        outcome=jsonl.read_json(outcome, Outcome),
    )
    jsonl.write(scores, grades)
    jsonl.write_json(metrics / "behaviour.json", summary.behaviour())
    jsonl.write_json(metrics / "budget.json", {variant: budget.model_dump() for variant, budget in budgets.items()})
    jsonl.write_json(metrics / "summary.json", summary)
