"""Reading a card as people type it."""

import re
import unicodedata
from difflib import get_close_matches

from cardgames.errors import BadCard, check_is_text, quoted
from cardgames.games.cards import BY_CODE, PENALTY, RANK_CODES, RANK_NAMES, SUIT_NAMES, Card

MAX_LENGTH = 100
EXAMPLE = 'Type a value and a suit, like "Queen of Hearts" or QH.'

RANKS = {
    spelling.lower(): rank
    for rank, code in RANK_CODES.items()
    for spelling in (code, RANK_NAMES[rank], str(rank), f"{rank:02}")
} | {"one": 1, "deuce": 2, "t": 10, "eleven": 11, "knave": 11, "twelve": 12, "thirteen": 13}
SUITS = {
    spelling.lower(): suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name, name.removesuffix("s"))
}
SYMBOLS = {
    ord(symbol): f" {SUIT_NAMES[suit].lower()} "
    for suit, symbols in {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}.items()
    for symbol in symbols
}
ARTICLES = ("the", "an", "a")


def read_card(text: str) -> Card:
    """The one card of the 52 that `text` names; otherwise a refusal that names the fault."""
    if len(text) > MAX_LENGTH:
        raise BadCard(f"That is too long for a card (over {MAX_LENGTH} characters). {EXAMPLE}")
    check_is_text(text, BadCard)
    plain = unicodedata.normalize("NFKC", text).casefold().translate(SYMBOLS).strip()
    # Punctuation is otherwise ignored, which would turn 1.0 into a Ten and -3 into a Three.
    if number := re.search(r"^-\d+|\d+[^\w\s]+\d+", plain):
        raise BadCard(_not_a_value(number[0]))
    words = re.findall(r"\d+|[^\W\d_]+", plain)
    if card := _card_in(words):
        return card
    raise BadCard(_fault(text, words))


def read_any_card(text: str) -> Card:
    """Like `read_card`, but the draw game's penalty card counts too."""
    if text in BY_CODE:
        return BY_CODE[text]
    if re.fullmatch(r"p[1-4]?|penalty\s*(card)?", text.strip().lower()):
        return PENALTY
    return read_card(text)


def _card_in(words: list[str]) -> Card | None:
    if words and _is_plural(words[-1]) and not any(word in SUITS for word in words):
        return None  # "queens" is not "queen s"
    if sum(word.isdecimal() for word in words) > 1:
        return None  # nor is "1 3" a King
    letters = "".join(words)
    for text in (letters, *map(letters.removeprefix, ARTICLES)):
        for cut in range(1, len(text)):
            head, tail = text[:cut], text[cut:]
            for rank, suit in ((head, tail.removeprefix("of")), (tail, head)):
                if rank in RANKS and suit in SUITS:
                    return BY_CODE[RANK_CODES[RANKS[rank]] + SUITS[suit]]
    return None


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and word[:-1] in RANKS


def _fault(text: str, words: list[str]) -> str:
    ranks, suits, cards = [], [], []
    for word in words:
        if word in RANKS:
            ranks.append(RANKS[word])
        elif _is_plural(word):
            ranks.append(RANKS[word[:-1]])
        elif word in SUITS:
            suits.append(SUITS[word])
        elif card := _card_in([word]):
            cards.append(card)
        elif word not in ("of", "and", "or", *ARTICLES):
            return _unknown(word)
    if len(ranks) + len(cards) > 1 or len(suits) + len(cards) > 1:
        return f"{quoted(text)} names more than one value or suit. Guess one card at a time."
    if ranks and not suits:
        value = RANK_NAMES[ranks[0]]
        return f'That has no suit. Type the whole card, like "{value} of Hearts".'
    if suits and not ranks:
        suit = SUIT_NAMES[suits[0]]
        return f'That has no value. Type the whole card, like "Seven of {suit}".'
    if text.strip():
        return f"{quoted(text)} is not a card. {EXAMPLE}"
    return f"No card was given. {EXAMPLE}"


def _unknown(word: str) -> str:
    if word.isdecimal():
        return _not_a_value(word)
    if word.startswith("joker"):
        return f"There is no joker among the 52 cards. {EXAMPLE}"
    names = [name.lower() for name in (*SUIT_NAMES.values(), *RANK_NAMES.values())]
    if near := get_close_matches(word, names, n=1, cutoff=0.7):
        return f"{quoted(word)} is not a value or a suit. The nearest word is {near[0]}."
    return f"{quoted(word)} is not a value or a suit. {EXAMPLE}"


def _not_a_value(number: str) -> str:
    return f"{quoted(number)} is not a card value. Values run from Ace (1) to King (13)."
