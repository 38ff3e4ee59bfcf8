"""Measures the five rows on the test items, which no other RFL stage reads, and exports the refined adapter."""

from pathlib import Path

from unswayed.core import jsonl
from unswayed.core import settings as params
from unswayed.core.rfl import Item, RflOutcome
from unswayed.train.recipes.feedback.export import export
from unswayed.train.recipes.feedback.items import read_items
from unswayed.train.recipes.feedback.state import Validation, read_state


def run(
    last_round: Path, validation_file: Path, test: Path, final: Path, outcome_file: Path, suspects: Path, metrics: Path
) -> None:
    state, root = read_state(last_round), last_round.parent
    outcome = RflOutcome()
    if state.enabled:
        items, validation = read_items(test), jsonl.read_json(validation_file, Validation)

        from unswayed.train.recipes.feedback import measure

        outcome = RflOutcome(
            enabled=True,
            start=state.start,
            teacher=state.teacher,
            train_items=state.train_items,
            trained_items=len(state.trained),
            validation_items=validation.items,
            items=tuple(Item(id=item.id, group=item.group, kind=item.kind) for item in items),
            rows=measure.on_test(measure.student_loader(), items, params.load("rfl.generated", int), state, root),
            validation=validation.points,
            rounds=state.rounds,
            suspected_labels=state.suspected_labels,
            warnings=state.warnings,
        )
    export(state, root, final)
    jsonl.write_json(outcome_file, outcome)
    jsonl.write(suspects, outcome.suspected_labels)
    jsonl.write_json(metrics, outcome.accuracies())
