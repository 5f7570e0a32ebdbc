import signal

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real player's files."""
    for name in ("PALEHORSE_HOME", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("NETHACKOPTIONS", raising=False)
    return tmp_path
