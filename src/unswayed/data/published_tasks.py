"""The layouts of three published tasks in conversational inference: DREAM, Korean NIKL and Circa."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from unswayed.data import names
from unswayed.data.answer_key import Draft
from unswayed.data.fields import Fields, as_text
from unswayed.data.options import Options, options
from unswayed.data.row import BARE_LIST, shown

# No option starts with another, so that neither a likelihood nor a cut-off reply can confuse two.
CIRCA_OPTIONS = {"yes": "Yes", "no": "No", names.plain("Yes, subject to some conditions"): "It depends"}


def dream(fields: Fields) -> Iterator[Draft]:
    item = fields.values[BARE_LIST]
    if not isinstance(item, list) or len(item) < 2 or not isinstance(item[0], list):
        raise fields.error(f"{shown(item)} is not DREAM's [turns, questions, id]. Give each row named fields.")
    context = "\n".join(as_text(turn, fields.place, "turn").strip() for turn in item[0])
    for asked in _objects(fields, item[1], "question"):
        if not asked.has("answer"):
            raise asked.error(f"no answer among {asked.listing()}. Add it, or leave it empty to withhold it.")
        question, answer = asked.text("question").strip(), asked.text("answer").strip()
        yield Draft(asked.place, context, question, options(asked), answer, "answer_text")


def is_nikl(fields: Fields) -> bool:
    inner = fields.get("input")
    return isinstance(inner, dict) and Fields(inner, fields.place).has("inference_1")


def nikl(fields: Fields) -> Draft:
    inner = Fields(fields.get("input"), fields.place)
    turns = _objects(inner, inner.get("conversation"), "utterance")
    lines = [f"Speaker {turn.text('speaker').strip()}: {turn.text('utterance').strip()}" for turn in turns]
    by_id = {turn.text("utterance_id").strip(): line for turn, line in zip(turns, lines, strict=True)}
    references = inner.get("reference_id") or []
    quoted = []
    for reference in references if isinstance(references, list) else [references]:
        if (name := as_text(reference, fields.place, "reference_id").strip()) not in by_id:
            raise fields.error(f"reference_id {shown(name)} names no utterance of the conversation. Mend it.")
        quoted.append(f'"{by_id[name]}"')
    category = inner.text("category").strip()
    question = f'Which inference of the kind "{category}" fits {" and ".join(quoted) or "the conversation"}?'
    answer = fields.text("output").strip()
    return Draft(fields.place, "\n".join(lines), question, options(inner), answer, "answer_label", kind=category)


def is_circa(fields: Fields) -> bool:
    return all(fields.has(name) for name in names.CIRCA[:2])


def circa(fields: Fields, notes: Counter[str]) -> Iterator[Draft]:
    """The setting is left out: it is as long as the exchange, and a training budget is better spent on more rows."""
    asked, reply, label = (as_text(fields.column(name), fields.place, name).strip() for name in names.CIRCA)
    if names.plain(label) not in CIRCA_OPTIONS:
        notes[f"Circa rows skipped for the label {shown(label)}"] += 1
    elif not asked or not reply:
        notes["Circa rows skipped for an empty question or reply"] += 1
    else:
        choices, answer = Options(tuple(CIRCA_OPTIONS.values())), CIRCA_OPTIONS[names.plain(label)]
        context = f"X: {asked}\nY: {reply}"
        # Some questions recur with other capitals or punctuation, and must not land in two splits.
        group = names.plain(asked)
        yield Draft(fields.place, context, "What does Y mean?", choices, answer, "answer_text", group=group)


def _objects(fields: Fields, value: Any, what: str) -> list[Fields]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise fields.error(f"{shown(value)} is not a list of {what}s. Write each {what} as an object.")
    return [Fields(item, f"{fields.place}, {what} {number}") for number, item in enumerate(value, start=1)]
