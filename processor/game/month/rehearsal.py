"""A month in which one character acts, and the rest of the town stands as the public knows it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from copy import deepcopy
from typing import TypeVar

from processor.game.affairs import Affair, Cause, Pair
from processor.game.calendar import Month
from processor.game.characters import Character, as_the_town_knows, keepers_among, posts_among
from processor.game.dice import KeyedDice
from processor.game.house_rules import HouseRules
from processor.game.names import Slug, fold, slug_of
from processor.game.orders import Orders
from processor.game.record import Inputs, State
from processor.game.turn import Turn

K = TypeVar("K")
V = TypeVar("V")


class Directory:
    """A state, indexed once for any number of rehearsals."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.names = {fold(who.name) for who in state.characters.values()}
        self.affairs = {affair.pair: affair for affair in state.affairs}
        self.pairs: dict[Slug, list[Pair]] = {}
        for pair in self.affairs:
            for slug in pair:
                self.pairs.setdefault(slug, []).append(pair)
        self.keepers, self.posts = (
            keepers_among(state.characters.values()),
            posts_among(state.characters.values()),
        )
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


class _LoadedDice(KeyedDice):
    """Each of the town's rolls falls as well as it can for the player, or as badly."""

    def __init__(self, month: Month, lucky: bool) -> None:
        super().__init__("", month)
        self._lucky = lucky

    def roll(self, label: str, sides: int) -> int:
        purpose = label.rpartition("/")[2]
        # The house's 1 is never cut, so that the whole stake is won or lost.
        return sides if purpose != "house" and self._lucky != (purpose == "footpads") else 1


class Rehearsal(Turn):
    """It holds nothing that the player may not know, and its dice are not the month's."""

    is_a_rehearsal = True

    def __init__(
        self,
        directory: Directory,
        orders: Orders,
        rules: HouseRules,
        players: dict[Slug, int],
        lucky: bool = False,
    ) -> None:
        slug, state = orders.character, directory.state
        own = State(state.code, state.month, causes=directory.causes.get(slug, []), town=state.town)
        super().__init__(own, Inputs({slug: orders}, players=players), rules, _LoadedDice(state.month, lucky))
        self._directory = directory
        self.characters = _Copies(state.characters, as_the_town_knows)
        self.affairs = _Copies(directory.affairs, lambda affair: affair.as_known_to(slug))
        self.player = self.characters[slug] = deepcopy(state.characters[slug])
        self.player.sp = 0

    def everyone(self) -> list[Character]:
        return [self.player]

    def queue(self) -> list[Affair]:
        """No affair comes to its answer or its duel, since those turn on the other side."""
        return []

    def affairs_of(self, slugs: set[Slug]) -> dict[Slug, list[Affair]]:
        pairs = self._directory.pairs
        return {
            slug: [self.affairs[it] for it in pairs.get(slug, ()) if it in self.affairs] for slug in slugs
        }

    def keepers(self) -> dict[str, Slug]:
        others = {lady: slug for lady, slug in self._directory.keepers.items() if slug != self.player.slug}
        return others | keepers_among([self.player])

    def posts(self) -> Counter[tuple[str, str]]:
        as_he_was = self._directory.state.characters[self.player.slug]
        return self._directory.posts - posts_among([as_he_was]) + posts_among([self.player])

    def is_taken(self, name: str) -> bool:
        return slug_of(name) in self.characters or fold(name) in self._directory.names
