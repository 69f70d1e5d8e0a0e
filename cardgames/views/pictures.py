"""Small pictures for a terminal. Plain output says in words whatever they show."""

from collections.abc import Sequence

from rich.text import Text

from cardgames.games.cards import PENALTY, RANK_CODES, Card

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

Picture = list[Text]  # a line each


def in_suit_colour(text: str, suit: str) -> Text:
    return Text(text, "red" if suit in "DH" else "")


def code(card: Card) -> Text:
    return in_suit_colour(f"{RANK_CODES[card.rank]:>2}{SUIT_SYMBOLS[card.suit]}", card.suit)


def face(card: Card) -> Picture:
    if card is PENALTY:
        return _framed(Text("P  "), Text(" -1"))
    rows = f"{RANK_CODES[card.rank]:<3}", f"{SUIT_SYMBOLS[card.suit]:>3}"
    return _framed(*(Text.assemble(in_suit_colour(row, card.suit), style="bold") for row in rows))


def back(mark: str = "░") -> Picture:
    return _framed(Text(f"░{mark}░"), Text("░░░"))


def _framed(*inside: Text) -> Picture:
    return [Text("╭───╮"), *(Text.assemble("│", row, "│") for row in inside), Text("╰───╯")]


def width(picture: Picture) -> int:
    return max((line.cell_len for line in picture), default=0)


def side_by_side(pictures: Sequence[Picture], at_least: int = 0) -> Picture:
    """With their tops level, and each taking `at_least` that many columns."""
    lines = [Text() for _ in range(max(map(len, pictures)))]
    start = 0
    for picture in pictures:
        for line, part in zip(lines, picture, strict=False):
            line.pad_right(start - line.cell_len)
            line.append_text(part)
        start += max(width(picture), at_least) + 1
    return lines


def bar(value: float, whole: float, width: int, mark: str = "■") -> str:
    """Never empty for more than nothing, and never full short of the whole."""
    if not value:
        return ""
    return mark * min(max(int(width * value / whole), 1), width)
