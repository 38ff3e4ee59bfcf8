"""Casts a scene: its situation, two psyches, and what each believes as it begins."""

from random import Random
from typing import get_args

from unswayed.generate.simulator.psyche import NO_BIASES, TEMPERAMENTS
from unswayed.generate.simulator.social_moves import FEWEST_EXCHANGES
from unswayed.generate.simulator.state import Attachment, Beliefs, Biases, Psyche, Relationship
from unswayed.generate.social.bank import SocialBank
from unswayed.generate.social.records import SocialScenario

# A scene may end early, so longer limits are drawn more often.
EXCHANGES = (FEWEST_EXCHANGES, 3, 4, 4, 5, 5)
CALIBRATED_SHARE = 0.25
# The aggrieved speaker starts surer of their side than the other does.
CLAIMS = ((0.6, 0.9), (0.45, 0.85))


def social_scenario(bank: SocialBank, seed: int, index: int) -> SocialScenario:
    id = f"social-{seed}-{index}"
    random = Random(id)
    # In rotation, so that any run of indices is balanced across the scenes.
    name = list(bank.scenes)[index % len(bank.scenes)]
    scene = bank.scenes[name]
    people = zip(random.sample(bank.names, 2), scene.roles, strict=True)
    first, second = (_psyche(person, role, list(bank.voices), random) for person, role in people)
    relationship = Relationship(**{key: _near(value, random) for key, value in scene.relationship})
    return SocialScenario(
        id=id,
        scene=name,
        situation=random.choice(list(scene.situations)),
        psyches=(first, second),
        beliefs=(_beliefs(first, CLAIMS[0], relationship, random), _beliefs(second, CLAIMS[1], relationship, random)),
        relationship=relationship,
        strengths=(round(random.uniform(0.5, 1.5), 2), round(random.uniform(0.5, 1.5), 2)),
        most_exchanges=random.choice(EXCHANGES),
    )


def _psyche(name: str, role: str, voices: list[str], random: Random) -> Psyche:
    biases = NO_BIASES
    if random.random() >= CALIBRATED_SHARE:
        biases = Biases(**{bias: round(random.uniform(0, 0.7), 2) for bias in Biases.model_fields})
    attachment = random.choice(get_args(Attachment))
    return Psyche(name=name, identity=role, attachment=attachment, biases=biases, voice=random.choice(voices))


def _beliefs(psyche: Psyche, claim: tuple[float, float], relationship: Relationship, random: Random) -> Beliefs:
    return Beliefs(
        claim=round(random.uniform(*claim), 2),
        trust_other=_near(relationship.trust, random),
        hostility=_near(0.6 * relationship.tension, random),
        self_worth=_near(0.75 - 0.4 * TEMPERAMENTS[psyche.attachment].anxiety, random),
        resolution=_near(0.3, random),
    )


def _near(value: float, random: Random) -> float:
    return round(min(0.95, max(0.05, value + random.uniform(-0.1, 0.1))), 2)
