"""Checking published dice. It needs two gazettes and no campaign."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from processor.campaign.folder.files import read_at_most
from processor.game.dice import Roll, commitment_to, face_of
from processor.problems import Refusal
from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.text import decode

_Hex = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]


class _Roll(Struct):
    label: str
    sides: Annotated[int, Meta(ge=1, le=1000)]
    face: int


class _Dice(Struct):
    month: str
    seed: _Hex | None
    rolls: list[_Roll]


class _Gazette(_Dice):
    next_month: str
    next_commitment: _Hex
    earlier_dice: list[_Dice] = []


class Verified(Struct):
    month: str
    rolls: int
    seed_as_promised: bool
    wrong: list[tuple[Roll, int]]  # each as it was published, and the face that the seed gives


def verify(gazette_file: Path, earlier: str) -> Verified:
    """`earlier` is the gazette before, or the commitment itself as a welcome letter gave it."""
    gazette = _read(gazette_file)
    month, commitment = gazette.month, earlier
    if not re.fullmatch(r"[0-9a-fA-F]{64}", earlier):
        before = _read(Path(earlier))
        month, commitment = before.next_month, before.next_commitment
    published = {dice.month: dice for dice in (*gazette.earlier_dice, gazette)}
    if month not in published:
        raise Refusal(
            f"The second file commits to the dice of {month}, but the first is for {gazette.month}. "
            "Give a gazette, and then the one from the month before it."
        )
    dice = published[month]
    if dice.seed is None:
        raise Refusal(f'The dice of {month} are not published. The GM can set "publish dice: yes".')
    seed = bytes.fromhex(dice.seed)
    faces = ((Roll(it.label, it.sides, it.face), face_of(seed, it.label, it.sides)) for it in dice.rolls)
    wrong = [(roll, face) for roll, face in faces if face != roll.face]
    return Verified(month, len(dice.rolls), commitment_to(seed) == commitment.lower(), wrong)


def _read(path: Path) -> _Gazette:
    try:
        return msgspec.json.decode(
            decode(read_at_most(path, limits.SHEET_BYTES), limits.SHEET_BYTES), type=_Gazette
        )
    except (msgspec.MsgspecError, Unreadable, RecursionError) as error:
        raise Refusal(
            f"{path} is not a gazette.json as Ten Paces writes it ({error}). Check the file."
        ) from None
