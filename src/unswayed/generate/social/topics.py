"""What can be asked about a simulated turn, and which option its hidden state makes true."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from unswayed.core.records import Part
from unswayed.generate.simulator.social_moves import Span
from unswayed.generate.simulator.state import PlannedTurn, Relationship
from unswayed.generate.social.bank import SocialBank, Texts, check_intents, check_slots, read_entries


class Option(Part):
    intents: Texts
    claim: Span = (0, 1)
    # Changes over the turn.
    trust: Span = (-1, 1)
    tension: Span = (-1, 1)
    connection: Span = (-1, 1)

    def fits(self, turn: PlannedTurn, before: Relationship) -> bool:
        after = turn.relationship_state
        values = (
            (self.claim, turn.belief_state.claim),
            (self.trust, after.trust - before.trust),
            (self.tension, after.tension - before.tension),
            (self.connection, after.connection - before.connection),
        )
        return turn.intent in self.intents and all(low <= value <= high for (low, high), value in values)


class Topic(Part):
    kind: Literal["intent", "want", "belief", "relationship"]
    wordings: Texts
    options: dict[str, Option] = Field(min_length=2, max_length=6)

    def answer(self, turn: PlannedTurn, before: Relationship) -> str | None:
        """None unless exactly one option is true."""
        true = [text for text, option in self.options.items() if option.fits(turn, before)]
        return true[0] if len(true) == 1 else None


def read_topics(folder: Path, bank: SocialBank) -> dict[str, Topic]:
    file = folder / "questions.yaml"
    topics: dict[str, Topic] = read_entries(file, Topic)
    for name, topic in topics.items():
        check_slots(topic.wordings, ["speaker"], f"{file}, {name}")
        for option in topic.options.values():
            check_intents(option.intents, bank.moves, f"{file}, {name}")
    return topics
