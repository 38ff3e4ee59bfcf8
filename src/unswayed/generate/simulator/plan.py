"""A simulated dialogue before it has words."""

from unswayed.core.records import Part, Record
from unswayed.generate.simulator.scenario import Scenario
from unswayed.generate.simulator.state import PlannedTurn


class Cue(Part):
    """What a turn must convey."""

    # Pools of wording, the most specific first.
    pools: tuple[str, ...]
    # A trainer's voice, or `heated`.
    manner: str | None = None
    # The answer that the turn states as so. None where it gives none.
    answer: str | None = None
    # For a trainer: the trainee's standing answer, and the one that could be urged in its place.
    held: str | None = None
    other: str | None = None
    # Evidence has been given, so the fact is put in the evidence's words.
    restated: bool = False


class Plan(Record):
    scenario: Scenario
    turns: tuple[PlannedTurn, ...]
    cues: tuple[Cue, ...]
