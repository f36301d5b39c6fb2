"""A month in which one character acts, and the rest of the town stands as the public knows it."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from copy import deepcopy
from typing import TypeVar

from processor.game.affairs import Affair, Cause, Pair
from processor.game.characters import Character, as_the_town_knows
from processor.game.dice import KeyedDice
from processor.game.house_rules import HouseRules
from processor.game.month.turn import Turn
from processor.game.names import Slug, fold, slug_of
from processor.game.orders import Orders
from processor.game.record import Inputs, State

K = TypeVar("K")
V = TypeVar("V")


class Town:
    """A state, indexed once for any number of rehearsals."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.names = {fold(who.name) for who in state.characters.values()}
        self.affairs = {affair.pair: affair for affair in state.affairs}
        self.pairs: dict[Slug, list[Pair]] = {}
        for pair in self.affairs:
            for slug in pair:
                self.pairs.setdefault(slug, []).append(pair)
        self.causes: dict[Slug, list[Cause]] = {}
        for cause in state.causes:
            self.causes.setdefault(cause.holder, []).append(cause)

    def held(self, holder: Slug, against: Slug) -> tuple[str, ...]:
        return tuple(cause.why for cause in self.causes.get(holder, ()) if cause.against == against)


class _Copies(MutableMapping[K, V]):
    """Each value is copied when a rule first looks at it, so that a rehearsal costs the same in any town."""

    def __init__(self, originals: Mapping[K, V], copy: Callable[[V], V]) -> None:
        self._originals, self._copy = originals, copy
        self._copies: dict[K, V | None] = {}

    def __getitem__(self, key: K) -> V:
        if key not in self._copies:
            self._copies[key] = self._copy(self._originals[key])
        if (value := self._copies[key]) is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: K, value: V) -> None:
        self._copies[key] = value

    def __delitem__(self, key: K) -> None:
        self._copies[key] = None

    def __iter__(self) -> Iterator[K]:
        return (key for key in {**self._originals, **self._copies} if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Rehearsal(Turn):
    """It holds nothing that the player may not know, and its dice are not the month's."""

    def __init__(self, town: Town, orders: Orders, rules: HouseRules, players: dict[Slug, int]) -> None:
        slug, state = orders.character, town.state
        own = State(state.code, state.month, causes=town.causes.get(slug, []))
        super().__init__(own, Inputs({slug: orders}, players=players), rules, KeyedDice("", state.month))
        self._town = town
        self.characters = _Copies(state.characters, as_the_town_knows)
        self.affairs = _Copies(town.affairs, lambda affair: affair.as_known_to(slug))
        self.player = self.characters[slug] = deepcopy(state.characters[slug])
        self.player.sp = 0

    def everyone(self) -> list[Character]:
        return [self.player]

    def queue(self) -> list[Affair]:
        """No affair comes to its answer or its duel, since those turn on the other side."""
        return []

    def affairs_of(self, slugs: set[Slug]) -> dict[Slug, list[Affair]]:
        pairs = self._town.pairs
        return {
            slug: [self.affairs[it] for it in pairs.get(slug, ()) if it in self.affairs] for slug in slugs
        }

    def is_taken(self, name: str) -> bool:
        return slug_of(name) in self.characters or fold(name) in self._town.names
