"""Which moments of a long duel are told, with pistols or swords."""

from collections.abc import Sequence

from processor.game.names import Slug


def turning_points(wounds: list[dict[Slug, int]], told_whole: int) -> Sequence[int]:
    """The first and last, and each man's first wound given and his worst.

    For each moment, `wounds` has the gravity of the one that each man gave, if he gave one.
    """
    if len(wounds) <= told_whole:
        return range(len(wounds))
    given: dict[Slug, list[tuple[int, int]]] = {}
    for place, moment in enumerate(wounds):
        for slug in filter(moment.get, moment):
            given.setdefault(slug, []).append((-moment[slug], place))
    points = {0, *(place for his in given.values() for _, place in (his[0], min(his))), len(wounds) - 1}
    # To pass over a single one would take as many words as to tell it.
    return sorted(points | {place + 1 for place in points if place + 2 in points})


def in_paragraphs(told: list[str], most: int) -> list[str]:
    """As few as will hold them, and of about one length."""
    count = -(-len(told) // most)
    return [" ".join(told[len(told) * n // count : len(told) * (n + 1) // count]) for n in range(count)]
