import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.spelling import RANKS, SUITS, read_any_card, read_card

SPELLINGS = {
    "QH": "Queen of Hearts|queen hearts|Q of H|q h|QH|Q♥|♥Q|Q♡|Q♥\ufe0f|Q❤\ufe0f|hearts queen|"
    "Hearts, Queen|queen-of-hearts|queen_of_heart|the queen of hearts.|12 of hearts|HQ|"
    "queenofhearts|  QUEEN   OF\tHEARTS |a queen of hearts|twelve of hearts|\uff31\uff28|'QH'|"
    "queen\u00a0of\u00a0hearts|Q.H.",
    "10H": "10h|Th|ten of hearts|h10|10 ♥|the ten of hearts",
    "AS": "AS|1s|one of spades|ace of spades|a of s|an ace of spades|ace s|♠A|01s|the ace of spade",
    "6S": "6s|six spades|S6|six s",
    "2D": "two of diamonds|deuce of diamonds|2♦|d2",
    "KC": "king clubs|13c|K♧|clubs: king",
}


@pytest.mark.parametrize(
    ("text", "code"), [(text, code) for code, all in SPELLINGS.items() for text in all.split("|")]
)
def test_a_card_as_people_type_it(text, code):
    assert read_card(text).code == code


def test_every_value_word_goes_with_every_suit_word():
    for value, rank in RANKS.items():
        for word, suit in SUITS.items():
            for text in (f"{value} of {word}", f"{value} {word}", f"{word} {value}"):
                card = read_card(text)
                assert (card.rank, card.suit) == (rank, suit), text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("queen", 'no suit. Type the whole card, like "Queen of'),
        ("queens", 'no suit. Type the whole card, like "Queen of'),
        ("the aces", 'like "Ace of Hearts"'),
        ("hearts", 'no value. Type the whole card, like "Seven of Hearts"'),
        ("14 of clubs", '"14" is not a card value'),
        ("0H", '"0" is not a card value'),
        ("1.0h", '"1.0" is not a card value'),
        ("-3h", '"-3" is not a card value'),
        ("joker", "no joker"),
        ("1 3s", "one card at a time"),
        ("1 0 h", '"0" is not a card value'),
        ("QH KS", "one card at a time"),
        ("10h 2s", "one card at a time"),
        ("queen of hearts and spades", "one card at a time"),
        ("", "No card"),
        ("  ", "No card"),
        ("???", "is not a card"),
        ("queen of harts", "nearest word is hearts."),
        ("qeen of hearts", "nearest word is queen."),
        ("P", "not a value or a suit"),
        ("q" * 10**6, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_part_at_fault(text, fault):
    with pytest.raises(BadInput) as refusal:
        read_card(text)
    assert fault in str(refusal.value)
    assert not str(refusal.value).replace(text[:40], "").count("?")  # nobody could answer it


@pytest.mark.parametrize("text", ["P", "p", "P3", "Penalty", "penalty card"])
def test_a_backup_may_name_the_penalty_card(text):
    assert read_any_card(text) is PENALTY


WORDS = st.sampled_from([*RANKS, *SUITS, "of", "the", " ", "-", "♥", "\x1b", "\udc80", "²"])


@given(st.text(st.characters(), max_size=120) | st.lists(WORDS).map("".join))
def test_any_text_is_a_card_or_a_short_safe_refusal(text):
    try:
        assert read_card(text) in PACK
    except BadInput as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 600
