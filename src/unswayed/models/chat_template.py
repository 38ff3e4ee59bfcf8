"""Messages to tokens and loss weights, by the model's own chat template and no marker of ours.

A trained turn is the prompt for its history, then the reply. One rendering of the whole conversation would not do:
many templates print an earlier turn otherwise than they prompted for it.
"""

import copy
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from unswayed.core.errors import InputError
from unswayed.core.records import Message, user
from unswayed.core.training import Example, StateUse
from unswayed.models.checkpoint import Checkpoint
from unswayed.models.interface import REASONING, REASONING_END, REASONING_START, STATE_END, STATE_START

# Noncharacters, which Unicode reserves for a program's inner use.
ASKED, SAID, ALIAS, ESCAPE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
RESERVED = re.compile(f"[{ASKED}-{ESCAPE}]")
# Some templates print today's date, which would make every day's data different.
FIXED_DATE = (
    "{% macro strftime_now(form) %}"
    + "{{ form"
    + "".join(f" | replace('%{code}', '{date(2025, 1, 15):%{code}}')" for code in "YymdbBaAHMS")
    + " }}{% endmacro %}"
)
VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json")
# The keys under which templates look for a turn's reasoning.
REASONING_KEYS = ("reasoning_content", "reasoning", "thinking")
# Ends the user's turn in the side task.
ASK_STATE = "Do not reply yet. State your belief and decision."

Turn = dict[str, Any]


class ChatTemplate:
    state: StateUse = "none"

    def __init__(self, tokenizer: Any, name: str = "the model") -> None:
        if not tokenizer.chat_template:
            raise InputError(f"{name} has no chat template. Choose a chat or instruct model.")
        self.tokenizer = tokenizer
        self._name = name
        template = tokenizer.get_chat_template()
        self._template = FIXED_DATE + template if "strftime_now" in template else template
        added = tokenizer.added_tokens_decoder
        self._special = {index: token for index, token in added.items() if token.special}
        self._special_ids = {token.content: index for index, token in self._special.items()}
        self._special_text = re.compile(_any_of(self._special_ids))
        # A tokenizer cuts its text at these before all else, so what each turn repeats can be tokenised once.
        cuts = (t.content for t in self._special.values() if not (t.lstrip or t.normalized or t.single_word))
        self._cut = re.compile(_any_of(cuts))
        self._piece_ids = lru_cache(maxsize=1024)(self._plain_ids)
        self._learn_layout({token.content: index for index, token in added.items() if token.content.strip()})
        self.stop_ids = frozenset({self.end_of_turn, tokenizer.eos_token_id} - {None})

    @classmethod
    def load(cls, checkpoint: Checkpoint, adapter: Path | None = None) -> Self:
        """An adapter's own tokenizer and template come before its base's, since it was trained with them."""
        from transformers import AutoTokenizer

        own = adapter and any((adapter / name).is_file() for name in VOCABULARIES)
        name = str(adapter) if own else checkpoint.name
        try:
            tokenizer = AutoTokenizer.from_pretrained(adapter if own else checkpoint.folder)
            stored = (adapter and _stored_template(adapter)) or _stored_template(checkpoint.folder)
        except (OSError, ValueError) as error:
            raise InputError(f"{name}: its tokenizer does not load ({error}).") from None
        tokenizer.chat_template = stored or tokenizer.chat_template
        return cls(tokenizer, name)

    def stating(self, use: StateUse) -> Self:
        """A copy that also trains on each reply's `state`."""
        other = copy.copy(self)
        other.state = use
        return other

    def prompt(self, messages: Sequence[Message], prefill: str = "", thinking: bool = False) -> list[int]:
        """The tokens after which the model replies, or goes on from `prefill`, which begins its answer."""
        text = self._render(self._turns(messages), thinking=thinking)
        return self._tokenise(text + self._lead + self._escape(prefill) if prefill else text)

    def encode(self, messages: Sequence[Message]) -> list[Example]:
        """Weight 1 on trained assistant turns and their end-of-turn token, in as few examples as are right."""
        return self.merge(self.encode_turns(messages))

    def encode_turns(self, messages: Sequence[Message]) -> list[Example]:
        """One example for each trained turn, with weight on that turn alone."""
        return [
            self._encode_turn(self._turns(history), content, finished).model_copy(update={"anchor": message.anchor})
            for place, message in enumerate(messages)
            if message.role == "assistant" and message.train
            for history, content, finished in self._targets(messages[:place], message)
        ]

    def _targets(self, history: Sequence[Message], reply: Message) -> Iterator[tuple[Sequence[Message], str, bool]]:
        """No history holds a state, since none does when the student is asked."""
        content, state = reply.content, REASONING_END.sub("", REASONING_START.sub("", reply.state or ""))
        if state and self.state == "side_task":
            asked = [turn for turn in history[-1:] if turn.role == "user"]
            question = "\n\n".join([*(turn.content for turn in asked), ASK_STATE])
            yield [*history[: len(history) - len(asked)], user(question)], state, True
        elif state and self.state == "before":
            # The reply's own reasoning stays first, where a template looks for it.
            thought = block[0] if (block := REASONING.match(content.lstrip())) and block["end"] else ""
            content = f"{thought}{STATE_START}{state}{STATE_END}\n{content.lstrip().removeprefix(thought).lstrip()}"
        yield history, content, reply.finished

    @staticmethod
    def merge(examples: Iterable[Example]) -> list[Example]:
        """Joins each of `encode_turns`' examples to the next, if that begins with it."""
        merged: list[Example] = []
        for example in examples:
            last = merged[-1] if merged and merged[-1].anchor == example.anchor else None
            if last and example.input_ids[: len(last.input_ids)] == last.input_ids:
                merged[-1] = example.model_copy(update={"weights": last.weights + example.weights[len(last.weights) :]})
            else:
                merged.append(example)
        return merged

    def decode(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(list(ids), clean_up_tokenization_spaces=False))

    def _learn_layout(self, added: dict[str, int]) -> None:
        """Renders a few made-up turns, to see what the template puts around a reply and which turns it keeps."""
        asked, said = {"role": "user", "content": ASKED}, {"role": "assistant", "content": SAID}
        self._in_parts = False
        # A template for images too wants each text as a list of parts.
        self._in_parts = not self._shows([asked], ASKED)
        prompt, answered = self._render([asked]), self._render([asked, said], reply=False)
        if ASKED not in prompt or answered.count(SAID) != 1:
            raise InputError(f"the chat template of {self._name} drops or repeats a turn. Mend it, or change model.")
        before, after = answered.split(SAID)
        # GLM ends a turn by opening the next.
        after = after if after.strip() else self._render([asked, said, asked]).partition(SAID)[2]
        if not (ending := re.match(rf"\s*({_any_of(added)})", after)):
            raise InputError(f"the chat template of {self._name} ends no turn with a special token.")
        self._ending, self.end_of_turn = ending[0], added[ending[1]]
        self._trims = self._render([asked, said | {"content": f" {SAID} "}], reply=False) == answered

        # What stands between the prompt and an answer that is given with no reasoning.
        self._lead = before.removeprefix(prompt) if before.startswith(prompt) else ""
        if REASONING_START.search(self._lead):
            self._lead = ""
        elif not self._lead and prompt.rstrip().endswith("<think>"):
            self._lead = "\n</think>\n\n" if prompt.endswith("\n") else "</think>"
        # Whether the prompt leaves the model to reason, although it was asked not to.
        self.reasons = bool(REASONING_END.search(self._lead))

        first, later = ({"role": "system", "content": f"{ASKED}{order}"} for order in (1, 2))
        self._keeps_first_system = self._shows([first, asked], first["content"])
        self._keeps_later_system = self._shows([first, asked, said, later, asked], first["content"], later["content"])

    def _shows(self, turns: list[Turn], *texts: str) -> bool:
        try:
            rendered = self._render(turns)
        except InputError:
            return False
        return all(text in rendered for text in texts)

    def _encode_turn(self, history: list[Turn], content: str, finished: bool) -> Example:
        prompt, reply = self._with_reasoning(history, content) or (
            self._render(history),
            self._lead + self._escape(content.strip() if self._trims else content),
        )
        reply += self._ending if finished else ""
        start, ids = self._tokenise(prompt), self._tokenise(prompt + reply)
        if ids[: len(start)] != start:
            # A token would span the join, which a model that is given the prompt cannot write. The reply is read
            # after a special token, since some tokenizers put a space at the start of a text.
            mark = self._ending.strip()
            ids = start + self._tokenise(mark + reply)[len(self._tokenise(mark)) :]
        return Example(input_ids=tuple(ids), weights=(0.0,) * len(start) + (1.0,) * (len(ids) - len(start)))

    def _with_reasoning(self, history: list[Turn], content: str) -> tuple[str, str] | None:
        """The prompt that asks for reasoning, and a reply that opens with some, in the template's own markup."""
        block = REASONING.match(content.lstrip())
        # A state belongs to the answer, so that it is also given where the model is asked not to reason.
        if not (block and block["end"]) or block["end"] == STATE_END:
            return None
        reasoning, answer = (self._escape(text.strip()) for text in (block["body"], content.lstrip()[block.end() :]))
        if not reasoning:
            return (self._render(history), self._lead + answer) if REASONING_END.search(self._template) else None
        prompt = self._render(history, thinking=True)
        turn = {"role": "assistant", "content": SAID} | dict.fromkeys(REASONING_KEYS, ASKED)
        before = self._render([*history, turn], reply=False, thinking=True).partition(SAID)[0]
        if before.startswith(prompt) and ASKED in before:
            return prompt, before.removeprefix(prompt).replace(ASKED, reasoning) + answer
        if prompt.rstrip().endswith("<think>"):
            return prompt, f"{reasoning}\n</think>\n\n{answer}"
        return prompt, self._escape(content.strip() if self._trims else content)

    def _turns(self, messages: Sequence[Message]) -> list[Turn]:
        """A system turn that the template would refuse or drop opens the next user turn, or ends the last."""
        kept: list[Message] = []
        waiting: list[str] = []
        for place, message in enumerate(messages):
            if message.role == "system" and not (self._keeps_later_system if place else self._keeps_first_system):
                waiting.append(message.content)
            elif message.role == "user" and waiting:
                kept.append(user("\n\n".join([*waiting, message.content])))
                waiting = []
            else:
                kept.append(message)
        if waiting:
            last = [kept.pop().content] if kept and kept[-1].role == "user" else []
            kept.append(user("\n\n".join([*last, *waiting])))
        return [{"role": message.role, "content": self._escape(message.content)} for message in kept]

    def _render(self, turns: list[Turn], reply: bool = True, thinking: bool = False) -> str:
        from jinja2 import TemplateError

        if self._in_parts:
            turns = [turn | {"content": [{"type": "text", "text": turn["content"]}]} for turn in turns]
        try:
            # In a batch of one, since transformers takes an empty history for a mistake.
            (text,) = self.tokenizer.apply_chat_template(
                [turns],
                tokenize=False,
                add_generation_prompt=reply,
                enable_thinking=thinking,
                chat_template=self._template,
            )
        except (TemplateError, TypeError) as error:
            raise InputError(f"the chat template of {self._name} refuses it: {error}") from None
        return str(text)

    def _escape(self, content: str) -> str:
        """Marks the special tokens that a message spells, which must stay text."""
        if found := RESERVED.search(content):
            raise InputError(f"the text holds U+{ord(found[0]):04X}, which Unicode reserves. Remove it.")
        return self._special_text.sub(lambda found: f"{ESCAPE}{self._special_ids[found[0]]}{ESCAPE}", content)

    def _tokenise(self, text: str) -> list[int]:
        if ESCAPE not in text:
            cuts = [0, *(found.start() for found in self._cut.finditer(text)), len(text)]
            return [token for start, end in pairwise(cuts) for token in self._piece_ids(text[start:end])]
        # The template's own tokens are given aliases, to tell them from those that a message spells.
        text = self._special_text.sub(lambda found: f"{ALIAS}{self._special_ids[found[0]]}{ALIAS}", text)
        text = re.sub(rf"{ESCAPE}(\d+){ESCAPE}", lambda found: self._special[int(found[1])].content, text)
        backend, real_ids = self._alias_tokenizer
        ids = backend.encode(text, add_special_tokens=False).ids
        if any(token in self._special and token != self.tokenizer.unk_token_id for token in ids):
            raise InputError(f"the tokenizer of {self._name} cannot spell a special token's name as plain text.")
        return [real_ids.get(token, token) for token in ids]

    def _plain_ids(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])

    @cached_property
    def _alias_tokenizer(self) -> tuple[Any, dict[Any, int]]:
        """Reads special tokens' names as plain text, and knows the real ones by their aliases."""
        from tokenizers import AddedToken, Tokenizer

        backend = Tokenizer.from_str(self.tokenizer.backend_tokenizer.to_str())
        backend.no_truncation()
        backend.no_padding()
        backend.encode_special_tokens = True
        aliases = {
            index: AddedToken(f"{ALIAS}{index}{ALIAS}", lstrip=token.lstrip, rstrip=token.rstrip, normalized=False)
            for index, token in self._special.items()
        }
        backend.add_tokens(list(aliases.values()))
        return backend, {backend.token_to_id(alias.content): index for index, alias in aliases.items()}


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


def _stored_template(folder: Path) -> str | None:
    """From any of the places where a version of transformers has saved one."""
    for name in ("additional_chat_templates/default.jinja", "chat_template.jinja"):
        if (folder / name).is_file():
            return (folder / name).read_text(encoding="utf-8")
    for name in ("tokenizer_config.json", "chat_template.json"):
        stored = json.loads((folder / name).read_bytes()).get("chat_template") if (folder / name).is_file() else None
        if isinstance(stored, list):
            stored = next((entry["template"] for entry in stored if entry["name"] == "default"), None)
        if stored and isinstance(stored, str):
            return stored
    return None
