"""Small pictures. Whatever they show is also said in words."""

from collections.abc import Sequence

from rich.text import Text

from cardgames.games.cards import PENALTY, RANK_CODES, Card

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

Picture = list[Text]  # a line each


def face(card: Card) -> Picture:
    if card is PENALTY:
        return _framed("P  ", " -1")
    style = "red" if card.suit in "DH" else "bold"
    return _framed(f"{RANK_CODES[card.rank]:<3}", f"{SUIT_SYMBOLS[card.suit]:>3}", style)


def back(mark: str = "░") -> Picture:
    return _framed(f"░{mark}░", "░░░")


def _framed(top: str, bottom: str, style: str = "") -> Picture:
    inside = [Text.assemble("│", (row, style), "│") for row in (top, bottom)]
    return [Text("╭───╮"), *inside, Text("╰───╯")]


def side_by_side(pictures: Sequence[Picture]) -> Text:
    return Text("\n").join(Text(" ").join(line) for line in zip(*pictures, strict=True))


def pips(left: int, used: int) -> str:
    return "●" * left + "○" * used


def bar(value: float, whole: float, width: int, mark: str = "■") -> str:
    """Never empty for more than nothing, and never full short of the whole."""
    if not value:
        return ""
    return mark * min(max(int(width * value / whole), 1), width)
