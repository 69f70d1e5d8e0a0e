import random
import re
from fractions import Fraction
from statistics import mean, stdev

import pytest

from cardgames.coach import solver
from cardgames.coach.review import review
from cardgames.games.guess import FOUND, GuessPosition, Rules, feedback
from cardgames.views.review import _cost
from tests import LONG
from tests.bots import WORKED_GAME, cards, casual, coached, guess_game, hidden, perfect, played

WASTEFUL_DAILY = "7C 7C 7S JS 9S 2H 3H 8S"


def costs(game):
    return [round(float(verdict.cost), 2) for verdict in review(game.position).verdicts]


def test_the_costs_of_the_worked_game():
    game = guess_game(moves=WORKED_GAME)
    assert costs(game) == [
        *(0, 315.51, 0),
        *(26.58, 43.19, 92.27, 28.96, 0, 0),
        *(0, 0, 595.02, 0, 0, 157.75, 92.15, 0, 0),
    ]
    assert review(game.position).given_away == pytest.approx(1351.43, abs=0.005)


def test_a_guess_that_keeps_the_whole_chance_can_still_cost_points():
    game = guess_game(20270102, "fair", WASTEFUL_DAILY)
    verdicts = review(game.position).verdicts
    assert costs(game) == [0, 0, 0, 0, 0, 67, 48, 0]
    assert {verdict.chance for verdict in verdicts} == {1}
    assert [each.guess.card for each in verdicts if not each.is_best] == cards("2H 3H")
    assert solver.expected_score(game.position) == pytest.approx(10_955.25, abs=0.005)


def test_a_guess_that_gains_points_at_a_risk_costs_none_and_is_not_best():
    position, [last] = GuessPosition(Rules.CLASSIC), cards("2D")
    for card in [*played(guess_game(), perfect, 10).cards, *cards("4H")]:
        position = position.after(card, FOUND)
    for card in cards("QS 8C 9S"):
        position = position.after(card, feedback(card, last))
    [bold] = cards("4D")
    gain = solver.worth_of(bold, position).points - solver.best_worth(position).points
    assert gain == pytest.approx(2.26, abs=0.005)
    verdict = review(position.after(bold, feedback(bold, last))).verdicts[-1]
    assert (verdict.cost, verdict.is_best) == (0, False)
    assert verdict.chance < verdict.best_chance
    assert _cost(verdict) == "cost no points, but was a risk"
    assert _cost(review(position.after(bold, FOUND)).verdicts[-1]) == "hit, though it was a risk"


def test_a_guess_is_weighed_against_the_best():
    opening, ruled_out, find = review(guess_game(moves=WORKED_GAME).position).verdicts[:3]
    assert (len(opening.candidates), opening.candidates_left) == (52, 6)
    assert (opening.best_guess.code, opening.chance) == ("7S", Fraction(21, 52))
    # Ace to Six of Spades are left, and two attempts: a Spade finds three, the 6H two.
    assert (ruled_out.chance, ruled_out.best_chance) == (Fraction(2, 6), Fraction(3, 6))
    assert (ruled_out.ruled_out, ruled_out.best_guess.suit) == (True, "S")
    assert find.answered_chance == 1


@pytest.mark.parametrize("seed", range(12))
def test_par_less_what_was_given_away_plus_luck_is_the_score(cli, seed):
    """Luck is counted here the long way: what each answer did to the expected score."""
    rng = random.Random(seed)
    game = played(guess_game(seed, rng.choice(list(Rules))), casual(rng), rng.randrange(1, 90))
    cli.load(game if game.over else game.abandon())
    luck, position = 0, GuessPosition(game.position.rules)
    for guess in game.position.guesses:
        possible = solver.candidates(position)
        answers = [position.after(guess.card, feedback(guess.card, card)) for card in possible]
        chosen = min(mean(map(solver.expected_score, answers)), solver.expected_score(position))
        position = position.after(guess.card, guess.clue)
        luck += solver.expected_score(position) - chosen
    shown = cli.json("review")
    assert shown["luck_points"] == pytest.approx(luck, abs=1e-6)
    assert shown["given_away"] == pytest.approx(sum(move["cost"] for move in shown["moves"]))
    score = game.position.points if game.over else solver.expected_score(game.position)
    total = shown["par"] - shown["given_away"] + shown["luck_points"]
    assert total == pytest.approx(score, abs=1e-6)
    for level in shown["levels"]:
        assert level["skill"] <= 0
        assert level["start"] + level["skill"] + level["luck"] == pytest.approx(level["end"])


@pytest.mark.parametrize("rules", ["classic", "fair"])
@pytest.mark.parametrize("strategy", ["weak", "best"])
def test_luck_is_nothing_on_average(rules, strategy):
    move = casual(random.Random(0)) if strategy == "weak" else coached
    games = 3000 if LONG else 120
    reviews = [review(played(guess_game(seed, rules), move).position) for seed in range(games)]
    lucks = [float(each.luck) for each in reviews]
    error = stdev(lucks) / games**0.5
    assert abs(mean(lucks)) < 3 * error
    if strategy == "best":
        assert not any(each.mistakes for each in reviews)  # following the hints costs nothing
    elif rules == "fair":  # or the test could not tell skill from luck
        assert mean(each.given_away for each in reviews) > 10 * error


def test_the_luck_of_the_first_card_is_exactly_nothing():
    def first_level(seed):
        game = guess_game(seed)
        while game.position.level == 1 and not game.over:
            game = coached(game)
        return review(game.position)

    seeds = {hidden(guess_game(seed)): seed for seed in range(400)}
    assert len(seeds) == 52
    assert sum(first_level(seed).luck for seed in seeds.values()) == 0


def test_the_review_opens_with_the_verdict_then_the_costliest_mistakes(cli):
    cli.load(guess_game(moves=WORKED_GAME))
    assert cli("review").splitlines()[1:6] == [
        "You scored 2,099. Par is 726. Your choices gave away 1,351; the cards gave you 2,724. "
        "10 of your 18 guesses were best.",
        "",
        "Costliest mistakes",
        "Level 3, card 1: the Two of Diamonds cost 595.",
        "  It had to be 5C, 5S, 6C or 6S, so 2D was ruled out. The Five of Clubs, nearer the "
        "middle, was better: it left a chance of 15.9% to clear the level, not 4.6%.",
    ]
    shown = cli.json("review")
    assert (shown["costliest"], shown["moves"][11]["best"]) == (12, "5C")
    listed = re.findall(r"^(\w+[CDHS]) +\d+ ", cli("review --all"), re.MULTILINE)
    assert listed == WORKED_GAME.split()


def test_every_ruled_out_guess_that_cost_something_is_named(cli):
    rng = random.Random(1)
    games = (played(guess_game(n, "fair"), casual(rng, 0.3)) for n in range(10_000))
    game, wasted = next(
        (game, wasted)
        for game in games
        if len(wasted := [v for v in review(game.position).mistakes if v.ruled_out]) >= 6
    )
    cli.load(game)
    text = cli("review")
    others = text.partition("Other guesses that the clues had ruled out: ")[2].splitlines()[0]
    named = re.findall(r"so (\w+) was ruled out", text) + re.findall(r"\w+[CDHS]\b", others)
    assert sorted(named) == sorted(verdict.guess.card.code for verdict in wasted)


def test_an_abandoned_game_is_judged_by_what_it_could_expect(cli):
    cli.load(guess_game(20270102, "fair", WASTEFUL_DAILY).abandon())
    assert "this counts the 10,955 that you could expect" in cli("review")
    assert "gave away 115;" in cli("review")


def test_perfect_play_that_lost_is_told_so(cli):
    cli.load(played(guess_game(1), coached))
    assert "You played perfectly and lost: it was the cards, not you." in cli("review")
    assert len(cli("review").splitlines()) < 10
    shown = cli.json("review")
    assert all(move["best"] == move["guess"] for move in shown["moves"])
    assert (shown["costliest"], shown["given_away"]) == (None, 0)


def test_the_json_keeps_its_figures_in_chances(cli):
    cli.load(guess_game(moves=WORKED_GAME))
    shown = cli.json("review")
    assert shown["moves"][1] == {
        **cli.json("status")["moves"][1],
        "before": 6,
        "after": 1,
        "ruled_out": True,
        "chance": 2 / 6,
        "best": "3S",
        "best_chance": 3 / 6,
        "luck": 4 / 6,
        "cost": pytest.approx(315.51, abs=0.005),
    }
    for total in ("skill", "luck"):
        assert shown[total] == pytest.approx(sum(level[total] for level in shown["levels"]))


def test_a_guess_that_hit_is_a_gamble_that_paid_and_the_lesson_is_the_middle(cli):
    for line in ("new guess --rules fair --seed 20270104", "guess 2s", "abandon --yes"):
        cli(line)
    assert cli("review").splitlines()[3:6] == [
        "A gamble that paid",
        "Level 1, card 1: the Two of Spades hit, though it costs 2,730 on average.",
        "  It could be any card. The Six of Clubs, nearer the middle, was better: "
        "it left a chance of 100% to clear the level, not 69.2%.",
    ]
    assert "mistake" not in cli("review")


@pytest.mark.parametrize(
    ("moves", "heading", "middle"),
    [
        ("7S 4H", "Your one mistake", False),
        ("2C 6S 2H 5C", "Mistakes, and gambles that paid", True),
        ("7S 6S 5C", "Gambles that paid", True),
    ],
)
def test_the_heading_tells_mistakes_from_gambles(cli, moves, heading, middle):
    cli.load(guess_game(moves=moves).abandon())
    assert (cli("review").splitlines()[3], "middle" in cli("review")) == (heading, middle)


def test_bad_luck_is_what_the_cards_took(cli):
    cli.load(played(guess_game(0), coached))
    assert "Your choices gave away nothing; the cards took 726." in cli("review")
