"""The `score` section."""

from unswayed.llm.params import ModelParams
from unswayed.params import Section


class ScoreParams(Section):
    judge: ModelParams
