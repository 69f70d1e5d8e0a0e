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
from tests.bots import cards, casual, coached, guess_game, played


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
    chances = [solver.odds(GuessPosition(Rules.CLASSIC, stage=n)).level for n in range(1, 6)]
    assert chances == pytest.approx([0.403846, 0.304299, 0.236802, 0.189843, 0.156236], abs=5e-7)


def test_the_worth_of_each_opening():
    def cleared(code, rules):
        return solver.worth_of(BY_CODE[code], GuessPosition(rules)).level * 52

    assert [cleared(card.code, Rules.CLASSIC) for card in PACK[:40:4]] == [12, 15, 18, *[21] * 7]
    assert {card.rank for card in PACK if cleared(card.code, Rules.FAIR) == 52} == {6, 7, 8}


def test_hints_win_1000_of_1000_fair_games_at_the_best_pace():
    first_cards = {}
    for seed in range(1000):
        game = played(guess_game(seed, Rules.FAIR), coached)
        assert game.status == "won"
        find = next(guess for guess in game.position.moves if guess.found_in)
        first_cards[find.card] = find.found_in
    assert Counter(first_cards.values()) == {1: 1, 2: 5, 3: 15, 4: 31}


@cache
def brute_force(rules, level, found, possible, used, on_card):
    """(clear the level, find this card, minus guesses) under the best of all 52 guesses."""
    if not rules.attempts_left(level, used, on_card):
        return 0, 0, 0
    return max(try_guess(guess, rules, level, found, possible, used, on_card) for guess in PACK)


@cache
def split(guess, possible):
    groups = defaultdict(set)
    for card in possible:
        groups[feedback(guess, card)].add(card)
    return [(clue, frozenset(group)) for clue, group in groups.items()]


def try_guess(guess, rules, level, found, possible, used, on_card):
    clear, find, speed = 0, 0, -1
    for clue, group in split(guess, possible):
        if clue != FOUND:
            rest = brute_force(rules, level, found, group, used + 1, on_card + 1)
        elif len(found) + 1 == level:
            rest = 1, 1, 0
        else:
            now = found | group
            rest = brute_force(rules, level, now, frozenset(PACK) - now, used + 1, 0)[0], 1, 0
        share = len(group) / len(possible)
        clear, find, speed = (
            clear + share * rest[0],
            find + share * rest[1],
            speed + share * rest[2],
        )
    return round(clear, 11), round(find, 11), round(speed, 11)


def positions(seed, cards_to_go):
    """Reached by weak play, and small enough for the brute force."""
    rng = random.Random(seed)
    while True:
        game = guess_game(rng.getrandbits(40), rng.choice(list(Rules)))
        position = played(game, casual(rng, slips=0.25), rng.randrange(30)).position
        small = cards_to_go == 1 or len(solver.candidates(position)) <= 4
        to_go = position.stage - len(position.found)
        if to_go == cards_to_go and small and 0 < position.attempts_left <= 4:
            return position


@pytest.mark.parametrize("cards_to_go", [1, 2])
def test_the_solver_agrees_with_brute_force(cards_to_go):
    for seed in range(100 if LONG else {1: 25, 2: 4}[cards_to_go]):
        at = positions(seed, cards_to_go)
        known = frozenset(at.found), frozenset(solver.candidates(at)), at.used, len(at.misses)
        expected = {guess: try_guess(guess, at.rules, at.stage, *known) for guess in PACK}
        for guess in PACK:
            assert solver.worth_of(guess, at).level == pytest.approx(expected[guess][0], abs=1e-9)
        hint = solver.hint(at)
        assert hint.worth[:3] == pytest.approx(expected[hint.guess], abs=1e-9)
        assert hint.worth[:3] == pytest.approx(max(expected.values()), abs=1e-9)


def test_cards_found_in_this_level_are_out_and_those_of_the_last_are_in():
    possible = solver.candidates(guess_game(moves="6S 5C").position)
    assert set(PACK) - set(possible) == {BY_CODE["5C"]}


def test_a_level_that_cannot_be_cleared_still_gets_the_best_try_at_its_card():
    hint = solver.hint(guess_game(moves="6S KD QD JD 10D 5D").position)
    assert hint.worth[:2] == (0, Fraction(1, 3))
    assert hint.guess in cards("5C 5H 5S")
