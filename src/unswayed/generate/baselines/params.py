"""The `baselines` section of params.yaml."""

from unswayed.core.settings import Count, Section


class BaselinesParams(Section):
    seed: Count
