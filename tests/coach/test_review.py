import random
from fractions import Fraction

from cardgames.coach.review import review
from tests.bots import WORKED_GAME, casual, coached, guess_game, played


def test_a_guess_is_weighed_against_the_best():
    opening, ruled_out, find = review(guess_game(moves=WORKED_GAME).position).verdicts[:3]
    assert (opening.before, opening.after, opening.chance) == (52, 6, Fraction(21, 52))
    assert (opening.best.code, opening.skill) == ("7S", 0)  # as good as the hint's 6C
    # Ace to Six of Spades are left, and two attempts: a Spade finds three, the 6H two.
    assert (ruled_out.chance, ruled_out.best_chance) == (Fraction(2, 6), Fraction(3, 6))
    assert (ruled_out.ruled_out, ruled_out.best.suit) == (True, "S")
    assert (find.before, find.outcome) == (1, 1)


def test_the_start_plus_skill_plus_luck_is_the_result():
    rng = random.Random(0)
    for seed in range(40):
        game = played(guess_game(seed, rng.choice(["classic", "strict", "fair"])), casual(rng))
        levels = review(game.position).levels
        assert [level.end for level in levels] == [score.won for score in game.position.scores()]
        for _, start, skill, luck, end in levels:
            assert skill <= 0
            assert start + skill + luck == end


def test_luck_is_nothing_on_average():
    firsts = {}
    for seed in range(400):
        game = guess_game(seed)
        firsts[game.position.answer(seed)] = played(game, coached, 3).position
    assert len(firsts) == 52
    assert sum(review(position).levels[0].luck for position in firsts.values()) == 0


def test_perfect_play_that_lost_is_told_so(cli):
    cli.load(played(guess_game(1), coached))
    assert "You played perfectly and lost" in cli("review")
    assert all(move["best"] == move["guess"] for move in cli.json("review")["moves"])
