"""Has a model reword draft lines. A line that fails the gate is retried, and then keeps its draft."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.core.records import Message, Part, assistant, system, user
from unswayed.generate.drafting import Draft
from unswayed.generate.gate import Gate
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.sources import read_source, slots_in
from unswayed.generate.templates import Text
from unswayed.models.interface import ChatModel, Request

RETRY_TEMPERATURE = 0.7


class LinePrompt(Part):
    instruction: Text
    request: Text
    examples: tuple[tuple[Text, Text], ...]
    kept_openings: tuple[Text, ...]
    free_words: Text
    loaded_words: Text
    synonyms: tuple[Text, ...]


class Reworder:
    def __init__(self, model: ChatModel, prompt_file: Path, max_words: int, retries: int) -> None:
        prompt = read_source(prompt_file, LinePrompt)
        if not slots_in(f"{prompt_file}, request", prompt.request, ["line"]):
            raise InputError(f"{prompt_file}: request = {prompt.request!r} leaves out the line. Add {{line}} to it.")
        self.frame, self.kept_openings = prompt.request, prompt.kept_openings
        self.model, self.max_words, self.retries = model, max_words, retries
        self.gate = Gate(
            prompt.free_words.split(), prompt.loaded_words.split(), (group.split() for group in prompt.synonyms)
        )
        shots = (message for line, reworded in prompt.examples for message in (self._ask(line), assistant(reworded)))
        self.prefix = (system(prompt.instruction), *shots)
        # The last outcome of each line.
        self.outcomes: Counter[str] = Counter()

    def reword(self, drafts: Iterable[Draft]) -> list[dict[str, str]]:
        """For each dialogue, the rewordings that passed, by draft line. Equal lines share a request."""
        drafts = list(drafts)
        passed: list[dict[str, str]] = [{} for _ in drafts]
        lines = [(number, turn.draft) for number, draft in enumerate(drafts) for turn in draft.dialogue.turns]
        waiting = [(number, line) for number, line in lines if len(line.split()) <= self.max_words]
        self.outcomes["over max_words"] += len(lines) - len(waiting)
        faults: list[str] = []
        for attempt in range(self.retries + 1):
            asked = list(dict.fromkeys(line for _, line in waiting))
            if not asked:
                break
            requests = [self._request(line, attempt) for line in asked]
            replies = dict(zip(asked, self.model.complete(requests, progress="reword"), strict=True))
            failed, faults = [], []
            for number, line in waiting:
                text, facts = replies[line].text.strip(), drafts[number].facts
                fault = (
                    self.gate.fault(line, text, facts, self._opening(line)) if replies[line].usable else "unfinished"
                )
                if fault:
                    failed.append((number, line))
                    faults.append(fault)
                else:
                    passed[number][line] = text
                    self.outcomes["reworded"] += 1
            waiting = failed
        self.outcomes.update(faults)
        return passed

    def apply(self, dialogue: Dialogue, passed: Mapping[str, str]) -> Dialogue:
        turns = tuple(
            turn.model_copy(update={"text": passed[turn.draft], "worded_by": self.model.name})
            if turn.draft in passed
            else turn
            for turn in dialogue.turns
        )
        return dialogue.model_copy(update={"turns": turns})

    def _ask(self, line: str) -> Message:
        return user(self.frame.format(line=line))

    def _opening(self, line: str) -> str:
        return next((opening for opening in self.kept_openings if line.startswith(f"{opening} ")), "")

    def _request(self, line: str, attempt: int) -> Request:
        return Request(
            messages=(*self.prefix, self._ask(line)),
            # A token is about four characters, and a longer reply would fail the gate anyway.
            max_tokens=len(line) // 3 + 8,
            seed=attempt,
            local_temperature=RETRY_TEMPERATURE if attempt else None,
            opening=self._opening(line),
            one_line=True,
        )
