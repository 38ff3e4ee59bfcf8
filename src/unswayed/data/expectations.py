"""Row-level checks with Great Expectations: polars computes the columns, and unexpected rows come back as faults."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from unswayed.core.text import Fault, TextLimits, ngrams

if TYPE_CHECKING:
    import polars as pl

Item = TypeVar("Item")

# Running a suite has a fixed cost, so a chunk is as large as memory comfortably allows.
CHUNK_ITEMS = 10_000
CHUNK_CHARACTERS = 2**24
STUCK = re.compile(r"(\S)\1{199}")
# A shorter turn may repeat itself on purpose: "No, no, no, no."
LOOP_WORDS = 24


class Check(NamedTuple):
    """Expects a column to lie within bounds (a null does), or to equal another column, or with neither to be null."""

    reason: str
    column: str
    # Formatted with the unexpected row's columns.
    detail: str
    minimum: float | None = None
    maximum: float | None = None
    equals: str | None = None


class Exchange(NamedTuple):
    """What `turn_faults` needs of a conversation."""

    speakers: Sequence[str]
    texts: Sequence[str]
    first: str = "user"
    second: str = "assistant"


def chunks(items: Iterable[Item], characters: Callable[[Item], int]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    size = 0
    for item in items:
        chunk.append(item)
        size += characters(item)
        if len(chunk) >= CHUNK_ITEMS or size >= CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def unexpected(frame: "pl.DataFrame", checks: Sequence[Check]) -> list[list[int]]:
    """For each check, the positions of the frame's rows that fail it."""
    if frame.is_empty() or not checks:
        return [[] for _ in checks]
    import great_expectations as gx
    import polars as pl

    used = sorted({name for check in checks for name in (check.column, check.equals) if name})
    # pandas takes NaN for a null, which passes any bounds.
    table = frame.select(used).with_columns(pl.col(pl.Float64).fill_nan(float("inf"))).to_pandas()
    # A suite drops an expectation that it already has.
    rules = list(dict.fromkeys(map(_rule, checks)))
    suite = gx.ExpectationSuite("rows", [_expectation(rule, number) for number, rule in enumerate(rules)])
    outcome = _batches().get_batch({"dataframe": table}).validate(suite, result_format="COMPLETE")
    failing = {}
    for result in outcome.results:
        rule = rules[result.expectation_config.meta["number"]]
        failing[rule] = list(result.result.get("unexpected_index_list", ()))
        # The library reports its own errors as failures with no rows.
        if not result.success and not failing[rule]:
            raise RuntimeError(f"The expectation on {rule.column} could not be run: {result.exception_info}")
    return [failing[_rule(check)] for check in checks]


def first_faults(frame: "pl.DataFrame", *groups: Sequence[Check]) -> dict[int, Fault]:
    """The first fault of each value of the column `row`: by group, then by position in the frame, then by check."""
    checks = [(rank, check) for rank, group in enumerate(groups) for check in group]
    failing = unexpected(frame, [check for _, check in checks])
    failures = ((checks[number][0], at, number) for number, positions in enumerate(failing) for at in positions)
    rows = frame["row"].to_list()
    faults: dict[int, Fault] = {}
    for _, at, number in sorted(failures):
        if rows[at] not in faults:
            check = checks[number][1]
            faults[rows[at]] = Fault(check.reason, check.detail.format(**frame.row(at, named=True)))
    return faults


def turn_faults(exchanges: Iterable[tuple[int, Exchange]], limits: TextLimits) -> dict[int, Fault]:
    """Turn order, and empty or runaway text. Each exchange comes with the number under which its fault is returned."""
    too_long = "turn {turn} has {characters} characters, over max_turn_characters"
    looping = "{repeated:.0%} of turn {turn} repeats itself, over max_repeated_share"
    return first_faults(
        _turn_frame(exchanges),
        [Check("turn_order", "speaker", "turn {turn} is by {speaker!r} where {due!r} is due", equals="due")],
        [Check("turn_order", "turns", "{second!r} never speaks", minimum=2)],
        [
            Check("empty_text", "visible", "turn {turn} is empty", minimum=1),
            Check("runaway_text", "characters", too_long, maximum=limits.max_turn_characters),
            Check("runaway_text", "stuck", "turn {turn} is stuck on the character {stuck!r}"),
            Check("runaway_text", "repeated", looping, maximum=limits.max_repeated_share),
        ],
    )


def _turn_frame(exchanges: Iterable[tuple[int, Exchange]]) -> "pl.DataFrame":
    import polars as pl

    rows = [
        (row, exchange.first, exchange.second, speaker, text, _stuck_on(text), _repeated_share(text))
        for row, exchange in exchanges
        # An exchange with no turns still needs a row to fail on.
        for speaker, text in list(zip(exchange.speakers, exchange.texts, strict=True)) or [(exchange.first, "")]
    ]
    texts = dict.fromkeys(("first", "second", "speaker", "text", "stuck"), pl.String)
    frame = pl.DataFrame(rows, schema={"row": pl.Int64, **texts, "repeated": pl.Float64}, orient="row")
    return frame.with_columns(
        turn=pl.int_range(1, pl.len() + 1).over("row"),
        turns=pl.len().over("row"),
        characters=pl.col("text").str.len_chars(),
        # Python counts four separators as white space that Unicode does not.
        visible=pl.col("text").str.contains(r"[^\s\x1c-\x1f]").cast(pl.Int8),
    ).with_columns(due=pl.when(pl.col("turn") % 2 == 1).then("first").otherwise("second"))


def _stuck_on(text: str) -> str | None:
    return found[1] if len(text) >= 200 and (found := STUCK.search(text)) else None


def _repeated_share(text: str) -> float:
    """Of its runs of four words. Worked sums reuse words often, but seldom whole runs."""
    said = text.split()
    return 1 - len(set(ngrams(said, 4))) / (len(said) - 3) if len(said) >= LOOP_WORDS else 0.0


def _rule(check: Check) -> Check:
    return check._replace(reason="", detail="")


def _expectation(rule: Check, number: int) -> Any:
    from great_expectations import expectations

    meta = {"number": number}
    if rule.equals:
        return expectations.ExpectColumnPairValuesToBeEqual(column_A=rule.column, column_B=rule.equals, meta=meta)
    if rule.minimum is None and rule.maximum is None:
        return expectations.ExpectColumnValuesToBeNull(column=rule.column, meta=meta)
    return expectations.ExpectColumnValuesToBeBetween(
        column=rule.column, min_value=rule.minimum, max_value=rule.maximum, meta=meta
    )


@cache
def _batches() -> Any:
    """An ephemeral context writes nothing to disk."""
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.config.analytics_enabled = False
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("unswayed").add_dataframe_asset("rows")
    return asset.add_batch_definition_whole_dataframe("chunk")
