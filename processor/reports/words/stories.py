"""Telling an affair in words. The choice of wording depends only on what is public."""

import re
from itertools import groupby

from msgspec import Struct

from processor.game.plans import SWORDS
from processor.game.record import PublishedDice
from processor.game.rulings import Article
from processor.reports.people import Person
from processor.reports.public import Gazette, Placing, PublicAffair
from processor.reports.rendering import macros, sentence
from processor.reports.words.doings import Chapter, chapters_of
from processor.reports.words.picking import Picker
from processor.reports.words.swordplay import paragraphs_of


class Story(Struct):
    affair: PublicAffair
    headline: str
    paragraphs: list[str]
    outcome: str


def _story_of(affair: PublicAffair, code: str, pick: Picker) -> Story:
    common = macros("words/affairs.txt")
    if not affair.met:
        parts = [common.without_a_shot(affair, pick)]
    elif affair.account:
        parts = re.split(r"\n\s*\n", affair.account)
    elif affair.fight:
        parts = [f"{common.meeting(affair, pick)} {macros('words/swordplay.txt').blades(affair, pick)}"]
        parts += paragraphs_of(affair, affair.fight, pick)
    elif affair.weapons == SWORDS:
        parts = [common.with_swords(affair, pick)]
    else:
        own = macros(f"{code}/story.txt")
        rounds = {
            number: list(sights) for number, sights in groupby(affair.sights, lambda sight: sight.exchange)
        }
        before = rounds.pop(0, [])
        told = [own.exchange(affair, number, sights, pick) for number, sights in rounds.items()]
        parts = [f"{common.meeting(affair, pick)} {own.preliminaries(affair, before, pick)}"]
        parts += [" ".join(told[start : start + 2]) for start in range(0, len(told), 2)]
        parts[-1] += f" {common.ending(affair, pick)}"
    headline = sentence(common.headline(affair, pick)) if affair.met else ""
    return Story(affair, headline, [sentence(part) for part in parts], sentence(common.outcome(affair)))


class Contents(Struct):
    """What one copy of a gazette prints, by section. `left_out` counts what each has lost in the mail."""

    changed_duels: list[tuple[str, str]]
    notice: str
    articles: list[Article]
    duels: list[Story]
    settled: list[Story]
    pending: list[Story]
    obituaries: list[tuple[str, str]]
    town: list[Chapter]
    talk: list[str]
    press: list[tuple[Person, str]]
    standings: list[Placing]
    dice: list[PublishedDice]
    left_out: dict[str, int] = {}


class Paper(Struct):
    """A gazette with its prose written, once for the page, the text, the letters and the site."""

    gazette: Gazette
    stories: list[Story]
    talk: list[str]
    obituaries: list[tuple[str, str]]
    town: list[Chapter]

    def told(self, affairs: list[PublicAffair]) -> list[Story]:
        by_identity = {id(story.affair): story for story in self.stories}
        return [by_identity[id(affair)] for affair in affairs]

    def whole(self) -> Contents:
        gazette = self.gazette
        return Contents(
            gazette.changed_duels,
            gazette.notice,
            gazette.articles,
            self.told(gazette.duels),
            self.told(gazette.settled),
            self.told(gazette.pending),
            self.obituaries,
            self.town,
            self.talk,
            gazette.press,
            gazette.standings,
            gazette.earlier_dice + ([gazette.dice] if gazette.dice else []),
        )


def paper_of(gazette: Gazette) -> Paper:
    town, pick = macros("words/town.txt"), Picker(gazette.month, {})
    printed: dict[tuple[str, int], set[int]] = {}
    kinds = dict.fromkeys(item.news.kind for item in gazette.talk)
    return Paper(
        gazette,
        [
            _story_of(
                it, gazette.code, Picker(f"{it.month}/{it.challenger.slug}/{it.challenged.slug}", printed)
            )
            for it in gazette.affairs
        ],
        [sentence(text) for text in gazette.hearsay]
        + [
            sentence(getattr(town, kind)([item for item in gazette.talk if item.news.kind == kind], pick))
            for kind in kinds
        ],
        [
            (gone.standing.who.name, sentence(town.obituary(gone, gazette.month, pick)))
            for gone in gazette.obituaries
        ],
        chapters_of(gazette.town, gazette.month) if gazette.town else [],
    )
