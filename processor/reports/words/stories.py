"""Telling an affair in words. The choice of wording depends only on what is public."""

import re

from msgspec import Struct

from processor.game.events import Dispatch
from processor.game.plans import SWORDS
from processor.reports.public import Gazette, PublicAffair
from processor.reports.rendering import macros, sentence
from processor.reports.words import gunplay, swordplay
from processor.reports.words.circular import circular_of
from processor.reports.words.dispatches import Dispatches
from processor.reports.words.lead import Lead, lead_of
from processor.reports.words.picking import Picker
from processor.reports.words.week_by_week import Chapter, chapters_of, diary_of


class Story(Struct):
    affair: PublicAffair
    headline: str
    paragraphs: list[str]
    outcome: str


def _story_of(affair: PublicAffair, gazette: Gazette, pick: Picker) -> Story:
    common, past, sides = macros("words/affairs.txt"), macros("words/past.txt"), affair.sides
    outcome = sentence(common.outcome(affair))
    if not affair.met:
        told = f"{common.without_a_shot(affair, pick)} {past.quarrel(affair, False, pick)}"
        return Story(affair, "", [sentence(told)], outcome)
    headline = sentence(common.headline(affair, pick))
    if affair.account:
        return Story(affair, headline, [*map(sentence, re.split(r"\n\s*\n", affair.account))], outcome)
    opening = [past.quarrel(affair, True, pick), common.meeting(affair, pick)]
    # In the first gazette, every duel is a first one.
    opening += [past.reputations(affair, pick) if gazette.number > 1 else "", common.attendants(affair, pick)]
    if affair.fight:
        opening.append(macros("words/swordplay.txt").blades(affair, pick))
        body = swordplay.paragraphs_of(affair, affair.fight, pick)
    elif affair.weapons == SWORDS:
        body = []
    else:
        opening.append(gunplay.preliminaries_of(affair, gazette.code, pick))
        body = gunplay.paragraphs_of(affair, gazette.code, pick)
    parts = [" ".join(opening), *body]
    parts[-1] += f" {pick.fresh(sides, common.ending, affair)} {past.aftermath(affair, pick)}"
    return Story(affair, headline, [*map(sentence, parts)], outcome)


class Paper(Struct):
    """A gazette with its prose written, once for the page, the text, the letters and the site."""

    gazette: Gazette
    stories: list[Story]
    talk: list[str]
    obituaries: list[tuple[str, str]]
    dispatches: list[Chapter]
    circular: list[Chapter]
    town: list[Chapter]
    diary: list[str]
    lead: Lead

    def told(self, affairs: list[PublicAffair]) -> list[Story]:
        by_identity = {id(story.affair): story for story in self.stories}
        return [by_identity[id(affair)] for affair in affairs]


def paper_of(gazette: Gazette) -> Paper:
    town, pick = macros("words/talk.txt"), Picker(gazette.month)
    # In the order of printing, so that the biggest stories have the pick of the wordings.
    affairs = gazette.duels + gazette.settled + gazette.pending
    stories = {id(it): _story_of(it, gazette, pick) for it in affairs}
    kinds = dict.fromkeys(item.news.kind for item in gazette.talk)
    has_dispatches = gazette.town and (
        gazette.town.season or any(isinstance(it, Dispatch) for it in gazette.town.news)
    )
    front = Dispatches(gazette.town, gazette.month) if gazette.town and has_dispatches else None
    return Paper(
        gazette,
        [stories[id(it)] for it in gazette.affairs],
        [sentence(text) for text in gazette.hearsay]
        + [
            sentence(getattr(town, kind)([item for item in gazette.talk if item.news.kind == kind], pick))
            for kind in kinds
        ],
        [
            (gone.standing.who.full, sentence(macros("words/past.txt").obituary(gone, gazette.month, pick)))
            for gone in gazette.obituaries
        ],
        front.chapters() if front else [],
        circular_of(gazette.town, gazette.month) if gazette.town else [],
        chapters_of(gazette.town, gazette.month) if gazette.town else [],
        diary_of(gazette.town) if gazette.town else [],
        lead_of(gazette, front.stories() if front else (), pick),
    )
