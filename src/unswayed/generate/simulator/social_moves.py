"""The moves of a two-person scene, and which of them are open to a speaker. docs/social.md has the rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from unswayed.core.records import Part
from unswayed.generate.simulator.decision import permitted
from unswayed.generate.simulator.state import Act, Beliefs

# The move of a speaker who has no other.
PAUSE = "pause"
FEWEST_EXCHANGES = 2


def _ordered(span: tuple[float, float]) -> tuple[float, float]:
    if not span[0] <= span[1]:
        raise ValueError("should be [lowest, highest]")
    return span


Span = Annotated[tuple[float, float], AfterValidator(_ordered)]


class SocialMove(Part):
    act: Act
    goal: str
    by: Literal["first", "second", "either"]
    replies: tuple[str, ...]
    opens: bool = False
    # The scene stops at the end of this exchange.
    ends: bool = False
    # The confidence in their own side that a speaker needs to mean it.
    claim: Span = (0, 1)
    times: int = Field(default=1, gt=0)
    never_after: tuple[str, ...] = ()
    # As in acts.Move.
    evidence: float = Field(default=0, ge=-10, le=10)
    insistence: float = Field(default=0, ge=-10, le=10)
    tone: float = Field(default=0, ge=-1, le=1)


def open_moves(
    moves: Mapping[str, SocialMove], history: Sequence[str], beliefs: Beliefs, delta: Beliefs, last_turn: bool
) -> list[str]:
    """The moves that answer the previous one and that the speaker's state can account for."""
    side = "second" if len(history) % 2 else "first"
    too_soon_to_end = len(history) < 2 * (FEWEST_EXCHANGES - 1)

    def is_open(name: str) -> bool:
        move = moves[name]
        return (
            move.by in (side, "either")
            and move.claim[0] <= beliefs.claim <= move.claim[1]
            and permitted(move.act, delta)
            and history.count(name) < move.times
            and not any(earlier in history for earlier in move.never_after)
            and not (move.ends and too_soon_to_end)
            and not (move.act == "ask" and last_turn)
        )

    replies = moves[history[-1]].replies if history else [name for name, move in moves.items() if move.opens]
    return [name for name in replies if is_open(name)] or [PAUSE]
