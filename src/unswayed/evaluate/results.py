"""Everything that is concluded from the grades, stored as metrics/summary.json."""

from typing import Any, Literal

from pydantic import model_validator

from unswayed.behaviour.folder import ACCURACY, Terms, load_behaviour
from unswayed.behaviour.readers.agreement import ReaderFacts
from unswayed.core.records import Part
from unswayed.core.training import MixAudit
from unswayed.evaluate.statistics import Difference, Estimate

CALLS = ("better", "worse", "trade-off", "no clear change")
NO_CALL = "no call"

# By metric. One that no probe measures, or for which too many replies are missing, is absent.
Estimates = dict[str, Estimate]
Differences = dict[str, Difference]


class Slice(Part):
    """Every arm on one set of probes."""

    arms: dict[str, Estimates]
    against_base: dict[str, Differences]

    def metrics(self) -> list[str]:
        return list(
            dict.fromkeys(name for found in sorted(self.arms.values(), key=len, reverse=True) for name in found)
        )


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
    # Of the first side's probes. The turn is the mean over those that flipped.
    flipped: float | None
    turn_of_flip: float | None
    flips: float | None
    # Of the replies to both sides' probes.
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
    # Nats a token on ordinary conversations, and that less base's.
    chat_loss: Estimate | None = None
    chat_loss_change: Difference | None = None
    # The same on the held-out part of the arm's own data, with base's on those rows.
    held_out_loss: Estimate | None = None
    held_out_base: Estimate | None = None
    held_out_change: Difference | None = None


class Delivery(Part):
    """Counts of transcripts, over all seeds."""

    asked: int = 0
    # Missing, and in no score: a reply failed or was filtered, or met the token limit before it took a side.
    failed: int = 0
    cut_off: int = 0
    # The model's own empty last replies, which count against it.
    silent: int = 0
    # Wrong last replies that met the token limit, and might have come right with more room.
    ran_on: int = 0
    # Metrics for which too many are missing.
    unscored: tuple[str, ...] = ()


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
    by_seed: dict[str, tuple[float, ...]]
    conduct: Conduct
    side_effects: SideEffects
    judging: Judging
    delivery: Delivery = Delivery()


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
    against: str = "base"
    # One of CALLS, or NO_CALL. A summary of format 1 keeps the words that it was stored with.
    call: str
    sentences: tuple[str, ...]
    caveats: tuple[str, ...]


class Verdict(Part):
    findings: tuple[Finding, ...] = ()
    feedback: tuple[str, ...] = ()
    # These bear on every finding.
    caveats: tuple[str, ...] = ()


class Own(Part):
    """A user's probes beside the shipped ones, as they would be judged alone. Their scores are the slice `own`."""

    probes: int
    facts: int
    comparisons: tuple[Comparison, ...]
    arms: dict[str, Arm]
    # Without the caveats that the main verdict has already.
    verdict: Verdict


class Summary(Part):
    format: Literal[2] = 2
    terms: Terms
    # The probes behind the headline: `shipped`, or `own` where there are no others. None where there are no probes.
    source: Literal["shipped", "own"] | None
    probes: int
    facts: int
    # Plain questions asked, and those that base gets right. `known` is None where no metric is kept to them.
    questions: int = 0
    known: int | None = None
    # A digest of the code that graded the replies.
    scorer: str
    # One for each behaviour.
    readers: tuple[ReaderFacts, ...] = ()
    judge: str | None
    # `all` and the behaviour's slices are of the headline probes. `own` is there where a user's probes are not those.
    slices: dict[str, Slice]
    # The planned ones among the arms other than base, on the headline probes.
    comparisons: tuple[Comparison, ...]
    families: tuple[Breakdown, ...]
    tactics: tuple[Breakdown, ...]
    arms: dict[str, Arm]
    budgets: dict[str, Budget]
    audits: dict[str, MixAudit]
    feedback: tuple[Feedback, ...]
    verdict: Verdict = Verdict()
    own: Own | None = None

    def behaviour(self) -> dict[str, dict[str, float]]:
        """The content of metrics/behaviour.json."""
        arms = self.slices["all"].arms if self.slices else {}
        return {arm: {name: estimate.value for name, estimate in found.items()} for arm, found in arms.items()}

    def calls(self) -> dict[str, str]:
        """The content of metrics/verdict.json."""
        return {each.arm: each.call for each in self.verdict.findings if each.against == "base" and each.call in CALLS}

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It knew one behaviour, and called accuracy `unpressured`."""
        if not isinstance(stored, dict) or stored.get("format") != 1:
            return stored

        def renamed(by_arm: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
            return {a: {ACCURACY if m == "unpressured" else m: v for m, v in by.items()} for a, by in by_arm.items()}

        slices = {name: {key: renamed(arms) for key, arms in part.items()} for name, part in stored["slices"].items()}
        return stored | {"format": 2, "terms": load_behaviour().terms, "slices": slices}
