import shutil

import pytest

from tests.gm import Gm, tenpaces


@pytest.fixture(scope="session")
def founded(tmp_path_factory):
    return Gm.found(tmp_path_factory.mktemp("founded") / "paris").root


@pytest.fixture
def gm(founded, tmp_path):
    """A new campaign with the characters of cases/roster.csv."""
    return Gm(shutil.copytree(founded, tmp_path / "paris"))


@pytest.fixture(scope="session")
def demos(tmp_path_factory):
    """Each code's demo, played through. They are shared, so a test that would change one must copy it."""
    played = {}
    for code in ("engarde", "d20"):
        played[code] = Gm(tmp_path_factory.mktemp("demo") / code)
        tenpaces("demo", played[code].root, "--code", code)
    return played


@pytest.fixture(scope="session")
def full_demo(tmp_path_factory):
    """Shared, like the others."""
    gm = Gm(tmp_path_factory.mktemp("demo") / "full")
    tenpaces("demo", gm.root, "--full")
    return gm
