"""Runs first, so that a wrong key or model stops the run now and not after hours of training."""

from unswayed.core import settings as params
from unswayed.models.settings import ApiParams
from unswayed.study.access import check_endpoints, models_in_use, reach


def run() -> None:
    specs = models_in_use(params.read())
    check_endpoints(specs, params.load("api", ApiParams))
    for key, spec in specs.items():
        if spec.backend == "local":
            reach(spec.model or "", spec.revision, key)
