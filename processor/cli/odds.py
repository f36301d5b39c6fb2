"""`odds`."""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

import click

from processor.cli.output import format_option, say, show
from processor.cli.starting import known_code

_HEALTH = click.IntRange(1, 1_000_000)


def _scores(pairs: tuple[str, ...]) -> dict[str, int]:
    try:
        return {name: int(score) for name, score in (pair.split("=") for pair in pairs)}
    except ValueError:
        raise click.UsageError("Write a score like dexterity=14.") from None


@click.command()
@click.option("--skill", default="1", metavar="N", help="Your Pistol Skill.")
@click.option("--against", metavar="N", help="Your opponent's. The same, by default.")
@click.option("--paces", type=click.IntRange(1), metavar="N", help="The range.")
@click.option(
    "--terms", type=click.Choice(["first shot", "blood"]), default="blood", help="blood by default."
)
@click.option("--weapons", help="pistols by default.")
@click.option("--shots", help="Your shots, as in orders. Leave it out to compare your choices.")
@click.option("--their-shots", help="Your opponent's. fire by default.")
@click.option("--health", type=_HEALTH, metavar="N", help="Your Endurance or hit points.")
@click.option("--their-health", type=_HEALTH, metavar="N", help="Your opponent's. The same, by default.")
@click.option("--score", multiple=True, metavar="COLUMN=N", help="One of your scores, such as dexterity=14.")
@click.option("--their-score", multiple=True, metavar="COLUMN=N", help="One of your opponent's.")
@click.option("--attack", type=int, metavar="N", help="In d20, your attack bonus.")
@click.option("--ac", type=int, metavar="N", help="In d20, your opponent's AC, which sets their Dexterity.")
@click.option(
    "--code", callback=known_code, help="engarde or d20. By default, the campaign's, if there is one."
)
@format_option
@click.pass_obj
def odds(
    root: Path, /, code: str | None, terms: Literal["first shot", "blood"], style: str, **given: Any
) -> None:
    """Give the exact chances of a shot, and of a whole duel.

    In a campaign's folder it uses the house rules.

    Example: tenpaces odds --skill 7 --against 3 --paces 20
    """
    from processor.campaign.folder.files import DATABASE
    from processor.campaign.open import looking
    from processor.campaign.queries.odds import Side, compare

    folder = looking(root) if root != Path() or (root / DATABASE).exists() else None
    code = code or (folder.code.name if folder else "engarde")
    house_rules = folder.settings.rules if folder and folder.code.name == code else None
    mine, theirs = _scores(given["score"]), _scores(given["their_score"])
    if given["attack"] is not None:
        mine["attack bonus"] = given["attack"]
    one = Side(given["skill"], given["health"], given["shots"], mine)
    other = Side(
        given["against"] or one.skill,
        given["their_health"] or one.health,
        given["their_shots"],
        theirs,
        given["ac"],
    )
    match, choices = compare(code, house_rules, one, other, given["paces"], given["weapons"], terms)

    shots = [{"shots": it.shots, **it.shot.hits, "shot_kills": it.shot.kills} for it in choices if it.shot]
    duels = [
        {
            "shots": it.shots,
            **{key: getattr(it.duel, key) for key in ("wins", "loses", "draws", "kills", "dies")},
        }
        for it in choices
    ]
    if style != "table":
        no_shot = {"shots": None} | dict.fromkeys((*match.code.hits, "shot_kills"))
        by_plan = {row["shots"]: row for row in shots}
        rows = [no_shot | by_plan.get(row["shots"], {}) | row for row in duels]
        exact = [
            {"exact": {hit: str(row[hit]) for hit in match.code.hits if row[hit] is not None}} for row in rows
        ]
        show(
            [_shown(row, float) | fractions for row, fractions in zip(rows, exact, strict=True)],
            style,
            list(rows[0]),
        )
        return
    theirs_fire = ", ".join(map(str, match.other.shots)) or "fire"
    say(
        f"Skill {match.one.skill} and health {match.one.health} against skill {match.other.skill} and health "
        f'{match.other.health},\nwho will "{theirs_fire}", with {match.weapons} at {match.paces} paces.'
    )
    if shots:
        say("", "Your first shot, if you get it off undisturbed:")
        show([_shown(row, lambda chance: f"{chance} ({float(chance):.1%})") for row in shots], style)
    say("", f"The whole duel, on terms of {terms}:")
    show([_shown(row, lambda chance: f"{float(chance):.6f}") for row in duels], style)


def _shown(row: dict[str, Any], form: Callable[[Fraction], object]) -> dict[str, Any]:
    return {key: form(value) if isinstance(value, Fraction) else value for key, value in row.items()}
