"""The `score` section."""

from unswayed.core.settings import Section
from unswayed.models.settings import ModelParams


class ScoreParams(Section):
    judge: ModelParams
