import json

import pytest


@pytest.fixture
def saved(tmp_path):
    """Saves bytes, text, or a list of rows as JSON Lines. The default name gives no hint of the container."""

    def save(content, name="data"):
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
