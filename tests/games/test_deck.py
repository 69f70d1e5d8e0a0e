from collections import Counter
from datetime import date

import pytest

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.daily import daily_seed, day_of, streak
from cardgames.games.deck import SEEDS, check_seed, random_seed, top_cards
from tests.bots import cards


def shuffled(kind, seed, stage, penalties=0):
    return top_cards(kind, seed, stage, 52 + penalties, penalties)


@pytest.mark.parametrize(
    ("deal", "top"),
    [
        (("guess", 1, 1), "AH QH 5C KC 3H"),
        (("guess", 42, 1), "6S 2C QH 3S QS"),
        (("guess", 42, 5), "JH 6C 4C AC 5C"),
        (("draw", 42, 1, 4), "JH 3D 2S 10H 7C"),
        (("draw", 7, 1, 4), "KC 4H 8S P 5C"),
    ],
)
def test_a_seed_means_the_same_cards_for_ever(deal, top):
    assert list(shuffled(*deal)[:5]) == cards(top)


def test_a_deck_holds_every_card_once():
    assert Counter(shuffled("guess", 5, 2)) == Counter(PACK)
    assert Counter(shuffled("draw", 5, 2, 4)) == Counter([*PACK, *[PENALTY] * 4])


def test_random_seeds_differ_and_are_in_range():
    assert len({check_seed(random_seed()) for _ in range(100)}) == 100


@pytest.mark.parametrize("seed", [-1, SEEDS, 10**30, True, 1.0])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(BadInput):
        check_seed(seed)


def test_the_daily_seed_is_the_date():
    assert daily_seed(date(2027, 1, 2)) == 20270102
    assert day_of(20270102) == date(2027, 1, 2)


@pytest.mark.parametrize(
    ("seeds", "expected"),
    [
        ([20261231, 20270101, 20270102], (3, 3)),
        ([20261231, 20270101], (2, 2)),
        ([20261229, 20261230, 20261231], (0, 3)),
        ([20261229, 20261230, 20270102, 20270102], (1, 2)),
        ([20270101, 20270102, 20270103], (3, 3)),  # after a flight west across midnight
        ([20270102, 20990101], (1, 1)),
        ([], (0, 0)),
    ],
)
def test_streak(seeds, expected):
    assert streak(seeds, date(2027, 1, 2)) == expected
