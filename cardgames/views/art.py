"""Small pictures. Whatever they show is also said in words."""

from cardgames.games.cards import PENALTY, RANK_CODES, Card
from cardgames.views.screen import Screen

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SYMBOLS = "♣♦♥♠╭─╮│╰╯░■●○…·"  # an output that cannot encode them all gets no art


def face(card: Card, screen: Screen) -> list[str]:
    if card is PENALTY:
        return _framed("P  ", " -1")
    rows = f"{RANK_CODES[card.rank]:<3}", f"{SUIT_SYMBOLS[card.suit]:>3}"
    return _framed(*(screen.paint(row, "red" if card.suit in "DH" else "bold") for row in rows))


def back(mark: str = "░") -> list[str]:
    return _framed(f"░{mark}░", "░░░")


def _framed(*rows: str) -> list[str]:
    return ["╭───╮", *(f"│{row}│" for row in rows), "╰───╯"]


def pips(left: int, used: int) -> str:
    return "●" * left + "○" * used


def bar(value: float, whole: float, width: int, screen: Screen, track: bool = False) -> str:
    """Never empty for more than nothing, and never full short of the whole."""
    filled = min(max(int(width * value / whole), value > 0), width)
    return ("■" if screen.art else "#") * filled + "·" * (width - filled) * track
