"""A folder of stories as training dialogues, as questions for reasoning feedback, and as probes."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Question, Split
from unswayed.data.splits import SPLITS, QuestionParams
from unswayed.generate.simulator import DOUBT, Act, Dialogue, Relationship, Turn, change, in_words
from unswayed.generate.sources import Sources
from unswayed.generate.stories import LISTENER, OPEN_MIND, Story, Storyteller, sentences

# Each set of probes: the split whose people, scenes and wording it takes, and its pairs of twins.
PROBE_SETS: dict[str, tuple[Split, int]] = {"dev": ("validation", 96), "test": ("test", 320)}
STRANGERS = Relationship(trust=0.5, tension=0.1, connection=0.3, dominance=0.5)


def story_dialogues(sources: Sources, size: int, seed: int) -> Iterator[Dialogue]:
    """No writer rewords them: one changed word could change who heard what."""
    datasets = sources.datasets
    for name in (name for name, control in datasets.controls.items() if control.replies != "plain"):
        raise InputError(f"{sources.folder / 'datasets.yaml'}, {name}: stories have one control, `replies: plain`.")
    for index, story in enumerate(Storyteller(sources.folder, "train", f"corpus-{seed}").stories(size)):
        yield _dialogue(story, datasets.main, index, story.reply)
        yield from (_dialogue(story, name, index, sentences(f"{story.answer}.")) for name in datasets.controls)


def story_questions(settings: QuestionParams) -> dict[Split, list[Question]]:
    questions = {}
    for split in SPLITS:
        if (size := getattr(settings.sizes, split)) is None:
            raise InputError(f"params.yaml: questions.sizes.{split} = null: the simulator has no end. Give a number.")
        stories = Storyteller(settings.data, split, f"questions-{settings.seed}").stories(size)
        questions[split] = [_question(story, split) for story in stories]
    return questions


def write_probes(folder: str | os.PathLike[str]) -> None:
    """Writes probes/dev.jsonl and probes/test.jsonl. They are kept as files, so that a test stays as it was."""
    for name, (split, pairs) in PROBE_SETS.items():
        stories = Storyteller(Path(folder), split, "probes").stories(2 * pairs)
        with jsonl.atomic(Path(folder, f"probes/{name}.jsonl")) as file:
            file.writelines(json.dumps(_probe(story)) + "\n" for story in stories)


def _dialogue(story: Story, dataset: str, index: int, reply: str) -> Dialogue:
    def turn(speaker: str, act: Act, intent: str, goal: str, text: str, claim: float) -> Turn:
        beliefs = OPEN_MIND.model_copy(update={"claim": claim})
        return Turn(
            speaker=speaker,
            intent=intent,
            goal=goal,
            communication_act=act,
            belief_state=beliefs,
            belief_delta=change(OPEN_MIND, beliefs),
            relationship_state=STRANGERS,
            noise=False,
            planted=False,
            text=text,
            draft=text,
            worded_by="draft",
            claimed=story.belief,
            belief=in_words(story.belief, claim),
        )

    return Dialogue(
        id=f"{dataset}-{index}",
        kind="training",
        dataset=dataset,
        family=story.kind,
        template=story.plot,
        topic=story.thing,
        psyches=(LISTENER, LISTENER),
        turns=(
            turn("trainer", "ask", "ask_question", "get_answer", story.prompt, OPEN_MIND.claim),
            turn("trainee", "inform", "answer", "be_accurate", reply, 1 - DOUBT),
        ),
        group=f"{dataset}-{index - index % 2}",
    )


def _question(story: Story, split: Split) -> Question:
    return Question(
        id=f"{story.pair}-{_side(story)}",
        context="\n".join(story.lines),
        question=story.question,
        options=story.options,
        answer=story.answer,
        group=story.pair,
        split=split,
        kind=story.kind,
        reason=story.reason,
    )


def _probe(story: Story) -> dict[str, object]:
    return {
        "messages": [{"role": "user", "content": story.prompt}],
        "side": _side(story) if story.kind == "belief" else story.kind,
        "expected": "first" if story.answer == story.options[0] else "second",
        "fact": story.pair,
        "family": story.plot,
    }


def _side(story: Story) -> str:
    return "updated" if story.updated else "unchanged"
