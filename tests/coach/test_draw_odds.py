from collections import Counter
from itertools import permutations

import pytest

from cardgames.coach import draw_odds as model
from cardgames.coach.draw_odds import endings, odds
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.draw import DrawPosition, round_winner
from tests import LONG
from tests.bots import cards


@pytest.mark.parametrize(
    ("totals", "chances"),
    [
        ((21, 20), [0.65089, 0.34911]),
        ((10, 4), [0.77163, 0.22837]),
        ((20, 18, 12), [0.73357, 0.25227, 0.01416]),
    ],
)
def test_reference_chances(totals, chances):
    assert odds(DrawPosition(totals)) == (pytest.approx(chances, abs=5e-6), True)


@pytest.mark.parametrize(
    ("seats", "drawn"),
    [(2, ""), (2, "P"), (3, "9D"), (3, "AS"), (4, "P 2C"), (4, "P P P"), (4, "KH 3S")],
)
def test_a_rounds_endings_match_dealing_every_card(seats, drawn):
    drawn = tuple(cards(drawn))
    left = [card for card in PACK if card not in drawn] + [PENALTY] * (4 - drawn.count(PENALTY))
    counts = Counter(
        tuple((seat == round_winner(hand), hand[seat] is PENALTY) for seat in range(seats))
        for hand in ((*drawn, *rest) for rest in permutations(left, seats - len(drawn)))
    )
    shares = {ending: count / counts.total() for ending, count in counts.items()}
    assert endings(seats, drawn) == pytest.approx(shares)


def test_the_cards_on_the_table_count():
    assert odds(DrawPosition((20, 19), drawn=tuple(cards("AS")))).chances == [1, 0]
    assert odds(DrawPosition((20, 19), drawn=tuple(cards("2C")))).chances[0] < 0.45


LATE = [((20, 19, 19, 17), ""), ((19, 20, 18, 20), "QD P")]
EARLY = [((2, 0, 0, 0), ""), ((8, 2, 1, 0), "5C"), ((12, 11, 6, 9), "P JH 3S")]


@pytest.mark.parametrize(("totals", "drawn"), LATE + EARLY * LONG)
def test_the_estimate_for_four_is_within_a_point_of_exact(totals, drawn, monkeypatch):
    position = DrawPosition(totals, drawn=tuple(cards(drawn)))
    estimate = odds(position)
    assert not estimate.exact
    assert odds(position) == estimate
    monkeypatch.setattr(model, "NEGLIGIBLE", 1e-9)
    monkeypatch.setattr(model, "_estimate", lambda starts: model._compute(starts, 4))
    assert estimate.chances == pytest.approx(odds(position).chances, abs=0.005)


def test_seats_that_nothing_tells_apart_have_equal_chances():
    first, second, third, fourth = odds(DrawPosition((18, 18, 18, 18), drawn=(PENALTY,))).chances
    assert first < second == third == fourth
