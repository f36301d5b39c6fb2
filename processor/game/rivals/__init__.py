"""The judgement that plays a rival, and that suggests a month to a player.

It is rules of thumb, and each subject has its own in its `advice`. templates/rules/rivals.md gives them all.
"""

from functools import cached_property, partial
from typing import get_args

from msgspec.structs import replace

from processor.game.characters import Character
from processor.game.codes import CODES
from processor.game.duelling.meeting import Duellist
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.plans import Plan
from processor.game.rivals import honour, leisure
from processor.game.rivals.names import NameBook
from processor.game.subjects import budget_of, subjects_in
from processor.game.subjects.parties.invitations import received_by
from processor.game.turn.directory import Directory
from processor.game.turn.draft import Advice, Challenge, Concern, Draft, Tidings

# The part of the judgement that needs no subject. In each concern it comes after the subjects' parts.
_EVERYDAY: Advice = {
    "obligations": honour.advise,
    "duties": leisure.nurse_his_wounds,
    "ambitions": leisure.keep_his_eye_in,
    "leisure": leisure.fill_the_weeks,
}


class Adviser:
    """Makes up orders for the open month. It is the only door between the true state and a `Draft`."""

    def __init__(self, campaign: Directory) -> None:
        self._campaign, subjects = campaign, subjects_in(campaign.rules)
        self._budget_of = partial(budget_of, month=campaign.month, rules=campaign.rules, subjects=subjects)
        parts = [*(subject.advice for subject in subjects), _EVERYDAY]
        self._steps = [part[concern] for concern in get_args(Concern) for part in parts if concern in part]

    def orders_of_the_rivals(self) -> dict[Slug, Orders]:
        """One who has died names the rival who is to take his place."""
        rivals = [who for who in self._campaign.state.characters.values() if who.rival]
        orders = {who.slug: self.orders_for(who.slug) for who in rivals if who.alive}
        if dead := [who for who in rivals if who.fate == "dead" and not who.successor]:
            book = NameBook(self._town.state.characters.values(), self._town.rules)
            for who in dead:
                name = book.deal(f"{who.slug}/{self._town.month}".encode())
                orders[who.slug] = Orders(who.slug, new_character=name)
        return orders

    def orders_for(self, slug: Slug) -> Orders:
        """From his own sheet and letter, and the gazette."""
        who = self._campaign.state.characters[slug]
        return self._finished(Draft(who, self._tidings_of(who), self._town, self._budget_of))

    def start_for(self, slug: Slug) -> Orders:
        """A club and four weeks, from the gazette alone."""
        who = replace(self._town.state.characters[slug], health=1, max_health=1, rival=False)
        tidings = Tidings(invitations=received_by(who, self._town))
        orders = self._finished(Draft(who, tidings, self._town, self._budget_of, is_purse_known=False))
        return Orders(slug, weeks=orders.weeks, join_club=orders.join_club)

    def _finished(self, draft: Draft) -> Orders:
        for step in self._steps if not draft.who.absence else ():
            step(draft)
        return draft.orders()

    @cached_property
    def _town(self) -> Directory:
        campaign = self._campaign
        return Directory(campaign.state.in_public(), campaign.rules, campaign.players)

    def _tidings_of(self, who: Character) -> Tidings:
        campaign, people = self._campaign, self._town.state.characters
        affairs = [campaign.affairs[pair] for pair in campaign.pairs.get(who.slug, ())]
        challenges = []
        for affair in (affair for affair in affairs if affair.challenged == who.slug):
            slug, causes = affair.challenger, campaign.held(affair.challenger, who.slug)
            true = Duellist(campaign.state.characters[slug], affair.plan_of(slug), causes)
            printed = CODES[campaign.state.code].propose(true, campaign.rules)
            challenger = Duellist(people[slug], Plan(printed.weapons, printed.terms), causes)
            challenges.append(Challenge(challenger, affair.answer == "accept"))
        invitations = received_by(who, campaign) if campaign.rules.parties else []
        return Tidings(
            campaign.causes.get(who.slug, ()),
            [affair.opponent_of(who.slug) for affair in affairs],
            challenges,
            [(people[host.slug], it) for host, it in invitations],
        )
