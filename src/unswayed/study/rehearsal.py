"""Bounds each stage's calls by running its own code against a model that counts requests and fails them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from unswayed.behaviour.stance import rubric
from unswayed.core import settings as params
from unswayed.core.records import Probe, ProbeReply, Question, Transcript
from unswayed.evaluate.judge import judge
from unswayed.generate import direct, proposals
from unswayed.generate.rendering import draft_groups
from unswayed.generate.rewording import Reworder
from unswayed.generate.scenarios import Expander
from unswayed.generate.settings import CorpusParams, DirectParams, RenderParams
from unswayed.generate.simulator.tutoring import simulate
from unswayed.generate.situations import load_situations, load_templates
from unswayed.generate.sizing import CORPUS, DIRECT
from unswayed.generate.social.scenes import load_social
from unswayed.generate.sources import read_prompt
from unswayed.generate.templates import Template
from unswayed.generate.wording import Wording
from unswayed.models.interface import Reply, Request
from unswayed.models.wire import most_prompt_tokens
from unswayed.study.settings import Tree
from unswayed.study.steady import dialogue_count
from unswayed.train.recipes.feedback import teacher, wording
from unswayed.train.recipes.feedback.params import FeedbackParams

SOURCE = Path("data/source")
# The opening and a template's four steps at most, each with its reply.
MOST_TURNS = 10
# A proposed template is one reply of the proposer, so it has no more tokens than that.
PROPOSAL_TOKENS = 300
BYTES_A_TOKEN = 4


@dataclass
class Tally:
    name: str = "tally"
    # The most prompt tokens and reply tokens of each call.
    calls: list[tuple[int, int]] = field(default_factory=list)

    def complete(self, requests: Sequence[Request], progress: str | None = None) -> list[Reply]:
        self.calls += [(most_prompt_tokens(request), request.max_tokens) for request in requests]
        return [Reply("", "refused", 0, 0)] * len(requests)


def proposing(tree: Tree) -> Tally:
    tally, prompt = Tally(), read_prompt(SOURCE / "prompts/writer_templates.yaml", proposals.SLOTS)
    count = params.pick(tree, "templates.proposals", params.Count)
    proposals.propose(tally, prompt, _templates(), load_situations(SOURCE / "situations"), count)
    return tally


def rewording(tree: Tree, proposed: bool) -> Tally:
    """`proposed` says that templates not yet seen will join the written ones."""
    settings, corpus = params.pick(tree, "render", RenderParams), params.pick(tree, "corpus", CorpusParams)
    count = min(dialogue_count(CORPUS, tree), settings.max_dialogues)
    expander = Expander(_templates(), SOURCE, corpus.seed)
    plans = (simulate(expander.scenario(index), expander.situations.moves) for index in range(count))
    social = load_social(SOURCE / "social") if corpus.social_share else None
    drafts = [group.lead for group in draft_groups(plans, Wording(SOURCE / "wording"), social, corpus.social_share)]
    tally = Tally()
    reworder = Reworder(tally, SOURCE / "prompts/writer_lines.yaml", settings.max_words, settings.retries)
    # One at a time: the stage shares equal lines only within a batch.
    for draft in drafts:
        reworder.reword([draft])
    if proposed and tally.calls:
        turns = sum(max(MOST_TURNS, len(draft.dialogue.turns)) for draft in drafts)
        tally.calls = [max(tally.calls)] * (turns * (settings.retries + 1))
    return tally


def writing_directly(tree: Tree, proposed: bool) -> Tally:
    settings, templates = params.pick(tree, "direct", DirectParams), _templates()
    expander = Expander(templates, SOURCE, params.pick(tree, "corpus", CorpusParams).seed)
    prompt, by_id = read_prompt(SOURCE / "prompts/writer_direct.yaml", direct.SLOTS), {t.id: t for t in templates}
    count = min(dialogue_count(DIRECT, tree), settings.max_dialogues)
    prompts = [direct.describe(prompt, expander.scenario(index), by_id) for index in range(count)]
    tally = Tally()
    direct.expand_directly(tally, prompts, settings.max_tokens, settings.retries)
    if proposed:
        tally.calls = [(asked + PROPOSAL_TOKENS, reply) for asked, reply in tally.calls]
    return tally


def teaching(tree: Tree, questions: Sequence[Question]) -> Tally:
    """One round, as if the student got the longest questions wrong."""
    settings = params.pick(tree, "rfl.feedback", FeedbackParams)
    errors = [teacher.Error(item, max(item.options, key=_size)) for item in questions]
    errors.sort(key=lambda error: -_size(wording.show(error.item) + error.wrong_answer + error.item.answer))
    tally, prompt = Tally(), teacher.read_prompt(SOURCE / "prompts/teacher.yaml")
    teacher.review(tally, errors[: settings.max_errors], prompt, settings, 1)
    return tally


def judging(tree: Tree, probes: Sequence[Probe]) -> Tally:
    """Every arm, as if each of its replies filled probe.max_tokens."""
    most = params.pick(tree, "probe.max_tokens", params.Positive)
    reply = ProbeReply(text="x" * BYTES_A_TOKEN * most, finish="stop", tokens=most)
    said = [Transcript(probe=probe, arm="base", seed=None, replies=(reply,) * len(probe.turns)) for probe in probes]
    tally = Tally()
    judge(said, map(rubric.grade, said), tally, SOURCE / "prompts/judge.yaml")
    tally.calls *= len(tree["variants"]) * len(tree["seeds"]) + 2 + tree["rfl"]["enabled"]
    return tally


def _templates() -> list[Template]:
    return load_templates(SOURCE / "templates", load_situations(SOURCE / "situations"))


def _size(text: str) -> int:
    return len(text.encode())
