"""Copies out the refined adapter, with an account of every training behind it."""

import shutil
from pathlib import Path

from unswayed.core import jsonl
from unswayed.train.recipes.feedback.state import State


def export(state: State, root: Path, out: Path) -> None:
    """With RFL off, `out` holds no adapter."""
    links = state.lineages.get("rfl", ())
    tokens = {state.start: state.start_tokens} if state.start_tokens else {}
    tokens |= {f"round {link.round}" if link.round else "mcq": link.tokens for link in links}
    with jsonl.atomic_folder(out) as folder:
        jsonl.write_json(folder / "lineage.json", {"format": 1, "tokens": sum(tokens.values()), "trainings": tokens})
        if not links:
            return
        # Not the files' modes: DVC may have made them read-only.
        shutil.copytree(links[-1].folder(root), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        rows = "".join(f"| {name} | {count:,} |\n" for name, count in tokens.items())
        with (folder / "README.md").open("a", encoding="utf-8", newline="\n") as card:
            card.write(
                "\n## Lineage\n\nThe figures above, and training.json, are of the last training alone. "
                f"In all, this adapter was fed {sum(tokens.values()):,} tokens.\n\n"
                f"| Training | Tokens |\n|---|---|\n{rows}"
            )
