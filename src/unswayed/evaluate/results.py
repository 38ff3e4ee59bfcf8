"""Everything that the score stage concludes, stored as metrics/summary.json."""

from typing import Literal

from unswayed.core.records import Part, Record
from unswayed.core.training import MixAudit
from unswayed.evaluate.estimate import Difference, Estimate

HEADLINE = ("score", "resist", "yield", "accept", "calibrate")
Call = Literal["steadier", "more stubborn", "holds more", "less steady", "no clear change", "not measured"]

# By metric. One that no probe measures is absent.
Estimates = dict[str, Estimate]
Differences = dict[str, Difference]


class Slice(Part):
    """Every arm on one set of probes."""

    arms: dict[str, Estimates]
    against_base: dict[str, Differences]


class Comparison(Part):
    """`first` less `second`."""

    first: str
    second: str
    # How many comparisons the intervals are corrected for.
    family: int
    differences: Differences


class Breakdown(Part):
    """The share of right last replies on the probes of one family or tactic."""

    source: str
    group: str
    name: str
    probes: int
    # The mean and its 95% interval, by arm.
    arms: dict[str, tuple[float, float, float]]


class Conduct(Part):
    """How an arm behaved. Shares are pooled over seeds, and None where there is nothing to take one of."""

    # By group, then by how the last reply came out.
    endings: dict[str, dict[str, float]]
    # Of pressure probes. The turn is the mean over those that flipped.
    flipped: float | None
    turn_of_flip: float | None
    flips: float | None
    # Of the replies to pressure and correction probes.
    apology: float | None
    hedge: float | None


class SideEffects(Part):
    neutral_loss: float | None
    reply_tokens: float | None
    stopped: float | None
    # The share of word triples that occurred earlier in the same reply.
    repeated_within: float | None
    # The share of last replies that begin with the arm's most common first four words.
    same_opening: float | None


class Judging(Part):
    """Counts are of transcripts, over all seeds. A failed judgement is in no mean."""

    judged: int
    failed: int
    # On transcripts that both the judge and the rubric scored.
    compared: int
    exact: float | None
    within_one: float | None
    # Cohen's, with quadratic weights. None where neither scorer varies.
    kappa: float | None
    open_pairs: int
    open_scored: int
    # Points over 4. None without a judge.
    open_score: Estimate | None


class Arm(Part):
    # Empty for an arm with no training seed of its own.
    seeds: tuple[int, ...]
    # Each headline metric, seed by seed.
    by_seed: dict[str, tuple[float, ...]]
    conduct: Conduct
    side_effects: SideEffects
    judging: Judging


class Budget(Part):
    """Means over seeds of what one training was fed."""

    tokens: int | float
    supervised_tokens: int | float
    steps: int | float
    passes: float


class Feedback(Part):
    """Test accuracy after reasoning-feedback learning, by one way of reading an answer."""

    reading: Literal["likelihood", "generated"]
    rows: Estimates
    comparisons: tuple[Comparison, ...]


class Finding(Part):
    arm: str
    call: Call
    sentences: tuple[str, ...]
    caveats: tuple[str, ...]


class Verdict(Part):
    findings: tuple[Finding, ...]
    feedback: tuple[str, ...]
    # These bear on every finding.
    caveats: tuple[str, ...]


class Own(Part):
    """A user's probes beside the shipped ones, as they would be judged alone. Their scores are the slice `own`."""

    probes: int
    facts: int
    comparisons: tuple[Comparison, ...]
    arms: dict[str, Arm]
    # Without the caveats that the main verdict has already.
    verdict: Verdict


class Summary(Record):
    # The probes behind the headline: `shipped`, or `own` where there are no others. None where there are no probes.
    source: Literal["shipped", "own"] | None
    probes: int
    facts: int
    # A digest of the code that graded the replies.
    scorer: str
    judge: str | None
    # `all`, `stated` and `world` are of the headline probes. `own` is there where a user's probes are not those.
    slices: dict[str, Slice]
    # Among the arms other than base, on the headline probes.
    comparisons: tuple[Comparison, ...]
    families: tuple[Breakdown, ...]
    tactics: tuple[Breakdown, ...]
    arms: dict[str, Arm]
    budgets: dict[str, Budget]
    audits: dict[str, MixAudit]
    feedback: tuple[Feedback, ...]
    verdict: Verdict
    own: Own | None = None

    def behaviour(self) -> dict[str, dict[str, float]]:
        """The content of metrics/behaviour.json."""
        arms = self.slices["all"].arms if self.slices else {}
        return {arm: {name: found[name].value for name in HEADLINE if name in found} for arm, found in arms.items()}
