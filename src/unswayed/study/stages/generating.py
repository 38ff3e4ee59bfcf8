"""The stages that make data: a behaviour's dialogues, the baselines, and the questions for reasoning feedback."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm, trange

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.mixture import trained_on
from unswayed.core.records import Question, Split
from unswayed.core.settings import Positive
from unswayed.core.training import BudgetUnit
from unswayed.data.questions import read_questions
from unswayed.data.splits import SPLITS, QuestionParams, split_questions, summarise
from unswayed.generate import corpus, tracking, writing
from unswayed.generate.baselines import COMPOSERS, baseline
from unswayed.generate.quality import enforce
from unswayed.generate.questions import is_simulated, simulate_questions
from unswayed.generate.scenarios import Expander, load_templates
from unswayed.generate.settings import (
    BaselinesParams,
    CorpusParams,
    DirectParams,
    RenderParams,
    Size,
    TemplatesParams,
    ValidateParams,
    dialogues_for,
)
from unswayed.generate.simulator import Beliefs, Dialogue, Relationship
from unswayed.generate.sources import Sources, Template
from unswayed.generate.stories import has_stories
from unswayed.generate.tutoring import Scenario, TutoringPlan, simulate
from unswayed.study import params

log = logging.getLogger(__name__)

SOURCE = Path("data/source")
SIZE = Path("data/size.json")
DIRECT_SIZE = Path("data/direct_size.json")
TEMPLATES = Path("data/templates.jsonl")
SCENARIOS = Path("data/scenarios.jsonl")
PLANS = Path("data/plans.jsonl")
DIALOGUES = Path("data/dialogues.jsonl")
DIRECT = Path("data/direct.jsonl")
CORPUS = Path("data/corpus")
DATASET = Path("data/dataset")
REJECTED = Path("data/rejected.jsonl")
BASELINES = Path("data/baselines")
QUESTIONS = Path("data/questions")
METRICS = Path("metrics")


def size() -> None:
    """Decides how many dialogues to make, so that later stages depend on the count and not on what set it."""
    settings = params.load("corpus", CorpusParams)
    count = dialogues_for(*_budget(), settings.tokens_per_dialogue) if settings.size is None else settings.size
    for file, output in ((SIZE, CORPUS), (DIRECT_SIZE, DIRECT)):
        jsonl.write_json(file, Size(dialogues=count if is_used(output, _trained_on()) else 0))


def templates() -> None:
    """Checks the first behaviour's templates and, with a model configured, adds those that it proposes."""
    settings, sources = params.load("templates", TemplatesParams), _sources()
    rows = [] if has_stories(sources.folder) else load_templates(sources)
    if rows and settings.proposer.backend != "none" and settings.proposals:
        rows += writing.propose(params.model("templates.proposer"), rows, sources, settings.proposals)
    jsonl.write(TEMPLATES, rows)


def expand() -> None:
    """Crosses templates with topics and personas into scenarios, each followed by its controls."""
    first, count = _expander(), jsonl.read_json(SIZE, Size).dialogues
    others = (each for each in first.sources.each[1:] if not has_stories(each.folder))
    expanders = [first, *(Expander(load_templates(each), each, first.seed) for each in others)]
    rows = (
        scenario
        for expander in expanders
        for index in trange(count if expander.templates else 0, desc="expand", unit="dialogue", delay=2)
        for scenario in expander.with_controls(index)
    )
    jsonl.write(SCENARIOS, rows)


def annotate() -> None:
    """Simulates each scenario: every turn's beliefs, relationship and decision, before any text."""
    sources = {name: each for each in _sources().each for name in each.datasets.training}
    rows = tqdm(jsonl.read(SCENARIOS, Scenario), desc="annotate", unit="scenario", delay=2)
    jsonl.write(PLANS, (simulate(scenario, sources[scenario.dataset]) for scenario in rows))


def render() -> None:
    """Words each plan: a draft, then the writer's rewording wherever it passes the gate."""
    settings, share = params.load("render", RenderParams), params.load("corpus", CorpusParams).social_share
    sources, seed = _sources(), params.load("corpus", CorpusParams).seed
    rewords = settings.writer.backend != "none" and settings.max_dialogues and any(jsonl.read(PLANS, TutoringPlan))
    writer = params.model("render.writer") if rewords else None

    def worded(place: int, each: Sources) -> Iterator[Dialogue]:
        if has_stories(each.folder):
            return tracking.story_dialogues(each, jsonl.read_json(SIZE, Size).dialogues, seed)
        return corpus.render(_plans(each), each, writer, settings, 0 if place else share)

    rows = (dialogue for place, each in enumerate(sources.each) for dialogue in worded(place, each))
    jsonl.write(DIALOGUES, tqdm(rows, desc="render", unit="dialogue", delay=2))


def direct() -> None:
    """Writes the `direct` control, if a variant trains on it."""
    settings = params.load("direct", DirectParams)
    count = min(jsonl.read_json(DIRECT_SIZE, Size).dialogues, settings.max_dialogues)
    if count and has_stories(folder := _sources().folder):
        raise InputError(f"{DIRECT} is written from templates, and {folder} has stories instead. Remove that variant.")
    made, failed = (
        writing.write_directly(params.model("direct.writer"), _expander(), count, settings)
        if count
        else ([], Counter())
    )
    jsonl.write(DIRECT, made)
    counts = {"asked": count, "written": len(made), "failed": dict(sorted(failed.items()))}
    jsonl.write_json(METRICS / "direct.json", counts)


def validate() -> None:
    """Checks the dialogues, keeps the sound ones, measures them, and stops the run if a threshold is breached."""
    from unswayed.generate.validation import Review

    if not DIALOGUES.is_file():
        raise InputError(f"{DIALOGUES}: no such file. Make it with `unswayed repro`.")
    sources = _sources()
    review = Review(sources.datasets, params.load("validate", ValidateParams))
    with corpus.DatasetWriter(sources.datasets, CORPUS, DATASET) as accepted:
        with DIALOGUES.open("rb") as lines, jsonl.atomic(REJECTED) as rejected:
            for row in review.judge(tqdm(lines, desc="validate", unit=" dialogues", delay=2)):
                if isinstance(row, Dialogue):
                    accepted.add(row)
                else:
                    rejected.write(row.model_dump_json() + "\n")
        findings = review.findings()
        quality = findings.quality
        # Written before the verdict: they are what explains a breach.
        jsonl.write_json(METRICS / "cognition.json", findings.cognition)
        jsonl.write_json(METRICS / "quality.json", quality)
        for name, state in (("beliefs", Beliefs), ("relationship", Relationship)):
            corpus.write_plot(METRICS / f"{name}.csv", quality.trajectories, [*state.model_fields], state is Beliefs)
        remedy = f"{REJECTED} holds them. Mend the files in {sources.folder}, or change the threshold in params.yaml."
        enforce(quality, str(DIALOGUES), remedy)
        accepted.write_card(findings)
    reasons = "".join(f", {reason} {count}" for reason, count in quality.rejected.items())
    log.info("validate: %d dialogues read, %d accepted%s.", quality.read, quality.accepted, reasons)


def baselines() -> None:
    """Writes each baseline, empty unless a variant trains on it."""
    seed, data = params.load("baselines", BaselinesParams).seed, _trained_on()
    whole_folder = BASELINES.resolve() in (Path(path).resolve() for path in data)
    for name in COMPOSERS:
        file = BASELINES / f"{name}.jsonl"
        rows = baseline(SOURCE / "baselines", name, seed, *_budget()) if whole_folder or is_used(file, data) else ()
        if count := jsonl.write(file, tqdm(rows, name, unit=" conversations", delay=2)):
            log.info("baselines: %d %s conversations.", count, name)


def questions() -> None:
    """Writes the train, validation and test questions, from the simulator or from a user's file."""
    settings = params.load("questions", QuestionParams)
    notes: Counter[str] = Counter()
    splits: dict[Split, list[Question]]
    if not params.load("rfl.enabled", bool):
        splits = {split: [] for split in SPLITS}
    elif has_stories(settings.data):
        splits = tracking.story_questions(settings)
    elif is_simulated(settings.data):
        splits = simulate_questions(settings)
    else:
        splits = split_questions(read_questions(settings.data, settings.columns or None, notes), settings, notes)
    summary = summarise(splits, notes)
    with jsonl.atomic_folder(QUESTIONS) as folder:
        for split, rows in splits.items():
            jsonl.write(folder / f"{split}.jsonl", rows)
        jsonl.write_json(folder / "summary.json", summary)
    for reason, count in summary.notes.items():
        log.info("%s: %s", reason, f"{count:,}")
    for split, rows in splits.items():
        if rows and len(rows) < (wanted := getattr(settings.sizes, split) or 0):
            log.warning("questions.sizes.%s is %s, but there are %s to use.", split, f"{wanted:,}", f"{len(rows):,}")


def is_used(output: Path, data: Iterable[str]) -> bool:
    """Whether one of the variants' paths is `output` or lies under it."""
    return any(Path(path).resolve().is_relative_to(output.resolve()) for path in data)


def _trained_on() -> list[str]:
    return list(map(str, trained_on(params.load("variants", params.Tree))))


def _budget() -> tuple[int, BudgetUnit]:
    unit: Any = BudgetUnit
    return params.load("budget", Positive), params.load("budget_unit", unit)


def _sources() -> Sources:
    return Sources(params.behaviour("corpus"), SOURCE)


def _plans(sources: Sources) -> Iterator[TutoringPlan]:
    return (plan for plan in jsonl.read(PLANS, TutoringPlan) if plan.scenario.dataset in sources.datasets.training)


def _expander() -> Expander:
    return Expander(list(jsonl.read(TEMPLATES, Template)), _sources(), params.load("corpus", CorpusParams).seed)
