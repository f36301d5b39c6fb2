"""Dice that fall as a test says, and fail the test on any roll that it did not foresee."""


class Script:
    """Faces keyed by (roller, opponent or None for any, exchange, purpose)."""

    def __init__(self, *parts):
        self.left = {}
        for part in parts:
            assert not self.left.keys() & part.keys(), f"scripted twice: {part}"
            self.left |= part

    def roll(self, label, sides):
        pair, exchange, roller, purpose = label.split("/")
        (opponent,) = set(pair.split("+")) - {roller}
        for at in (opponent, None):
            if face := self.left.pop((roller, at, int(exchange), purpose), None):
                assert face <= sides, f"{label}: a d{sides} cannot show {face}"
                return face
        raise AssertionError(f"unscripted roll: {label} (d{sides})")

    def draw(self, label, sides):
        """A newcomer's dice all show their highest face."""
        return sides


def rolls(roller, exchange=1, at=None, **faces):
    """`initiative_2=7` scripts the purpose `initiative-2`. A face of None is not rolled."""
    return {
        (roller, at, exchange, purpose.replace("_", "-")): face
        for purpose, face in faces.items()
        if face is not None
    }


# En Garde! shots. The named hits hold for a bare `fire` at ten paces (number 5) with a skill below 2.


def shot(by, roll, damage=None, **when):
    return rolls(by, misfire=2, hit=roll, damage=damage, **when)


def body(by, damage=1, **when):
    return shot(by, 5, damage, **when)


def limb(by, damage=1, **when):
    return shot(by, 4, damage, **when)


def graze(by, damage=1, **when):
    return shot(by, 3, damage, **when)


def miss(by, **when):
    return shot(by, 10, **when)


def misfire(by, **when):
    return rolls(by, misfire=1, **when)


# d20 shots. The named hits hold for an attack modifier of 0 against AC 10.


def quicker(winner, loser, **when):
    return rolls(winner, initiative=20, **when) | rolls(loser, initiative=1, **when)


def attack(by, roll, wound=None, damage=None, place=None, **when):
    return rolls(by, attack=roll, wound=wound, damage=damage, place=place, **when)


def wide(by, **when):
    return attack(by, 2, **when)


def light(by, wound=30, damage=None, **rest):
    return attack(by, 10, wound, damage, **rest)


def critical(by, wound, damage=None, **rest):
    return attack(by, 15, wound, damage, **rest)


def cheats(by, roll):
    return rolls(by, exchange=0, cheat=roll)
