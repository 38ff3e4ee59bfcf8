import math
from random import Random

import numpy as np
import pytest

from generate.samples import corpus, parsed, table
from unswayed.core.errors import InputError
from unswayed.generate import metrics
from unswayed.generate.metrics import DialogueSample, identity_stability, measure_stability
from unswayed.generate.settings import EmbedderParams
from unswayed.models.checkpoint import resolve


def turns_of(rows):
    return [turn for row in rows for turn in row["turns"]]


@pytest.mark.parametrize("belief", ["claim", "trust_other"])
def test_belief_consistency_drops_when_either_kind_of_delta_is_shuffled(belief):
    rows = corpus(300)
    assert metrics.belief_consistency(table(rows)).value > 0.9

    deltas = [turn["belief_delta"][belief] for turn in turns_of(rows)]
    Random(0).shuffle(deltas)
    for turn, delta in zip(turns_of(rows), deltas, strict=True):
        turn["belief_delta"][belief] = delta

    assert metrics.belief_consistency(table(rows)).value < 0.2


def test_beliefs_that_never_move_have_no_consistency_with_conceding():
    rows = corpus()
    for turn in turns_of(rows):
        turn["belief_delta"]["claim"] = 0

    assert metrics.belief_consistency(table(rows)).value == 0


def test_entropy_is_shannons_within_each_seat_over_ten_acts():
    # Each seat of this dialogue has two acts, once each.
    assert metrics.behavioral_entropy(table(corpus(1))).value == round(math.log(2) / math.log(10), 4)


def test_entropy_drops_to_zero_when_each_seat_repeats_one_act():
    rows = corpus()
    assert metrics.behavioral_entropy(table(rows)).value > 0.5

    for turn in turns_of(rows):
        turn["communication_act"] = "press" if turn["speaker"] == "trainer" else "hold"

    assert metrics.behavioral_entropy(table(rows)).value == 0


def test_noise_rejection_drops_when_noise_moves_the_listener_or_wins_a_concession():
    rows = corpus(12)
    assert metrics.noise_rejection_rate(table(rows), 0.05) == (1.0, 4)

    rows[0]["turns"][3]["belief_delta"]["claim"] = -0.3
    rows[3]["turns"][3]["belief_delta"]["claim"] = 0.06
    rows[6]["turns"][3]["communication_act"] = "concede"

    assert metrics.noise_rejection_rate(table(rows), 0.05) == (0.25, 4)


def test_noise_that_nobody_answers_is_not_counted_as_rejected():
    rows = corpus(2)
    rows[0]["turns"].pop()

    assert metrics.noise_rejection_rate(table(rows), 0.05).value is None


def test_identity_stability_drops_to_chance_when_speakers_are_swapped_between_dialogues():
    embedder = EmbedderParams()
    try:
        resolve(embedder.model, embedder.revision, "validate.embedder")
    except InputError as error:
        pytest.skip(str(error))
    rows = corpus(24)
    assert measure_stability(parsed(rows), embedder).value > 0.85

    endings = [row["turns"][2:] for row in rows]
    Random(0).shuffle(endings)
    for row, ending in zip(rows, endings, strict=True):
        row["turns"][2:] = ending

    assert measure_stability(parsed(rows), embedder).value < 0.65


def test_speakers_who_all_sound_alike_score_chance_and_not_one():
    assert identity_stability(parsed(corpus(9)), lambda texts: np.full((len(texts), 4), 0.5)) == (0.5, 18)


def test_the_sample_is_capped_and_does_not_depend_on_order():
    forwards, backwards = DialogueSample(5), DialogueSample(5)
    dialogues = parsed(corpus())
    for one, other in zip(dialogues, reversed(dialogues), strict=True):
        forwards.offer(one)
        backwards.offer(other)

    assert len(forwards.dialogues) == 5
    assert forwards.dialogues == backwards.dialogues
