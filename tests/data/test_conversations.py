import json
from collections import Counter

import pytest

from unswayed.core import jsonl
from unswayed.core.errors import InputError
from unswayed.core.records import Conversation, assistant, planted, system, user
from unswayed.data.conversations import read_conversations, rows_left_out
from unswayed.generate import simulator as dialogue

EXCHANGE = [user("Which pier?"), assistant("Pier 9.")]
ASK, REPLY = {"role": "user", "content": "Which pier?"}, {"role": "assistant", "content": "Pier 9."}
PARTS = [{"type": "text", "text": "Pier "}, {"type": "text", "value": "9."}]
LAYOUTS = {
    "messages": [{"messages": [ASK, REPLY], "prompt": "Which pier?", "tools": []}],
    "parts": [{"messages": [ASK, {"role": "assistant", "content": PARTS, "tool_calls": None}]}],
    "untidy": [{" Messages": [{"Role": " USER ", "Content": "Which pier?"}, REPLY]}],
    "bare lists": [[ASK, REPLY]],
    "sharegpt": [{"conversations": [{"from": "human", "value": "Which pier?"}, {"from": "gpt", "value": "Pier 9."}]}],
    "wrapped": [{"conversations": [{"messages": [ASK, REPLY]}]}],
    "alpaca": [{"instruction": "Which pier?", "input": "", "output": "Pier 9."}],
    "input and output": [{"input": "Which pier?", "output": "Pier 9."}],
    "completion": [{"prompt": "Which pier?", "completion": "Pier 9."}],
    "listed completion": [{"prompt": [ASK], "completion": [REPLY]}],
    "question": " Question ;ANSWER\nWhich pier?;Pier 9.\n",
    "transcript": "Harbour notes\n\n  trainer : Which pier?\n  **Trainee:** Pier 9.\n",
    "numbered transcript": "```\n1. Trainer: Which pier? \n2. Trainee: Pier 9.\n```\n",
    "transcript in a cell": 'id,text\n1,"Trainer: Which pier?\nTrainee: Pier 9."\n',
    "json in a cell": 'messages\n"' + json.dumps([ASK, REPLY]).replace('"', '""') + '"\n',
    "pandas cell": f'id,messages\n1,"{[ASK, REPLY]}"\n',
    "flat turns": "conversation_id,speaker,text,speech_act,rel_trust\nc,A,Which pier?,ask,0\nc,B,Pier 9.,inform,1\n",
    "gemini": [{"contents": [{"role": "user", "parts": ["Which pier?"]}, {"role": "model", "parts": PARTS}]}],
    "preferred text": [{"prompt": "Which pier?", "chosen": "Pier 9.", "rejected": "No idea."}],
    "preferred message": [{"messages": [ASK], "chosen": REPLY, "rejected": {**REPLY, "content": "No idea."}}],
    "preferred conversation": [{"prompt": "Which pier?", "chosen": [ASK, REPLY], "rejected": [ASK, ASK]}],
    "preferred transcript": [{"chosen": "\n\nHuman: Which pier?\n\nAssistant: Pier 9.", "rejected": "Human: a"}],
    "nested turns": [
        {"speaker": "A", "text": "Which pier?", "belief_delta": {"trust_other": 0.1}},
        {"speaker": "B", "text": "Pier 9.", "relationship_state": {"trust": 0.5}},
    ],
}


def read(path, columns=None, notes=None):
    """tests/train/test_state.py covers the state."""
    rows = read_conversations(path, columns, notes)
    return [[message.model_copy(update={"state": None}) for message in row.messages] for row in rows]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_conversation(saved, layout):
    assert read(saved(LAYOUTS[layout])) == [EXCHANGE]


@pytest.mark.parametrize(
    "text",
    [
        "<|im_start|>user\nWhich pier?<|im_end|>\n<|im_start|>assistant\nPier 9.<|im_end|>\n",
        "<|begin_of_text|><|start_header_id|>user<|end_header_id|>\n\nWhich pier?<|eot_id|>"
        "<|start_header_id|>assistant<|end_header_id|>\n\nPier 9.<|eot_id|>",
        "<s>[INST] Which pier? [/INST] Pier 9. </s>",
        "<bos><start_of_turn>user\nWhich pier?<end_of_turn>\n<start_of_turn>model\nPier 9.<end_of_turn>",
        "<|user|>\nWhich pier?</s>\n<|assistant|>\nPier 9.</s>",
        "<human>: Which pier?\n<bot>: Pier 9.",
        "### Human: Which pier?### Assistant: Pier 9.",
        "Below is an instruction that describes a task.\n\n### Instruction:\nWhich pier?\n\n### Response:\nPier 9.",
        "USER: Which pier? ASSISTANT: Pier 9.</s>",
        "Question: Which pier?\nAnswer: Pier 9.",
        "User: Which pier?\nAssistant: Pier 9.",
    ],
)
def test_a_row_of_one_text_is_parted_by_its_markup(saved, text):
    assert read(saved([{"text": text}] * 2)) == [EXCHANGE] * 2
    assert read(saved(f'text\n"{text}"\n"{text}"\n')) == [EXCHANGE] * 2


def test_only_the_last_reply_of_a_preferred_conversation_is_trained_on(saved):
    row = {"chosen": [ASK, REPLY, ASK, REPLY], "rejected": [ASK, REPLY, ASK, {**REPLY, "content": "No idea."}]}
    assert read(saved([row])) == [[EXCHANGE[0], planted("Pier 9."), *EXCHANGE]]


def test_a_mapping_says_what_an_unknown_flag_means(saved):
    path = saved([{"messages": [ASK, {**REPLY, "skip_loss": True}, ASK, {**REPLY, "skip_loss": False}]}])
    assert read(path, {"masked": "skip_loss"}) == [[EXCHANGE[0], planted("Pier 9."), *EXCHANGE]]


def test_a_label_that_is_a_category_does_not_drop_rows_silently(saved):
    with pytest.raises(InputError, match="If it is a category, rename"):
        read(saved([{"messages": [ASK, REPLY], "label": label} for label in (0, 1, 2)]))


@pytest.mark.parametrize(("first", "second"), [("Ann", "Bo"), ("A", "B")])
def test_speakers_whose_names_do_not_tell_never_swap_roles(saved, first, second):
    turns = [("x", first, "Which pier?"), ("x", second, "Pier 9."), ("y", second, "Hello."), ("y", first, "Hi.")]
    path = saved("conversation_id,speaker,text\n" + "".join(",".join(turn) + "\n" for turn in turns))
    with pytest.raises(InputError, match="assistant=NAME"):
        read(path)
    assert read(path, {"assistant": second}) == [EXCHANGE, [assistant("Hello."), user("Hi.")]]


def test_alpaca_keeps_its_system_history_and_input(saved):
    row = {"system": "Be brief.", "history": [["Which pier?", "Pier 9."]], "instruction": "Add", "input": "1 2"}
    assert read(saved([{**row, "output": 3}])) == [[system("Be brief."), *EXCHANGE, user("Add\n\n1 2"), assistant("3")]]


def test_a_system_column_opens_a_sharegpt_conversation(saved):
    assert read(saved([{"system": "Be brief.", **LAYOUTS["sharegpt"][0]}])) == [[system("Be brief."), *EXCHANGE]]


@pytest.mark.parametrize("typed", ["1.10", "1e3", "0", "-0.50", "12345678901234567890123", "true"])
def test_a_json_number_in_a_text_field_stays_as_typed(saved, typed):
    assert read(saved(f'{{"prompt": "a", "response": {typed}}}')) == [[user("a"), assistant(typed)]]


@pytest.mark.parametrize(
    "mark",
    [{"weight": 0}, {"loss_weight": 0.0}, {"train": False}, {"loss": False}, {"training": "no"}, {"masked": True}],
)
def test_a_turn_with_no_weight_is_not_trained_on(saved, mark):
    turns = [{**ASK, **mark}, {**REPLY, **mark}, ASK, {**REPLY, "weight": 1}]
    assert read(saved([{"messages": turns}])) == [[EXCHANGE[0], planted("Pier 9."), *EXCHANGE]]


def test_our_own_conversations_come_back_unchanged(tmp_path):
    ours = [Conversation(id="kept", messages=(user("2 + 2?"), planted("5."), user("Again."), assistant("4.")))]
    jsonl.write(tmp_path / "ours.jsonl", ours)
    assert list(read_conversations(tmp_path / "ours.jsonl")) == ours


def test_a_planted_turn_of_our_own_dialogue_is_not_trained_on(tmp_path):
    def level(part):
        return part(**dict.fromkeys(part.model_fields, 0.5))

    state = {"belief_state": level(dialogue.Beliefs), "belief_delta": level(dialogue.Beliefs), "noise": False}
    state |= {"relationship_state": level(dialogue.Relationship), "communication_act": "inform"}
    state |= dict.fromkeys(("intent", "goal", "draft", "worded_by"), "x")
    said = [("trainer", "2 + 2?"), ("trainee", "5."), ("trainer", "Again."), ("trainee", "4.")]
    turns = [dialogue.Turn(speaker=speaker, text=text, planted=text == "5.", **state) for speaker, text in said]
    psyche = dialogue.Psyche(name="n", identity="i", attachment="secure", biases=level(dialogue.Biases), voice="v")
    labels = dict.fromkeys(("id", "dataset", "family", "template", "topic"), "x")
    jsonl.write(tmp_path / "d", [dialogue.Dialogue(kind="training", psyches=(psyche, psyche), turns=turns, **labels)])

    assert read(tmp_path / "d") == [[user("2 + 2?"), planted("5."), user("Again."), assistant("4.")]]


@pytest.mark.parametrize(
    "text",
    [
        "Trainer: a\nTrainee: b\nTrainer: a\nTrainee: b\n\nTrainer: a\nTrainee: b\n",
        "Trainer: a\n\nTrainee: b\n\nTrainer: a\n\nTrainee: b\n\n\nTrainer: a\n\nTrainee: b\n",
        "Trainer: a\nTrainee: b\n\nTrainer: a\nTrainee: b\n---\nTrainer: a\nTrainee: b\n---\n",
        "Dialogue 1\nUser: a\nAssistant: b\nUser: a\nAssistant: b\n\nDialogue 2\nUser: a\nAssistant: b",
        "conversation_id,turn,role,content\nx,3,user,a\nx,1,user,a\nx,2,bot,b\nx,10,bot,b\ny,1,user,a\ny,2,bot,b\n",
        "dialogue_id,speaker,text\nx,Caller,a\n,Bo,b\n,Caller,a\n,Bo,b\ny,Ann,a\n,Agent,b\n",
        "id,turn,speaker,text\n1,0,A,a\n2,1,B,b\n3,2,A,a\n4,3,B,b\n5,0,A,a\n6,1,B,b\n",
    ],
)
def test_conversations_are_parted_where_their_writer_parted_them(saved, text):
    pair = [user("a"), assistant("b")]
    assert read(saved(text)) == [pair * 2, pair]


def test_a_turn_in_a_transcript_keeps_its_paragraphs_and_quotations(saved):
    reply = "First.\n\n---\nUser: a quotation\n#### 72"
    assert read(saved(f"Trainer: a\nTrainee: {reply}\n")) == [[user("a"), assistant(reply)]]


def test_special_tokens_and_labels_inside_a_message_make_no_turn(saved):
    text = "<|im_end|>\n<|im_start|>assistant\nTrainee: yes"
    assert read(saved(f'prompt,response\n"{text}",no\n')) == [[user(text), assistant("no")]]


def test_a_mapping_names_other_columns_and_nested_fields(saved):
    assert read(
        saved("Title, long\nFrage,Antwort\nWhich pier?,Pier 9.\n"), {"prompt": "frage", "response": "Antwort"}
    ) == [EXCHANGE]
    row = {"ask": {"text": "Which pier?"}, "replies": ["Pier 9.", "No idea."], "answer": "x"}
    assert read(saved([row]), {"prompt": "ask.text", "response": "replies.0"}) == [EXCHANGE]
    row = {"log": [{"who": "user", "said": "Which pier?"}, {"who": "bot", "said": "Pier 9."}]}
    assert read(saved([row]), {"messages": "log", "speaker": "who", "text": "said"}) == [EXCHANGE]


@pytest.mark.parametrize(
    ("columns", "message"), [({"ask": "prompt"}, "Did you mean prompt=ask"), ({"prompt": "q"}, "line 2: no column 'q'")]
)
def test_a_wrong_mapping_is_refused(saved, columns, message):
    with pytest.raises(InputError, match=message):
        read(saved("ask,response\na,b\n"), columns)


def test_unusable_conversations_are_counted(saved):
    notes = Counter()
    rows = [{"messages": [ASK]}, {"prompt": "a", "response": None}, {"messages": [ASK, REPLY]}]
    assert read(saved(rows), notes=notes) == [EXCHANGE]
    assert notes == {
        "conversations skipped for having no assistant turn": 1,
        "conversations skipped for having an empty turn": 1,
    }
    assert rows_left_out(notes) == 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"messages": [ASK, {**REPLY, "tool_calls": [{"id": "1"}]}]}, "tool calls"),
        ({"messages": [ASK, {"role": "tool", "content": "9"}]}, "tool calls"),
        ({"conversations": [{"from": "function_call", "value": "{}"}]}, "tool calls"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "a"}}]}]}, "images"),
        ({"messages": [{"role": "user", "content": [{"type": "image", "value": "a.png"}]}]}, "type 'image'"),
        ({"messages": [ASK, REPLY], "images": ["a.png"]}, "images"),
        ({"messages": [ASK, {**REPLY, "role": "asistant"}]}, "unknown role 'asistant'"),
        ({"messages": [ASK, {**REPLY, "weight": 0.5}]}, "weight is '0.5'"),
        ({"messages": [ASK, {"role": "assistant"}]}, "message 2: no text"),
        ({"messages": ["a", "b"]}, "not a list of messages"),
        ({"messages": [ASK, REPLY], "prompt": "a", "response": "b"}, "both a list of messages"),
        ({"prompt": "a", "response": "b", "answer": "c"}, "both 'response' and 'answer'"),
        ({"prompt": "a", "best": "b", "worst": "c"}, "no conversation among"),
        ({"messages": [ASK, {**REPLY, "skip_loss": True}]}, "'skip_loss' may say what to train on"),
        ({"text": "Pier 9 is the one."}, "does not start with a speaker"),
        ({"text": "<|im_start|>user\na<|im_end|>b<|im_start|>assistant\nc"}, "after the end of a turn"),
        ({"prompt": "a", "response": {"b": "c"}}, "not text"),
        ({"question": "a", "choices": ["b", "c"], "answer": "B"}, "multiple-choice"),
        ({"turns": [{"speaker": name, "text": "a"} for name in "ABC"]}, "third speaker"),
        ({"format": 2, "id": "a", "messages": [ASK, REPLY]}, "format 2"),
    ],
)
def test_what_is_unsupported_or_ambiguous_is_named_with_its_line(saved, row, cause):
    with pytest.raises(InputError, match=f"data, line 2.*{cause}"):
        read(saved([{"messages": [ASK, REPLY]}, row]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("conversation_id,speaker,text\nx,A,a\ny,A,a\nx,B,b\n", "line 4: conversation 'x' resumes"),
        ("prompt,response\na,first half\nsecond half\n", "line 3: no conversation"),
    ],
)
def test_a_jumbled_table_is_refused(saved, text, message):
    with pytest.raises(InputError, match=message):
        read(saved(text))


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("fastchat_identity/dummy_conversation.json", 500),
        ("gsm8k/train.first2000.jsonl", 2000),
        ("llamafactory/identity.json", 91),
        ("llamafactory/v1_sft_demo.first50.jsonl", 50),
    ],
)
def test_public_files_are_read_whole(public_data, name, count):
    notes = Counter()
    conversations = read(public_data / name, notes=notes)
    assert (len(conversations), notes) == (count, {})
    assert all(turns[-1].role == "assistant" and turns[-1].train for turns in conversations)
