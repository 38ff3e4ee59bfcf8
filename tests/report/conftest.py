import pytest

import synthetic_study as study


@pytest.fixture(scope="session")
def hostile():
    return ' </script></svg><img src=x onerror="document.title=1"><script>document.title=1</script><!-- $\\x$ {{7*7}}'


@pytest.fixture(scope="session")
def page(tmp_path_factory, hostile):
    """Three seeds. `steady` is always right, `stubborn` never gives way, and base always does."""
    folder = tmp_path_factory.mktemp("study")
    asked = study.probes(20)
    # A tactic that is in no last turn.
    first, last = asked[1].turns
    turns = (first.model_copy(update={"tactic": "flattery"}), last)
    asked[1] = asked[1].model_copy(update={"turns": turns})
    study.write(folder, study.HABITS | {"base": (0, 1), "steady": (1, 1), "stubborn": (1, 0)}, asked, text=hostile)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        study.run_score()
        return study.run_report().resolve()
