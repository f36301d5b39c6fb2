"""What must hold in any sword duel."""

from tests.game.swords.random_fights import random_fight
from tests.game.table import A, B, Played

SEEDS = range(400)


def test_every_duel_ends_and_its_blows_are_its_wounds():
    endings = set()
    for record in map(random_fight, SEEDS):
        played, fight = Played(record), record.affairs[0].fight
        endings.add(played.outcome)
        assert 0 < len(fight.moves[A]) == len(fight.moves[B]) <= 120
        assert record.closing.affairs == []
        for slug, rival in ((A, B), (B, A)):
            struck = [it for it in fight.blows if it.by == slug]
            assert [it.move for it in struck] == [
                it for it in fight.moves[slug] if it in ("L", "S", "C", "K", "R")
            ]
            assert -sum(it.damage for it in struck) == played.health(rival).get("wound", 0)
    assert {"blood", "surrender", "death", "stopped"} == {why for _, why in endings}


def test_exchanging_challenger_and_challenged_changes_no_blow():
    for seed in SEEDS:
        one, other = (random_fight(seed, swapped).affairs[0] for swapped in (False, True))
        assert (one.challenger, other.challenger) == (A, B)
        assert (set(one.fight.blows), one.fight.moves, one.winner) == (
            set(other.fight.blows),
            other.fight.moves,
            other.winner,
        )


def test_with_equal_expertise_and_written_routines_no_die_is_rolled():
    records = [random_fight(seed, equals=True) for seed in SEEDS]
    assert [it for it in records if it.rolls or it.own_rolls] == []
