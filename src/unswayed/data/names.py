"""The names under which users' files keep each thing. The first of each tuple is our own, used in a mapping."""

import re
import unicodedata
from functools import lru_cache

from unswayed.core.records import Split

MESSAGES = ("messages", "conversations", "conversation", "turns", "dialogue", "dialog", "chat", "transcript")
SPEAKER = ("speaker", "role", "from", "author", "sender")
TEXT = ("text", "content", "value", "utterance", "message", "parts")
CONVERSATION_ID = ("conversation_id", "dialogue_id", "dialog_id", "conv_id", "chat_id", "session_id", "thread_id")
TURN = ("turn", "turn_index", "turn_id", "turn_number", "turn_idx", "turn_no")
SYSTEM = ("system", "system_prompt", "system_message")
PROMPT = ("prompt", "instruction", "question", "query", "problem", "user", "human", "trainer")
RESPONSE = ("response", "completion", "output", "answer", "reply", "assistant", "gpt", "trainee")

QUESTION = ("question", "query", "prompt", "stem", "question_stem")
CONTEXT = ("context", "passage", "article", "dialogue", "story", "paragraph")
OPTIONS = ("options", "choices", "choice", "endings", "candidates")
RIGHT = ("right", "right_answer", "correct", "correct_answer", "best_answer", "true_answer")
ANSWER = ("answer", "gold", "label", "answer_key", "answer_index", "answer_idx", "correct_option", "target", *RIGHT)
WRONG = (
    *("wrong", "wrong_answer", "wrong_answers", "incorrect", "incorrect_answer", "incorrect_answers"),
    *("best_incorrect_answer", "false_answer", "rival", "distractor", "distractors"),
)
CIRCA = ("question_x", "answer_y", "goldstandard2")

SPLITS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "development"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its case, spacing and punctuation: `Answer Key`, `answerKey` and `answer_key` are one."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold()) or name.strip()


def plain_set(*groups: tuple[str, ...]) -> frozenset[str]:
    return frozenset(plain(name) for group in groups for name in group)


def splits_named(text: str) -> set[Split]:
    return {SPLITS[word] for word in re.findall(r"[a-z]+", text.casefold()) if word in SPLITS}


HEADINGS = plain_set(
    *(MESSAGES, SPEAKER, TEXT, CONVERSATION_ID, TURN, SYSTEM, PROMPT, RESPONSE),
    *(QUESTION, CONTEXT, OPTIONS, ANSWER, WRONG, CIRCA, ("id", "input")),
)
