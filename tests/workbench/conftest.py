import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The workbench remembers things, and looks for Foundry, in the user's own folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    for name in ("XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    return folder
