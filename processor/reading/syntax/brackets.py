"""YAML's bracketed style, and so JSON, as the same flat entries that lines give."""

from collections.abc import Iterator

import yaml

from processor.reading.syntax.entry import Entry
from processor.reading.syntax.vocabulary import Vocabulary
from processor.reading.syntax.yaml_nodes import NULLS
from processor.reading.text import one_line, straight, tidy


def entries_of(
    node: yaml.Node, top: int, owner: Entry | None, words: Vocabulary, as_item: bool
) -> Iterator[Entry]:
    """Keys become entries, and anything else is the value of `owner`. The brackets open on line `top`."""
    line = top + node.start_mark.line
    if isinstance(node, yaml.MappingNode) and not (owner and owner.key in words.pairs):
        for index, (key, value) in enumerate(node.value):
            written = _flat(key) or "?"
            # As if it were an item of a list, with a bullet before its first key.
            inner = Entry(top + key.start_mark.line, words.key_for(written), written, "", 2, not index)
            yield inner
            yield from entries_of(value, top, inner, words, as_item=False)
    elif owner is None:
        return
    elif isinstance(node, yaml.MappingNode):
        owner.items += [(line, f"{_flat(key)}: {_flat(value)}") for key, value in node.value]
    elif owner.key in words.free_text:
        owner.value = _paragraphs(node)
    elif as_item:
        owner.items.append((line, _flat(node)))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from entries_of(item, top, owner, words, as_item=True)
    else:
        owner.value = _flat(node)


def _paragraphs(node: yaml.Node) -> str:
    if isinstance(node, yaml.SequenceNode):
        return "\n\n".join(map(_paragraphs, node.value))
    if isinstance(node, yaml.MappingNode):
        return _flat(node)
    return "" if node.value in NULLS else tidy(node.value).strip()


def _flat(node: yaml.Node) -> str:
    if isinstance(node, yaml.SequenceNode):
        return ", ".join(map(_flat, node.value))
    if isinstance(node, yaml.MappingNode):
        return ", ".join(f"{_flat(key)}: {_flat(value)}" for key, value in node.value)
    return "" if node.value in NULLS else straight(one_line(node.value))
