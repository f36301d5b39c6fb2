"""Exact probabilities, found by trying every way that the dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Outcome = TypeVar("Outcome", bound=Hashable)
Weighted: TypeAlias = Sequence[tuple[T, Fraction]]


class EveryRoll:
    """Dice that follow one path through the possible rolls, and then the next, like an odometer."""

    def __init__(self) -> None:
        self._path: list[list[int]] = []  # for each choice: the option taken, and how many there are
        self._depth = 0
        self.weight = 1, 1

    def _next(self, options: int) -> int:
        if self._depth == len(self._path):
            self._path.append([0, options])
        self._depth += 1
        return self._path[self._depth - 1][0]

    def roll(self, label: str, sides: int) -> int:
        self.weight = self.weight[0], self.weight[1] * sides
        return self._next(sides) + 1

    draw = roll

    def choose(self, options: Weighted[T]) -> T:
        """One choice that stands for many rolls."""
        option, chance = options[self._next(len(options))]
        self.weight = self.weight[0] * chance.numerator, self.weight[1] * chance.denominator
        return option

    def advance(self) -> bool:
        while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
            self._path.pop()
        if self._path:
            self._path[-1][0] += 1
        self._depth, self.weight = 0, (1, 1)
        return bool(self._path)


def _every_result(play: Callable[[EveryRoll], T]) -> Iterator[tuple[T, tuple[int, int]]]:
    dice = EveryRoll()
    while True:
        yield play(dice), dice.weight
        if not dice.advance():
            return


def kinds(play: Callable[[EveryRoll], T], kind_of: Callable[[T], Hashable]) -> Weighted[T]:
    """One example of each kind of result, with the chance of that kind."""
    examples: dict[Hashable, T] = {}
    weights: dict[Hashable, Counter[tuple[int, int]]] = {}
    for result, weight in _every_result(play):
        kind = kind_of(result)
        if kind not in examples:
            examples[kind], weights[kind] = result, Counter()
        weights[kind][weight] += 1
    return [
        (example, sum((Fraction(*weight) * n for weight, n in weights[kind].items()), Fraction()))
        for kind, example in examples.items()
    ]


def chances(play: Callable[[EveryRoll], Outcome]) -> dict[Outcome, Fraction]:
    return dict(kinds(play, lambda result: result))
