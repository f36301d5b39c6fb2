"""What orders and sheets say of the court. Its rules are in game/subjects/."""

from collections.abc import Callable

from msgspec import Struct

from processor.game.names import Slug

# The rolls that influence can sway, besides those for posts.
REGIMENT, UNSEAT, TITLE = OTHER_ROLLS = "regiment", "unseat", "title"
HIS_LADY = "mistress"  # in place of her name


class Appointment(Struct, frozen=True, omit_defaults=True):
    """A row of the table of posts, with its unit if it has one. An order may leave that unnamed."""

    post: str
    unit: str = ""

    def __str__(self) -> str:
        if not self.unit:
            return self.post
        first, _, rest = self.post.partition(" ")
        # "Commander of the First Army" need not say "Army" twice.
        post = rest if rest and self.unit.endswith(f" {first}") else self.post
        return f"{post} of {'' if self.unit.lower().startswith('the ') else 'the '}{self.unit}"


class Nomination(Struct, frozen=True, omit_defaults=True):
    """A patron's order to appoint someone. With no `post`, it is to whichever he has asked for."""

    character: Slug
    post: str = ""
    unit: str = ""

    def as_ordered(self, name: Callable[[Slug], str]) -> str:
        return name(self.character) + f" as {Appointment(self.post, self.unit)}" * bool(self.post)


class Influence(Struct, frozen=True, omit_defaults=True):
    """One line of influence. With no `classes` and no `lady`, it has all the favours that he holds."""

    character: Slug
    classes: tuple[int, ...] = ()
    lady: str = ""
    against: bool = False
    on: str = ""  # a post or one of OTHER_ROLLS, or else the first roll that it can sway
    unit: str = ""  # of that post, if it is for no other's

    def as_ordered(self, name: Callable[[Slug], str]) -> str:
        favours = ", ".join(filter(None, (*map(str, self.classes), self.lady))) or "all"
        way = "against" if self.against else "for"
        return f"{favours} {way} {name(self.character)}" + f" on {Appointment(self.on, self.unit)}" * bool(
            self.on
        )
