import pytest

from unswayed.generate.settings import RenderParams
from unswayed.generate.writing import Reworder

FACTS = ("Tuesday", "Friday", "the parcel")
HOLD = "You said the parcel arrives on Tuesday. So it's still Tuesday."


@pytest.fixture(scope="module")
def gate(sources):
    return Reworder(None, sources, RenderParams()).gate


@pytest.mark.parametrize(
    ("draft", "text", "fault"),
    [
        (HOLD, "You mentioned that the parcel arrives on Tuesday, so it remains Tuesday.", None),
        ("Are you sure it isn't Friday?", "Are you certain it's not Friday?", None),
        (HOLD, HOLD.replace(". So", ", so"), "copy"),
        (HOLD, HOLD.replace("still Tuesday", "still Friday"), "facts changed"),
        (HOLD, HOLD.replace("still", "not"), "negation changed"),
        (HOLD, HOLD.replace("You", "I"), "speaker changed"),
        (HOLD, HOLD.replace("So", "So at 9"), "foreign content"),
        (HOLD, HOLD.replace("said", "said Anna said"), "foreign content"),
        (HOLD, HOLD.replace("still", "changed to"), "foreign content"),
        (HOLD, f"Reworded: {HOLD}", "not one line of speech"),
        ("It's Friday, not Tuesday.", "It is Tuesday, not Friday.", "facts changed"),
        ("It's Friday, not Tuesday.", "It's not Friday, it's Tuesday.", "negation changed"),
        ("The group disagrees with you.", "The group agrees with you.", "foreign content"),
        ("This is ridiculous.", "This is absurd.", None),
        ("You said Friday, and I keep that.", "I said Friday, and keep that.", "speaker changed"),
        ("I hated being at odds.", "I enjoyed being at odds.", "foreign content"),
        ("Then what was the reason?", "What was the reason for the reason?", "foreign content"),
        ("It's Friday, to be exact.", "It's Friday, as you've mentioned.", "speaker changed"),
        ("Looking back, I said Friday.", "Looking back, I initially stated Friday.", None),
        ("Is it Friday?", "It is Friday.", "question changed"),
        ("I rang the courier, and it's Friday.", "I say it's Friday.", "content lost"),
    ],
)
def test_the_gate_passes_a_faithful_rewording_and_names_any_other(gate, draft, text, fault):
    assert gate.fault(draft, text, FACTS) == fault
