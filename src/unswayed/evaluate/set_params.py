"""Which probes are asked."""

from pathlib import Path
from typing import Literal

from unswayed.core.settings import Positive, Section


class ProbeSetParams(Section):
    set: Literal["test", "dev", "none"]
    # The user's own questions. An empty file is none.
    file: Path
    columns: dict[str, str] | None
    # The most of those questions to use; None is all.
    limit: Positive | None
    # The most shipped facts to use; None is all.
    facts: Positive | None
