import random
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest

from cardgames.coach import solver
from cardgames.coach.search import best_paces, finds, mask
from cardgames.games.cards import BY_CODE, PACK
from cardgames.games.guess import FOUND, GuessPosition, Rules, feedback
from tests import LONG
from tests.bots import cards, casual, coached, guess_game, hidden, played


def best_finds(candidates):
    return sorted(finds(pace) for pace in best_paces(mask(candidates)))


def test_best_play_finds_1_5_15_and_31_of_the_52():
    assert best_finds(PACK) == [[1, 5, 15, 31]]


def test_the_pace_is_the_same_whichever_cards_were_found():
    def shape(found):  # suits are interchangeable
        return tuple(sorted(tuple(c.rank for c in found if c.suit == suit) for suit in "CDHS"))

    rng = random.Random(0)
    for count in range(1, 5):
        sample = [rng.sample(PACK, count) for _ in range(10)] + [cards("7C 7D 7H 7S")[:count]]
        for found in {
            shape(f): f for f in (combinations(PACK, count) if LONG else sample)
        }.values():
            assert best_finds(set(PACK) - set(found)) == [[1, 5, 15, 31 - count]], found


def test_the_quickest_line_and_the_safest_can_differ():
    left = cards("5H 5S 6H 6S 7H 7S 8S 9H 9S 10H 10S JH JS")
    assert {(sum(line[:2]), sum(line[:3])) for line in best_finds(left)} == {(6, 12), (5, 13)}


@pytest.mark.parametrize(
    ("rules", "chance"), [("classic", 0.000863131938), ("strict", 0.00000183843631), ("fair", 1)]
)
def test_the_chance_to_win(rules, chance):
    assert solver.odds(GuessPosition(Rules(rules))).game == pytest.approx(chance, rel=1e-8, abs=0)


def test_the_chance_to_clear_each_classic_level():
    chances = [solver.odds(GuessPosition(Rules.CLASSIC, level=n)).level for n in range(1, 6)]
    assert chances == pytest.approx([0.403846, 0.304299, 0.236802, 0.189843, 0.156236], abs=5e-7)


def test_the_worth_of_each_opening():
    def cleared(code, rules):
        return solver.worth_of(BY_CODE[code], GuessPosition(rules)).level * 52

    assert [cleared(card.code, Rules.CLASSIC) for card in PACK[:40:4]] == [12, 15, 18, *[21] * 7]
    assert {card.rank for card in PACK if cleared(card.code, Rules.FAIR) == 52} == {6, 7, 8}


def test_hints_win_every_fair_game_at_the_best_pace():
    first_cards = {}
    one_for_each_card = {hidden(guess_game(seed)): seed for seed in range(1000)}.values()
    for seed in range(1000) if LONG else one_for_each_card:
        game = played(guess_game(seed, Rules.FAIR), coached)
        assert game.status == "won"
        find = next(guess for guess in game.position.guesses if guess.found_in)
        first_cards[find.card] = find.found_in
    assert Counter(first_cards.values()) == {1: 1, 2: 5, 3: 15, 4: 31}


@pytest.mark.parametrize(
    ("rules", "par"), [("classic", 725.953991), ("strict", 366.432892), ("fair", 8905.096506)]
)
def test_par(rules, par):
    assert solver.par(Rules(rules)) == pytest.approx(par, abs=5e-7)


@pytest.mark.parametrize(
    ("rules", "costs"),
    [
        ("classic", [305.17, 199.16, 99.58, 0, 0, 0, 0]),
        ("fair", [3421.82, 2730.41, 2045.41, 1360.41, 680.21, 0, 0]),
    ],
)
def test_the_cost_of_each_opening(rules, costs):
    opening = GuessPosition(Rules(rules))
    for card in PACK:
        cost = solver.par(opening.rules) - solver.worth_of(card, opening).points
        assert cost == pytest.approx(costs[min(card.rank - 1, 13 - card.rank)], abs=0.005)


@cache
def brute_force(rules, level, found, possible, used, on_card):
    """(clear the level, its points, find this card, minus guesses) by the best of 52 guesses."""
    if not rules.attempts_left(level, used, on_card):
        return 0, 0, 0, 0
    return max(try_guess(guess, rules, level, found, possible, used, on_card) for guess in PACK)


@cache
def split(guess, possible):
    groups = defaultdict(set)
    for card in possible:
        groups[feedback(guess, card)].add(card)
    return [(clue, frozenset(group)) for clue, group in groups.items()]


def try_guess(guess, rules, level, found, possible, used, on_card):
    worth = [0, 0, 0, -1]
    for clue, group in split(guess, possible):
        gained = level * 1000 // (used + 1)
        if clue != FOUND:
            rest = brute_force(rules, level, found, group, used + 1, on_card + 1)
        elif len(found) + 1 == level:
            rest = 1, gained, 1, 0
        else:
            now = found | group
            clear, later, _, _ = brute_force(rules, level, now, frozenset(PACK) - now, used + 1, 0)
            rest = clear, gained + later, 1, 0
        share = len(group) / len(possible)
        worth = [total + share * part for total, part in zip(worth, rest, strict=True)]
    return tuple(round(total, 8) for total in worth)


def positions(seed, cards_to_go):
    """Reached by weak play, and small enough for the brute force."""
    rng = random.Random(seed)
    while True:
        game = guess_game(rng.getrandbits(40), rng.choice(list(Rules)))
        position = played(game, casual(rng, slips=0.25), rng.randrange(30)).position
        small = cards_to_go == 1 or len(solver.candidates(position)) <= 4
        to_go = position.level - len(position.found)
        if to_go == cards_to_go and small and 0 < position.attempts_left <= 4:
            return position


@pytest.mark.parametrize("cards_to_go", [1, 2])
def test_the_solver_agrees_with_brute_force(cards_to_go):
    for seed in range(100 if LONG else {1: 15, 2: 3}[cards_to_go]):
        at = positions(seed, cards_to_go)
        known = frozenset(at.found), frozenset(solver.candidates(at)), at.used, len(at.misses)
        expected = {guess: try_guess(guess, at.rules, at.level, *known) for guess in PACK}
        # The brute force stops at the end of the level; what follows is the same for every guess.
        later = solver.expected_score(GuessPosition(at.rules, level=at.level + 1)) * (at.level < 5)
        for guess, (clear, points, find, speed) in expected.items():
            worth = solver.worth_of(guess, at)
            in_level = (worth.level, worth.points - worth.level * later, worth.card, worth.speed)
            assert in_level[:2] == pytest.approx((clear, points), abs=1e-6)
            if guess is solver.hint(at).guess:
                assert in_level == pytest.approx((clear, points, find, speed), abs=1e-6)
                assert in_level == pytest.approx(max(expected.values()), abs=1e-6)


def test_the_search_agrees_with_a_plain_one_on_sets_with_gaps():
    @cache
    def found_within(possible, guesses):
        if not guesses:
            return 0
        return max(
            sum(
                1 if clue == FOUND else found_within(group, guesses - 1)
                for clue, group in split(guess, possible)
            )
            for guess in PACK
        )

    rng = random.Random(0)
    for _ in range(12):
        possible = frozenset(rng.sample(PACK, rng.randint(3, 22)))
        for guesses in (2, 3):
            most = max(sum(line[:guesses]) for line in best_finds(possible))
            assert most == found_within(possible, guesses)


def test_cards_found_in_this_level_are_out_and_those_of_the_last_are_in():
    possible = solver.candidates(guess_game(moves="6S 5C").position)
    assert set(PACK) - set(possible) == {BY_CODE["5C"]}


def test_a_level_that_cannot_be_cleared_still_gets_the_best_try_at_its_card():
    hint = solver.hint(guess_game(moves="6S KD QD JD 10D 5D").position)
    assert (hint.worth.level, hint.worth.card) == (0, Fraction(1, 3))
    assert hint.guess in cards("5C 5H 5S")
