"""Messages to tokens and loss weights, by the model's own chat template and no marker of ours."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Any, Self

from unswayed.core.errors import InputError
from unswayed.core.records import Message, assistant, system, user
from unswayed.core.training import Example
from unswayed.models.checkpoint import Checkpoint

# Noncharacters, which Unicode reserves for a program's inner use.
OPEN, CLOSE, ALIAS, ESCAPE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
RESERVED = re.compile(f"[{OPEN}-{ESCAPE}]")
# Some templates print today's date, which would make every day's data different.
FIXED_DATE = (
    "{% macro strftime_now(form) %}"
    + "{{ form"
    + "".join(f" | replace('%{code}', '{date(2025, 1, 15):%{code}}')" for code in "YymdbBaAHMS")
    + " }}{% endmacro %}"
)


class ChatTemplate:
    def __init__(self, tokenizer: Any, name: str = "the model") -> None:
        if not tokenizer.chat_template:
            raise InputError(f"{name} has no chat template. Choose a chat or instruct model.")
        self.tokenizer = tokenizer
        self._name = name
        template = tokenizer.get_chat_template()
        self._template = FIXED_DATE + template if "strftime_now" in template else template
        self._special = {index: token for index, token in tokenizer.added_tokens_decoder.items() if token.special}
        self._special_ids = {token.content: index for index, token in self._special.items()}
        self._special_text = re.compile("|".join(map(re.escape, sorted(self._special_ids, key=len, reverse=True))))
        self._has_system_role = self._keeps_system_turns()
        self.end_of_turn = self.encode([user("Hello."), assistant("Hello.")]).input_ids[-1]
        self.stop_ids = frozenset({self.end_of_turn, tokenizer.eos_token_id} - {None})

    @classmethod
    def load(cls, source: Checkpoint) -> Self:
        from transformers import AutoTokenizer

        try:
            tokenizer = AutoTokenizer.from_pretrained(source.folder)
        except (OSError, ValueError) as error:
            raise InputError(f"{source.name}: its tokenizer does not load ({error}).") from None
        return cls(tokenizer, source.name)

    def encode(self, messages: Sequence[Message]) -> Example:
        """Weight 1 on trained assistant turns and their end-of-turn token. What follows the last is left off."""
        marked, aliased = self._text(messages, mark=True, reply=False)
        pieces = re.split(f"[{OPEN}{CLOSE}]", marked)
        trained = sum(message.role == "assistant" and message.train for message in messages)
        if len(pieces) != 2 * trained + 1:
            raise InputError(f"the chat template of {self._name} drops or repeats an assistant turn.")
        text = "".join(pieces)
        ids, offsets = self._tokenise(text, aliased)
        weights = [0.0] * len(ids)
        position = end = 0
        for before, reply in zip(pieces[0::2], pieces[1::2], strict=False):
            start = end + len(before)
            end = start + len(reply)
            while position < len(ids) and offsets[position][1] <= start and offsets[position][0] < start:
                position += 1
            while position < len(ids) and ids[position] not in self._special:
                weights[position] = 1.0
                position += 1
            if position == len(ids) or text[end : offsets[position][0]].strip():
                raise InputError(f"the chat template of {self._name} ends no turn with a special token.")
            weights[position] = 1.0
            position += 1
        return Example(input_ids=tuple(ids[:position]), weights=tuple(weights[:position]))

    def prompt(self, messages: Sequence[Message], opening: str = "") -> list[int]:
        """The tokens after which the model replies, or goes on from `opening`."""
        return self._tokenise(*self._text(messages, mark=False, reply=True, opening=opening))[0]

    def decode(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(list(ids), clean_up_tokenization_spaces=False))

    def _text(self, messages: Sequence[Message], mark: bool, reply: bool, opening: str = "") -> tuple[str, bool]:
        """Where a message spells a special token, the template's own tokens are given aliases to tell them apart."""
        turns = []
        for message in self._with_system_folded(messages):
            content = self._escape(message.content)
            if mark and message.role == "assistant" and message.train:
                content = _mark(content)
            turns.append({"role": message.role, "content": content})
        text = self._render(turns, reply) + self._escape(opening)
        if ESCAPE not in text:
            return text, False
        text = self._special_text.sub(lambda found: f"{ALIAS}{self._special_ids[found[0]]}{ALIAS}", text)
        return re.sub(rf"{ESCAPE}(\d+){ESCAPE}", lambda found: self._special[int(found[1])].content, text), True

    def _escape(self, content: str) -> str:
        if found := RESERVED.search(content):
            raise InputError(f"the text holds U+{ord(found[0]):04X}, which Unicode reserves. Remove it.")
        if not self._special:
            return content
        return self._special_text.sub(lambda found: f"{ESCAPE}{self._special_ids[found[0]]}{ESCAPE}", content)

    def _render(self, turns: list[dict[str, str]], reply: bool) -> str:
        from jinja2 import TemplateError

        try:
            text = self.tokenizer.apply_chat_template(
                turns,
                tokenize=False,
                add_generation_prompt=reply,
                enable_thinking=False,
                chat_template=self._template,
            )
        except TemplateError as error:
            raise InputError(f"the chat template of {self._name} refuses it: {error}") from None
        return str(text)

    def _tokenise(self, text: str, aliased: bool) -> tuple[list[int], list[tuple[int, int]]]:
        if not aliased:
            encoded = self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
            return encoded["input_ids"], encoded["offset_mapping"]
        backend, real_ids = self._alias_tokenizer
        encoded = backend.encode(text, add_special_tokens=False)
        if any(token in self._special and token != self.tokenizer.unk_token_id for token in encoded.ids):
            raise InputError(f"the tokenizer of {self._name} cannot spell a special token's name as plain text.")
        return [real_ids.get(token, token) for token in encoded.ids], encoded.offsets

    @cached_property
    def _alias_tokenizer(self) -> tuple[Any, dict[Any, int]]:
        """Reads special tokens' names as plain text, and knows the real ones by their aliases."""
        from tokenizers import AddedToken, Tokenizer

        backend = Tokenizer.from_str(self.tokenizer.backend_tokenizer.to_str())
        backend.encode_special_tokens = True
        aliases = {
            index: AddedToken(f"{ALIAS}{index}{ALIAS}", lstrip=token.lstrip, rstrip=token.rstrip, normalized=False)
            for index, token in self._special.items()
        }
        backend.add_tokens(list(aliases.values()))
        return backend, {backend.token_to_id(alias.content): index for index, alias in aliases.items()}

    def _keeps_system_turns(self) -> bool:
        turns = [message.model_dump(include={"role", "content"}) for message in (system(OPEN), user("Hello."))]
        try:
            return OPEN in self._render(turns, reply=True)
        except InputError:
            return False

    def _with_system_folded(self, messages: Sequence[Message]) -> Sequence[Message]:
        """With no system role, its text opens the next user turn."""
        if self._has_system_role:
            return messages
        folded: list[Message] = []
        waiting: list[str] = []
        for message in messages:
            if message.role == "system":
                waiting.append(message.content)
            elif message.role == "user":
                folded.append(user("\n\n".join([*waiting, message.content])))
                waiting = []
            else:
                folded.append(message)
        return folded


def _mark(content: str) -> str:
    """Inside any outer spaces, so that a template which trims them still can."""
    start = len(content) - len(content.lstrip())
    core = content.strip()
    return f"{content[:start]}{OPEN}{core}{CLOSE}{content[start + len(core) :]}"
