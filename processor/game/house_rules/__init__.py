"""Everything a GM can change under `rules:`, with the standard figures as defaults."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from processor.game.activities import ACTIVITIES, OTHER, Activity, Crowns, Points, Week
from processor.game.declarations import Audience
from processor.game.dice import Throw
from processor.game.house_rules.birth import CLASSES, FATHERS, BirthOrder, Class, Father
from processor.game.house_rules.blades import BLADES, BLOWS, ROUTINES, Against, Blade, Fencing, Routine
from processor.game.house_rules.clubs import CLUBS, HOSTING, Bawdyhouse, Club, Gambling
from processor.game.house_rules.court import (
    APTITUDE,
    FAVOURS,
    POSTS,
    TITLES,
    VACANCIES,
    FavourClass,
    Post,
    Preferment,
    Title,
    Vacancies,
)
from processor.game.house_rules.figures import Cost, Face, Level, Ordinal
from processor.game.house_rules.front import (
    BATTLE,
    BRIGADES,
    DIVISIONS,
    FORTUNES,
    GENERALS,
    MISSIONS,
    MODIFIERS,
    Ability,
    Brigade,
    Campaigning,
    Chances,
    General,
    Mission,
    Modifier,
    Modifiers,
    OneToSix,
    Results,
)
from processor.game.house_rules.ladies import COURTING, Courtship, Lady
from processor.game.house_rules.loans import Lending
from processor.game.house_rules.loopholes import FairPlay
from processor.game.house_rules.parties import HOUSES, Entertaining, House
from processor.game.house_rules.regiments import (
    GRADES,
    RANKS,
    REGIMENTS,
    Commission,
    Enlisting,
    Feeling,
    Horses,
    Rank,
    Regiment,
    feel_as,
)
from processor.game.names import Pronouns

Sides = Annotated[int, Meta(ge=2, le=100)]

UPKEEP = {"upkeep_per_sl": 2, "conspicuous_per_sl": 3}


class Weapon(Struct, frozen=True):
    price: Crowns
    multiplier: Annotated[int, Meta(ge=1, le=1000)] = 10
    die: Sides = 10


class Range(Struct, frozen=True):
    die: Sides
    sp: Points = 0


class Field(Struct, frozen=True):
    attack: Annotated[int, Meta(ge=-20, le=20)] = 0


class Awards(Struct, frozen=True):
    """Status Points. Those `per_sl` are costs, multiplied by Social Level."""

    win: Points = 2
    pistol_win: Points = 2
    kill: Points = 2
    loss: Points = -1
    pistol_loss: Points = 1
    bloody_draw: Points = 1
    no_cause: Points = -2
    challenge_refused: Points = 2
    apology_made: Points = -1
    apology_received: Points = 1
    conspicuous: Points = 1
    cheat_exposed: Points = 2
    backing_out_per_sl: Decimal = Decimal("0.5")
    flinch_per_sl: Cost = 1
    running_per_sl: Cost = 1
    cheating_per_sl: Cost = 2
    win_over_enemy: Points = 5
    win_over_friend: Points = -1
    loss_to_enemy: Points = -2
    unused_cause_per_sl: Decimal = Decimal("0.5")
    guest_per_rank: Cost = 1
    lower_per_level: Decimal = Decimal("0.5")  # of host and guest, for each level between them
    giving_way_per_level: Cost = 1  # by which a suitor is above the one who stands


class SkillGains(Struct, frozen=True):
    winner: Decimal = Decimal("0.2")
    loser: Decimal = Decimal("0.1")


WITHOUT_BIRTH = {"social_level": Throw(1, 6, 1), "cash": Throw(plus=250), "income": Throw(plus=50)}


class Defaults(Struct, frozen=True):
    """What a blank in the roster becomes. With the town, birth gives any of the first three that is None."""

    social_level: Throw | None = None
    cash: Throw | None = None
    income: Throw | None = None
    monthly_sp: Points | None = None  # None: his starting Social Level, or with the town 0
    pistol_skill: Throw = Throw(1, 4)
    abilities: Throw = Throw(3, 6)
    hit_points: Throw = Throw(plus=20)
    military_ability: Throw = Throw(1, 6)
    pronouns: Pronouns = "he"


class OwnColumn(Struct, frozen=True):
    """A column that the GM has declared. A number changes through the ledger, and text is replaced."""

    kind: Literal["text", "number"] = "text"
    seen_by: Audience = "player"


class HouseRules(Struct, frozen=True):
    society: bool = True
    publish_dice: bool = True
    range_sp_to: Literal["winner", "both"] = "winner"
    flincher_hit_by: Literal["adjusted roll", "natural roll"] = "adjusted roll"
    lapsed_cause_cost: Cost = 0
    weapons: dict[str, Weapon] = field(
        default_factory=lambda: {"pistols": Weapon(50, 10, 10), "duelling pistols": Weapon(100, 12, 12)}
    )
    ranges: dict[Annotated[int, Meta(ge=2, le=100)], Range] = field(
        default_factory=lambda: {10: Range(10, 6), 20: Range(20, 4), 30: Range(30, 2)}
    )
    activities: dict[str, Activity] = field(default_factory=ACTIVITIES.copy)
    fields: dict[str, Field] = {}
    sp: Awards = Awards()
    skill: SkillGains = SkillGains()
    fees: dict[str, Crowns] = field(default_factory=UPKEEP.copy)  # each code adds its own
    defaults: Defaults = Defaults()
    unknown_weeks: Literal["error", "gm"] = "error"
    columns: dict[str, OwnColumn] = {}
    nicknames: str = ""  # the column of his own whose values name characters
    phrases: dict[str, str] = {}  # the campaign's own words for a week, and what each means
    unsigned_press: bool = False
    no_pistols: Literal["withdraw", "swords"] = "withdraw"

    loopholes: Literal["open", "closed"] = "open"
    fair_play: FairPlay = FairPlay()

    town: bool = False
    company: bool = True
    least_income: Crowns = 20
    clubs: dict[str, Club] = field(default_factory=CLUBS.copy)
    hosting: dict[Cost, Points] = field(default_factory=HOSTING.copy)
    bawdyhouse: Bawdyhouse = Bawdyhouse()
    gambling: Gambling = Gambling()
    ladies: dict[str, Lady] = {}
    courting: dict[Points, Face] = field(default_factory=COURTING.copy)
    courtship: Courtship = Courtship()
    loans: Lending = Lending()
    regiments: dict[str, Regiment] = field(default_factory=REGIMENTS.copy)
    ranks: dict[str, Rank] = field(default_factory=RANKS.copy)
    grades: dict[Ordinal, dict[str, Commission]] = field(default_factory=GRADES.copy)
    enlisting: Enlisting = Enlisting()
    horses: Horses = Horses()
    classes: dict[str, Class] = field(default_factory=CLASSES.copy)
    fathers: dict[str, Father] = field(default_factory=FATHERS.copy)
    birth: BirthOrder = BirthOrder()

    parties: bool = False
    houses: dict[str, House] = field(default_factory=HOUSES.copy)
    entertaining: Entertaining = Entertaining()

    front: bool = False
    summer_begins: Annotated[int, Meta(ge=1, le=12)] = 6
    mercy: Modifier = 0
    campaigning: Campaigning = Campaigning()
    generals: dict[str, General] = field(default_factory=GENERALS.copy)
    brigades: dict[str, Brigade] = field(default_factory=BRIGADES.copy)
    divisions: dict[str, str] = field(default_factory=DIVISIONS.copy)
    missions: dict[OneToSix, Mission] = field(default_factory=MISSIONS.copy)
    battle: dict[Ability, Results] = field(default_factory=BATTLE.copy)
    fortunes: dict[str, Chances] = field(default_factory=FORTUNES.copy)
    modifiers: dict[str, Modifiers] = field(default_factory=MODIFIERS.copy)

    court: bool = False
    preferment: Preferment = Preferment()
    favours: dict[Level, FavourClass] = field(default_factory=FAVOURS.copy)
    posts: dict[str, Post] = field(default_factory=POSTS.copy)
    titles: dict[str, Title] = field(default_factory=TITLES.copy)
    vacancies: dict[str, Vacancies] = field(default_factory=VACANCIES.copy)
    aptitude: dict[Ability, Modifier] = field(default_factory=APTITUDE.copy)

    swords: Literal["gm", "fought"] = "gm"
    blades: dict[str, Blade] = field(default_factory=BLADES.copy)
    routines: dict[str, Routine] = field(default_factory=ROUTINES.copy)
    blows: dict[str, Against] = field(default_factory=BLOWS.copy)
    fencing: Fencing = Fencing()

    @property
    def swords_fought(self) -> bool:
        return self.swords == "fought"

    @property
    def loopholes_closed(self) -> bool:
        return self.loopholes == "closed"

    def told(self, week: Week) -> Week:
        """The week as its player is told it: with swords in play, bare practice says "with pistols"."""
        if not self.swords_fought:
            return week
        text = "with pistols" if week.activity == "practice" and not week.row else week.text
        return replace(week, text=text, otherwise=week.otherwise and self.told(week.otherwise))

    @property
    def ladder(self) -> list[str]:
        """The ranks of a regiment, from the lowest."""
        return sorted(self.ranks, key=lambda rank: self.ranks[rank].step)

    @property
    def all_ranks(self) -> dict[str, Rank | General]:
        """From the lowest, with the generals' if the front is in play."""
        generals = sorted(self.generals.items(), key=lambda row: row[1].step) if self.front else []
        return {**{rank: self.ranks[rank] for rank in self.ladder}, **dict(generals)}

    def is_a_generals(self, rank: str) -> bool:
        return self.front and rank in self.generals

    def commission(self, regiment: str, rank: str) -> Commission:
        if self.is_a_generals(rank):
            general = self.generals[rank]
            return Commission(general.least_sl, 0, general.sp, general.pay)
        return self.grades[self.regiments[regiment].grade][rank]

    @property
    def peerage(self) -> list[str]:
        """The titles, from the lowest."""
        return sorted(self.titles, key=lambda title: self.titles[title].sl_rises_to)

    def is_military(self, post: Post) -> bool:
        return post.needs in self.ranks or post.needs in self.generals

    def regiments_that_are(self, feeling: Feeling, name: str) -> list[str]:
        rows = self.regiments
        return [other for other in rows if other != name and feel_as(feeling, name, other, rows)]

    def who_sees(self, column: str) -> Audience:
        """A column whose declaration has been taken out may hold secrets, and so is the GM's alone."""
        return self.columns[column].seen_by if column in self.columns else "gm"

    def is_ruled(self, week: Week) -> bool:
        """Whether it goes on the GM's worksheet."""
        ruled = week.activity in self.activities and self.activities[week.activity].ruled
        return week.activity == OTHER or ruled or bool(week.otherwise and self.is_ruled(week.otherwise))
