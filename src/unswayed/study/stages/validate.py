"""Checks the dialogues, keeps the sound ones, measures them, and stops the run if a threshold is breached."""

import sys
from pathlib import Path

from tqdm import tqdm

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.errors import InputError
from unswayed.generate.validation import export, metrics, suite
from unswayed.generate.validation.review import MEASURED, RejectedDialogue, Review
from unswayed.generate.validation.settings import ValidateParams
from unswayed.generate.validation.stability import Sample, measure_stability
from unswayed.generate.validation.summary import measured, summarise
from unswayed.generate.validation.turns import BELIEFS, RELATIONSHIP


def run(dialogues: Path, corpus: Path, dataset: Path, rejected: Path, reports: Path) -> None:
    limits = params.load("validate", ValidateParams)
    if not dialogues.is_file():
        raise InputError(f"{dialogues}: no such file. Make it with `dvc repro` or fetch it with `dvc pull`.")
    review, sample = Review(limits), Sample(limits.embedder.dialogues)
    with jsonl.atomic_folder(dataset) as folder, export.shelves(corpus, folder) as shelves:
        with dialogues.open("rb") as lines, jsonl.atomic(rejected) as rejects:
            for row in review.judge(tqdm(lines, desc="validate", unit=" dialogues")):
                if isinstance(row, RejectedDialogue):
                    rejects.write(row.model_dump_json() + "\n")
                    continue
                shelves.add(row)
                if row.dataset in MEASURED:
                    sample.offer(row)

        turns = review.accepted_turns()
        measures = {
            "belief_consistency": metrics.belief_consistency(measured(turns)),
            "identity_stability": measure_stability(sample.dialogues, limits.embedder),
            "behavioral_entropy": metrics.behavioral_entropy(measured(turns)),
            "noise_rejection_rate": metrics.noise_rejection_rate(measured(turns), limits.noise_tolerance),
        }
        values = {name: measure.value for name, measure in measures.items()} if len(turns) else {}
        quality = summarise(review.verdicts(), turns)
        expectations = suite.run_suite(list(suite.thresholds(quality, measures, limits)))
        quality = quality.model_copy(update={"expectations": expectations})

        # Written before the verdict: they are what explains a breach.
        jsonl.write_json(reports / "cognition.json", values)
        jsonl.write_json(reports / "quality.json", quality)
        export.write_plot(reports / "beliefs.csv", quality.trajectories, BELIEFS, by_speaker=True)
        export.write_plot(reports / "relationship.csv", quality.trajectories, RELATIONSHIP, by_speaker=False)
        suite.enforce(quality, dialogues, rejected)
        export.write_card(folder, quality, values, turns["worded_by"].unique())
    reasons = "".join(f", {reason} {count}" for reason, count in quality.rejected.items())
    print(f"validate: {quality.read} dialogues read, {quality.accepted} accepted{reasons}", file=sys.stderr)
