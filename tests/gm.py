"""A campaign in a temporary folder, driven through the command line as its GM would."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner

from processor.cli import main

CASES = Path(__file__).parent / "cases"
REPOSITORY = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "processor"]


def tenpaces(*arguments, status=0, stdin=None):
    """Run a command in this process. An exception, or any other exit status, fails the test."""
    result = CliRunner().invoke(main, [str(word) for word in arguments], input=stdin, catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


class Gm:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def found(cls, root, code="engarde", roster=CASES / "roster.csv", secret="test"):
        """March 1791, with Armand de Valcourt, Bertrand Lefèvre, Claude Morel and Claude d'Orsay."""
        tenpaces(
            "init", root, "--name", "Paris 1791", "--start", "1791-03", "--code", code, "--secret", secret
        )
        gm = cls(root)
        if roster:
            gm("roster", "import", roster)
        return gm

    def __call__(self, *arguments, status=0, stdin=None):
        return tenpaces("-C", self.root, *arguments, status=status, stdin=stdin)

    def json(self, *arguments, status=0):
        return json.loads(self(*arguments, status=status).stdout)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def json_file(self, name):
        return json.loads(self.read(name))

    def settings(self, text):
        self.write("campaign.yaml", text)

    def orders(self, month="1791-03", **files):
        for name, text in files.items():
            self.write(f"orders/{month}/{name}.yaml", text)

    def play(self, month="1791-03", /, *flags, **files):
        """Write the month's files, run it, and give its turn.json."""
        self.orders(month, **files)
        self("run", month, *flags, *([] if files else ["--force"]))
        return self.turn(month)

    def turn(self, month="1791-03"):
        return self.json_file(f"reports/{month}/turn.json")

    def letter(self, slug, month="1791-03"):
        """Its words, without the line breaks and bars."""
        return " ".join(self.read(f"reports/{month}/players/{slug}.txt").replace("|", " ").split())

    def sheet(self, name, month="1791-03"):
        (who,) = (who for who in self.turn(month)["characters"] if name in who["name"])
        return who

    def roster(self):
        return {row["name"]: row for row in self.json("roster", "export", "--format", "json")}

    def key(self, name):
        return self.roster()[name]["key"]
