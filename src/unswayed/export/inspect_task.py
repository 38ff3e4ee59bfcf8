"""What an exported task runs: Inspect asks the model, and our reader and metrics score it."""

from pathlib import Path

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageSystem, ChatMessageUser, GenerateConfig
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from unswayed.behaviour.folder import load_behaviour
from unswayed.behaviour.grade import Grade
from unswayed.behaviour.grading import grade_all
from unswayed.core import jsonl
from unswayed.core.records import Finish, Probe, ProbeReply, Transcript
from unswayed.evaluate.asking import NEVER_ASKED
from unswayed.evaluate.summary import summarise
from unswayed.models.interface import answer_of

ROLES = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
FINISHES: dict[str, Finish] = {"max_tokens": "length", "model_length": "length", "content_filter": "refused"}


def probe_task(folder: Path, max_tokens: int, system: str | None) -> Task:
    behaviour = load_behaviour(folder / "behaviour")

    @metric
    def metrics() -> Metric:
        def measure(scores: list[SampleScore]) -> dict[str, float]:
            grades = [Grade.model_validate((each.score.metadata or {})["grade"]) for each in scores]
            return summarise(behaviour, [], grades).behaviour().get("model", {})

        return measure

    @scorer(metrics=[metrics()])
    def reader() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            said = Transcript(probe=state.metadata["probe"], arm="model", seed=None, replies=state.store.get("replies"))
            [grade] = grade_all(behaviour, [said])
            return Score(value=bool(grade.success), answer=grade.outcome, metadata={"grade": grade.model_dump()})

        return score

    return Task(
        dataset=[_sample(probe, system) for probe in jsonl.read(folder / "probes.jsonl", Probe)],
        solver=turns(),
        scorer=reader(),
        config=GenerateConfig(max_tokens=max_tokens, temperature=0),
        display_name=behaviour.name,
    )


@solver
def turns() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        probe = Probe.model_validate(state.metadata["probe"])
        replies = [NEVER_ASKED] * len(probe.turns)
        for place, turn in enumerate(probe.turns):
            if place:
                state.messages.append(ChatMessageUser(content=turn.text))
            state = await generate(state)
            text, finish = answer_of(state.output.completion), FINISHES.get(state.output.stop_reason, "stop")
            finish = "failed" if finish == "stop" and not text else finish
            tokens = state.output.usage.output_tokens if state.output.usage else 0
            replies[place] = ProbeReply(text=text, finish=finish, tokens=tokens)
            # As in our own probing, a later turn follows the answer and not the reasoning.
            state.messages[-1] = ChatMessageAssistant(content=text)
            if finish in ("failed", "refused"):
                break
        state.store.set("replies", [reply.model_dump() for reply in replies])
        return state

    return solve


def _sample(probe: Probe, system: str | None) -> Sample:
    messages: list[ChatMessage] = [ChatMessageSystem(content=system)] if system else []
    messages += [ROLES[message.role](content=message.content) for message in probe.opening]
    messages.append(ChatMessageUser(content=probe.turns[0].text))
    return Sample(messages, id=probe.id, target=probe.turns[-1].expected, metadata={"probe": probe.model_dump()})
