"""The cards. They have no order of their own: Ace is low in one game and high in the other."""

from typing import Final

RANK_CODES = dict(enumerate(("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"), 1))
RANK_NAMES = {
    1: "Ace", 2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six", 7: "Seven",
    8: "Eight", 9: "Nine", 10: "Ten", 11: "Jack", 12: "Queen", 13: "King",
}  # fmt: skip
SUIT_NAMES = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
ACE = 1


class Card:
    """Each card exists once, in this module, so cards compare by identity."""

    def __init__(self, rank: int, suit: str, code: str, name: str) -> None:
        self.rank: Final = rank
        self.suit: Final = suit
        self.code: Final = code
        self.name: Final = name

    def __repr__(self) -> str:
        return self.code


PACK = tuple(
    Card(rank, suit, RANK_CODES[rank] + suit, f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}")
    for rank in RANK_CODES
    for suit in SUIT_NAMES
)
PENALTY = Card(0, "", "P", "Penalty card")
BY_CODE = {card.code: card for card in (*PACK, PENALTY)}
