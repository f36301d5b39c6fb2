"""What the architecture page claims and import-linter cannot hold."""

import ast
import re
import shutil
from collections import Counter
from graphlib import TopologicalSorter
from typing import get_args

import grimp
import pytest

from processor.cli.output import worded
from processor.problems import Job, Option, Refusal, Remedy
from tests.campaign.folder.paris import files_under
from tests.cli.commands import every_command
from tests.gm import REPOSITORY, Gm

MODULES = sorted((REPOSITORY / "processor").rglob("*.py"))


def test_no_folder_is_a_heap():
    counts = Counter(path.parent for path in MODULES if path.name != "__init__.py")
    assert {folder.name: count for folder, count in counts.items() if count > 16} == {}


def test_no_module_imports_itself_by_way_of_others():
    """The contract looks only between siblings, and would miss a package's own `__init__`."""
    graph = grimp.build_graph("processor", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(MODULES)


def test_only_the_command_line_words_a_command():
    for path in (path for path in MODULES if "cli" not in path.parts):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [
            str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
        ]
        assert [text for text in texts if re.search(r"tenpaces [a-z]| --[a-z]+\b| -C\b", text)] == [], path


def test_every_remedy_is_a_real_command():
    commands = every_command()
    assert set(get_args(Job)) <= set(commands)
    flags = {flag for job in get_args(Job) for option in commands[job].params for flag in option.opts}
    for option in get_args(Option):
        said = worded("refusal", Refusal("No.", remedies=[Remedy("run", options=(option,))]))
        (flag,) = re.findall(r" (-[\w-]+)", said)
        assert flag in {"-C", *flags}


@pytest.mark.parametrize(
    "command",
    ["status", "check", "audit", "rules", "odds", "roster export", "history duels", "sql VALUES(1)"],
)
def test_a_command_that_looks_writes_nothing(demos, tmp_path, command):
    gm = Gm(shutil.copytree(demos["engarde"].root, tmp_path / "demo", ignore=shutil.ignore_patterns("site")))
    (gm.root / "reports/1791-05/turn.json").unlink()
    gm.write("reports/1791-06/notes.txt", "My own notes")
    before = files_under(gm.root)
    gm(*command.split())
    assert files_under(gm.root) == before
