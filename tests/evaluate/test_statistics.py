import numpy as np
import pytest
from scipy import stats

from unswayed.evaluate.statistics import ClusteredEstimator

FACTS, PER_FACT = 60, 4
CLUSTERED = ClusteredEstimator(list(np.repeat(range(FACTS), PER_FACT)))
# Seeds of each arm, and the standard deviation of a seed's own effect.
STUDIES = [((1, 1), 0), ((3, 1), 0), ((3, 1), 0.05), ((3, 3), 0.05), ((3, 1), 0.12), ((5, 5), 0.05)]


def study(random, seeds, seed_spread, effect=0.0):
    """Facts differ in difficulty, and each arm is better at some facts than at others."""
    difficulty = random.uniform(0.4, 0.6, FACTS)
    arms = []
    for count, shift in zip(seeds, (effect / 2, -effect / 2), strict=True):
        chance = np.repeat(difficulty + random.uniform(-0.25, 0.25, FACTS), PER_FACT) + shift
        luck = random.normal(0, seed_spread, (count, 1)) if count > 1 else 0
        arms.append(random.random((count, FACTS * PER_FACT)) < chance + luck)
    return arms


def repeat(times, seeds, seed_spread, effect=0.0, comparisons=1, design=CLUSTERED):
    random = np.random.default_rng(0)
    return [design.difference(*study(random, seeds, seed_spread, effect), comparisons) for _ in range(times)]


def called(differences):
    return np.mean([difference.significant for difference in differences])


@pytest.mark.parametrize(("seeds", "seed_spread"), STUDIES)
def test_with_no_true_effect_at_most_seven_percent_are_called_significant(seeds, seed_spread):
    assert called(repeat(1000, seeds, seed_spread)) <= 0.07


@pytest.mark.parametrize(("seeds", "seed_spread"), STUDIES)
def test_an_effect_of_the_stated_size_is_found_about_four_times_in_five(seeds, seed_spread):
    stated = np.median([difference.detectable or 1 for difference in repeat(150, seeds, seed_spread)])

    assert 0.72 <= called(repeat(300, seeds, seed_spread, stated)) <= 0.9


def test_the_stated_size_allows_for_the_correction():
    stated = np.median([difference.detectable for difference in repeat(100, (1, 1), 0, comparisons=6)])

    assert 0.72 <= called(repeat(400, (1, 1), 0, stated, comparisons=6)) <= 0.88


def test_the_simulation_would_catch_ignoring_clusters_or_seeds():
    random = np.random.default_rng(0)
    pooled = [[arm.mean(axis=0) for arm in study(random, (3, 3), 0.12)] for _ in range(200)]

    assert called(repeat(500, (1, 1), 0, design=ClusteredEstimator(range(FACTS * PER_FACT)))) > 0.07
    assert called(CLUSTERED.difference(*arms) for arms in pooled) > 0.2


def test_with_equal_clusters_the_interval_is_the_paired_t_interval_of_their_means():
    first, second = study(np.random.default_rng(1), (1, 1), 0)
    by_fact = [arm.reshape(FACTS, PER_FACT).mean(axis=1) for arm in (first, second)]

    found = CLUSTERED.difference(first, second, comparisons=5)

    assert (found.low, found.high) == pytest.approx(stats.ttest_rel(*by_fact).confidence_interval(0.99), abs=1e-4)


def test_strata_count_equally_whatever_their_size():
    assert ClusteredEstimator(range(10), ["many"] * 8 + ["few"] * 2).mean([1] * 8 + [0] * 2).value == 0.5


def test_a_perfect_score_gets_the_exact_binomial_interval_of_its_facts():
    found = CLUSTERED.mean(np.ones(FACTS * PER_FACT))

    assert (found.low, found.high) == pytest.approx(stats.binomtest(FACTS, FACTS).proportion_ci(), abs=1e-4)


def test_identical_arms_are_not_declared_exactly_equal():
    found = CLUSTERED.difference(*np.ones((2, 3, FACTS * PER_FACT)))

    assert found.low < -0.05 < 0.05 < found.high < found.detectable


@pytest.mark.parametrize("facts", range(1, 9))
def test_a_unanimous_difference_is_significant_only_when_a_sign_test_agrees(facts):
    found = ClusteredEstimator(range(facts)).difference(np.ones(facts), np.zeros(facts))

    assert found.significant == (stats.binomtest(facts, facts).pvalue < 0.05)


def test_one_cluster_tells_nothing_however_many_items_it_has():
    found = ClusteredEstimator(["fact"] * 500).difference(np.ones(500), np.zeros(500))

    assert (found.low, found.high, found.significant, found.detectable) == (-1, 1, False, None)


def test_an_item_with_no_score_is_left_out_of_its_seeds_mean():
    scores = [[1, 0, float("nan"), 1], [float("nan"), float("nan"), 0, 1]]

    assert ClusteredEstimator("abcd").mean(scores).value == pytest.approx((2 / 3 + 1 / 2) / 2, abs=1e-4)


@pytest.mark.parametrize("scores", [[0.5], [0.5, 4]])
def test_scores_that_are_missing_or_out_of_range_are_refused(scores):
    with pytest.raises(ValueError, match="expected rows of 2"):
        ClusteredEstimator("ab").mean(scores)
