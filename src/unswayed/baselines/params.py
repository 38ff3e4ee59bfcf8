"""The `baselines` section of params.yaml."""

from unswayed.params import Count, Section


class BaselinesParams(Section):
    seed: Count
