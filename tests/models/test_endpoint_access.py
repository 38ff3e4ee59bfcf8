import pytest

from fake_endpoint import FakeEndpoint, fault
from unswayed.core.errors import InputError
from unswayed.study import params
from unswayed.study.access import check_models


def test_each_endpoint_that_a_study_would_ask_is_checked_once_and_no_other(root):
    tree = params.read(root / "params.yaml")
    with FakeEndpoint(lambda body: fault(404, "No such model.") if body["model"] == "wrong" else "OK.") as server:
        tree["render"]["writer"] = tree["score"]["judge"] = server.spec().model_dump()
        tree["direct"]["writer"] = tree["rfl"]["teacher"] = server.spec(model="wrong").model_dump()
        tree["rfl"]["enabled"] = False
        check_models(tree)
        assert [body["model"] for body in server.bodies] == ["fake"]

        tree["variants"]["direct"] = {"data": "data/direct.jsonl"}
        with pytest.raises(InputError, match=r"No such model.*direct\.writer\.model"):
            check_models(tree)
