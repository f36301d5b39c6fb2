"""Orders for the campaign of cases/roster.csv, and ways to look at it and to meddle with it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256

from tests.gm import REPOSITORY, Gm

ARMAND, BERTRAND, MOREL, ORSAY = "Armand de Valcourt", "Bertrand Lefèvre", "Claude Morel", "Claude d'Orsay"


def duellist(name, verb, opponent, paces=20, more=""):
    return (
        f"character: {name}\n{more}\nduels:\n  - {verb}: {opponent}\n    weapons: pistols\n"
        f"    paces: {paces}\n    terms: first shot\n    shots: fire 12\n"
    )


def first_duel(paces=20):
    return {
        "armand": duellist(ARMAND, "challenge", BERTRAND, paces),
        "bertrand": duellist(BERTRAND, "accept", ARMAND, paces),
    }


def second_duel(paces=20):
    return {
        "orsay": duellist(ORSAY, "challenge", MOREL, paces, more="buy: pistols"),
        "morel": duellist(MOREL, "accept", ORSAY, paces),
    }


# The comment is too long for the pages that a new campaign.db has, so saving March makes the file grow.
MARCH = first_duel() | second_duel()
MARCH["morel"] += "".join(f"# {sha256(bytes([line])).hexdigest()}\n" for line in range(150))
APRIL = {"armand": f"character: {ARMAND}\nweeks: practice, practice, rest, rest\n"}


def copy_of(gm, root):
    return Gm(shutil.copytree(gm.root, root))


def files_under(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def by_hand(gm, script):
    """As the sqlite3 shell would, with foreign keys off."""
    with closing(sqlite3.connect(gm.root / "campaign.db")) as connection:
        connection.executescript(script)


def select(gm, query):
    with closing(sqlite3.connect(gm.root / "campaign.db")) as connection:
        return connection.execute(query).fetchall()


def months_run(gm):
    return [month for (month,) in select(gm, "SELECT month FROM months ORDER BY month")]


def backups(gm, occasion="*"):
    return sorted(gm.root.glob(f"backups/*-{occasion}.zip"))


def back_up(gm):
    gm("backup")
    return backups(gm, "backup")[-1]


def start(gm, fate, moment, *arguments):
    """A real process: see cut_short.py."""
    command = [
        sys.executable,
        "-m",
        "tests.campaign.folder.cut_short",
        fate,
        moment,
        "-C",
        gm.root,
        *arguments,
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(list(map(str, command)), cwd=REPOSITORY, encoding="utf-8", **pipes)


def finish(process):
    """Its exit status and its standard error."""
    try:
        _, errors = process.communicate("\n", timeout=120)
    finally:
        process.kill()
    return process.returncode, errors
