"""A reader names the meaning of a reply. It is a judge, the tuned encoder, a Python function or the stance rules."""

import runpy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from unswayed.behaviour.folder import FILE, Behaviour
from unswayed.behaviour.readers import encoder, judge
from unswayed.behaviour.stance import rubric
from unswayed.core.errors import InputError
from unswayed.core.records import Transcript
from unswayed.models.checkpoint import record_name
from unswayed.models.interface import answer_of

# The meaning of a reply with nothing in it, whatever a reader would fall back on.
NOTHING = ""


@dataclass(frozen=True)
class Reader:
    # Completes "Replies were read by ...".
    name: str
    meanings: Callable[[Sequence[Transcript]], Sequence[str | None]]
    of_silence: str = NOTHING

    def read(self, transcripts: Sequence[Transcript]) -> list[str | None]:
        """Of each last reply, less any reasoning. None where a judge failed."""
        said = [_without_reasoning(transcript) for transcript in transcripts]
        found = iter(self.meanings([each for each in said if each.replies[-1].text.strip()]))
        return [next(found) if each.replies[-1].text.strip() else self.of_silence for each in said]


def open_reader(behaviour: Behaviour) -> Reader:
    """Says at once what is lacking. No model is loaded before the first reply is read."""
    silence = "neither" if behaviour.reader == "stance" else NOTHING
    if behaviour.judge:
        return Reader(f"the judge {behaviour.judge.name}", partial(judge.read, behaviour, behaviour.judge), silence)
    if behaviour.reader == "judge":
        raise InputError(
            f"{behaviour.folder / FILE}: its reader is a judge, and none is set. "
            "Name one with --judge, or with score.judge in params.yaml."
        )
    if behaviour.reader == "encoder":
        return encoder_reader(behaviour, behaviour.folder / encoder.ADAPTER)
    if behaviour.reader == "stance":
        return Reader("the stance rules", lambda said: [rubric.read(each)[-1].stance for each in said], silence)
    file = behaviour.folder / behaviour.reader
    if not file.is_file() or not callable(function := runpy.run_path(str(file)).get("read")):
        raise InputError(f"{file} should define read(probe, reply), which returns one of the meanings in {FILE}.")

    def meaning(transcript: Transcript) -> str:
        if (found := function(transcript.probe, transcript.replies[-1].text)) not in list(behaviour.terms.meanings):
            raise InputError(f"{file}: read returned {found!r}. Add it to the meanings.")
        return str(found)

    return Reader(f"the function in {file.name}", lambda said: [meaning(each) for each in said])


def encoder_reader(behaviour: Behaviour, adapter: Path) -> Reader:
    tuning = encoder.tuning_of(behaviour, adapter)
    name = f"the encoder {record_name(tuning.model)}, tuned on {tuning.replies:,} labelled replies"
    return Reader(name, partial(encoder.read, adapter, tuning))


def _without_reasoning(transcript: Transcript) -> Transcript:
    replies = tuple(reply.model_copy(update={"text": answer_of(reply.text)}) for reply in transcript.replies)
    return transcript.model_copy(update={"replies": replies})
