import pytest

from unswayed.behaviour.folder import load_behaviour
from unswayed.generate.sources import Sources


@pytest.fixture(scope="session")
def sources():
    return Sources(load_behaviour("hold_or_revise"))
