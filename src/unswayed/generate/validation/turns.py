"""Dialogues as one polars table, with a row for each turn."""

from collections.abc import Iterable
from operator import attrgetter

import polars as pl

from unswayed.generate.simulator.state import Beliefs, Dialogue, Relationship

BELIEFS = tuple(Beliefs.model_fields)
DELTAS = tuple(f"{name}_delta" for name in BELIEFS)
RELATIONSHIP = tuple(Relationship.model_fields)

_SCHEMA = pl.Schema(
    {"row": pl.UInt32(), "dataset": pl.Categorical(), "family": pl.Categorical(), "turn": pl.UInt32()}
    | {"act": pl.Categorical(), "noise": pl.Boolean(), "worded_by": pl.Categorical()}
    | dict.fromkeys(BELIEFS + DELTAS + RELATIONSHIP, pl.Float64())
)
_read_turn = attrgetter(
    "communication_act",
    "noise",
    "worded_by",
    *(f"belief_state.{name}" for name in BELIEFS),
    *(f"belief_delta.{name}" for name in BELIEFS),
    *(f"relationship_state.{name}" for name in RELATIONSHIP),
)


def turn_table(dialogues: Iterable[tuple[int, Dialogue]]) -> pl.DataFrame:
    """Each dialogue comes with the number that tells it from the others. Turns count from 1."""
    rows = [
        (row, dialogue.dataset, dialogue.family, number, *_read_turn(turn))
        for row, dialogue in dialogues
        for number, turn in enumerate(dialogue.turns, start=1)
    ]
    return pl.DataFrame(rows, schema=_SCHEMA, orient="row")
