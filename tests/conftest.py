import gc
import signal
import sys
from itertools import count

import pytest

from palehorse.compiled import IS_COMPILED
from palehorse.content import rulesets

_HOMES = count()


def pytest_collection_finish():
    """Scenes make much short-lived garbage, and each collection would walk every test."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--classic", action="store_true", help="play every game without the additions")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "measured":
            item.add_marker("classic")


def pytest_generate_tests(metafunc):
    """The wiki pages hold in either game. Those that the additions bear on are always tried so."""
    if metafunc.definition.path.parent.parent.name == "pages":
        marks = () if metafunc.definition.get_closest_marker("either") else pytest.mark.soak
        games = ["usual", pytest.param("classic", marks=marks)]
        metafunc.parametrize("edition", games, indirect=True)


@pytest.fixture(autouse=True)
def edition(request, monkeypatch):
    """Where it is classic, so is every game and catalogue of this process that does not say."""
    is_marked = request.node.get_closest_marker("classic") or request.config.getoption("classic")
    edition = "classic" if is_marked else getattr(request, "param", "usual")
    if edition == "classic":
        named = rulesets.named
        monkeypatch.setattr(rulesets, "named", lambda name: named(name).with_additions(False))
        monkeypatch.setattr(rulesets, "USUAL", rulesets.CLASSIC)
    return edition


def pytest_configure():
    if IS_COMPILED:
        pytest.MonkeyPatch.setattr = _unless_compiled(pytest.MonkeyPatch.setattr)


def _unless_compiled(patch):
    def setattr(self, target, *rest, **options):
        name = target.rpartition(".")[0] if isinstance(target, str) else None
        module = sys.modules.get(name) if name else target
        if str(getattr(module, "__file__", "")).endswith(".so"):
            pytest.skip("compiled code does not look its functions up, so it cannot be patched")
        patch(self, target, *rest, **options)

    return setattr


@pytest.fixture(autouse=True)
def away_from_home(request, tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's files. Most need no folder to be made."""
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_HOMES)}"
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    for name in ("PALEHORSE_HOME", "HOME"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.delenv("NETHACKOPTIONS", raising=False)


@pytest.fixture
def home(tmp_path):
    return tmp_path


@pytest.fixture
def interruptible():
    """Programs that the test starts obey Ctrl-C, though a shell's background job ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def start(tmp_path):
    """Launches the real program on a pseudo-terminal."""
    from support.terminals import Player

    players = []

    def launch(*arguments, **how):
        players.append(Player(tmp_path, *arguments, **how))
        return players[-1]

    yield launch
    for player in players:
        player.close()
