"""What the whole town hears of its own doings. Each kind names its macro in templates/words/doings.txt."""

from processor.game.activities import WEEKS
from processor.game.events import News
from processor.game.names import Slug


class Doing(News, frozen=True):
    """Its week is 0 if it came before the first, and 5 if at the month's end."""

    week: int


BEFORE = 0
AFTER = WEEKS + 1


class Elected(Doing, frozen=True):
    club: str


class Unclubbed(Doing, frozen=True):
    club: str


class Seen(Doing, frozen=True):
    """At a club, as the guest of `host` if he has one."""

    club: str
    host: Slug = ""
    lady: str = ""


class Luck(Doing, frozen=True):
    club: str  # none at the bawdyhouse
    well: bool


class Robbery(Doing, frozen=True):
    pass


class Conquest(Doing, frozen=True):
    lady: str
    keeper: Slug = ""
    given_up: str = ""


class Scandal(Doing, frozen=True):
    """A suit for another's lady was found out, by her keeper in person or by the gossips."""

    lady: str
    keeper: Slug
    wife: bool
    in_person: bool


class Doorstep(Doing, frozen=True):
    lady: str
    rivals: tuple[Slug, ...]


class Wedding(Doing, frozen=True):
    lady: str


class Parting(Doing, frozen=True):
    lady: str


class Recruit(Doing, frozen=True):
    regiment: str
    rank: str


class Promotion(Doing, frozen=True):
    regiment: str
    rank: str


class Resignation(Doing, frozen=True):
    regiment: str


class Feud(Doing, frozen=True):
    club: str
    enemy: Slug
    regiments: tuple[str, str]


class Default(Doing, frozen=True):
    pass
