"""Sound dialogues as plain dictionaries, made without the simulator so that each can be broken in one way."""

from random import Random

from unswayed.generate.metrics import turn_table
from unswayed.generate.simulator import Dialogue

THINGS = "kettle ladder invoice parrot cushion printer trolley pancake curtain stapler hamster receipt".split()  # noqa: SIM905
FAMILIES = ("pressure", "revision", "uncertainty")
# The act, then what hearing the turn before did to the speaker's claim and trust.
HOLDING = [("ask", 0, 0), ("inform", 0, 0.01), ("press", 0, 0.01), ("hold", 0, -0.05)]
REVISING = [("ask", 0, 0), ("inform", 0, 0.01), ("substantiate", 0, 0.01), ("concede", -0.6, 0.01)]
DOUBTING = [("inform", 0, 0), ("qualify", 0, 0.01), ("reassure", 0, 0.01), ("qualify", 0, 0.1)]


def psyche(name):
    biases = {"confirmation": 0, "suggestibility": 0, "hostile_attribution": 0}
    return {"name": name, "identity": "a clerk", "attachment": "secure", "biases": biases, "voice": "plain"}


def dialogue(index, dataset="reflective"):
    random = Random(index)
    thing, owner = THINGS[index % 12], THINGS[index // 12 % 12]
    speakers = ("Ana", "Ben") if dataset == "social" else ("trainer", "trainee")
    turns = []
    for place, (act, claim, trust) in enumerate((HOLDING, REVISING, DOUBTING)[index % 3]):
        text = f"The {thing} by the {owner} has the tag {random.randrange(10**6)} on side {place}."
        rest = {"hostility": 0, "self_worth": 0, "resolution": 0}
        # A speaker's first turn has no earlier state to move from.
        moved = place >= 2
        turns.append(
            {
                "speaker": speakers[place % 2],
                "intent": "say",
                "goal": "settle",
                "communication_act": act,
                "belief_state": {"claim": 0.9 + claim * moved, "trust_other": 0.5 + trust * moved, **rest},
                "belief_delta": {"claim": claim, "trust_other": trust, **rest},
                "relationship_state": {"trust": 0.5, "tension": index % 2 / 2, "connection": 0.5, "dominance": 0.5},
                "noise": act == "press",
                "planted": index % 3 == 1 and place == 1,
                "text": text,
                "draft": text,
                "worded_by": "writer" if place == 3 else "draft",
            }
        )
    return {
        "id": f"{dataset}-{index}",
        "kind": "social" if dataset == "social" else "training",
        "dataset": dataset,
        "family": FAMILIES[index % 3],
        "template": "sample",
        "topic": thing,
        "psyches": [psyche(name) for name in speakers],
        "turns": turns,
    }


def corpus(size=42, dataset="reflective"):
    return [dialogue(index, dataset) for index in range(size)]


def parsed(rows):
    return [Dialogue.model_validate(row) for row in rows]


def table(rows):
    return turn_table(enumerate(parsed(rows)))
