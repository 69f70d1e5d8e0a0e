"""The guess game's board, as a terminal shows it. `guess` says the same in sentences."""

from collections.abc import Sequence

from rich.console import ConsoleOptions, Group, RenderableType
from rich.text import Text

from cardgames.games.cards import RANK_CODES
from cardgames.games.guess import LEVELS, Guess, GuessPosition
from cardgames.games.public import PublicGuessGame
from cardgames.views import pictures
from cardgames.views.layout import BAD, GOOD, Responsive, bold, verbatim
from cardgames.views.pictures import Picture
from cardgames.views.words import counted

WIDTH = 37  # columns: that of the strip
COLUMN = 10  # guesses; more go into a second column, to keep a turn on one screen
ARROWS = {"higher": "▲", "lower": "▼", "same": "="}
DIRECTIONS = {"higher": "▲ higher", "lower": "▼ lower", "same": "neither ▲ nor ▼"}


def board(game: PublicGuessGame) -> Responsive:
    position = game.position

    def build(room: ConsoleOptions) -> Group:
        cards, guesses = _cards(game), _guesses(position.misses, room.max_width)
        table = _beside(cards, guesses, room.max_width) or [*cards, *guesses]
        level = _level(position, min(WIDTH, room.max_width))
        return Group(level, *map(verbatim, table), _strip(position), _attempts(position))

    return Responsive(build)


def final(game: PublicGuessGame) -> Responsive:
    """The cards as the game ended. Its results need the room, so only the last guesses are kept."""
    misses = game.position.misses

    def build(room: ConsoleOptions) -> RenderableType:
        cards = [] if game.daily_date else _cards(game)  # a daily has lines to share instead
        guesses = _guesses(misses[-len(cards) or -1 :], room.max_width)
        table = _beside(cards, guesses, room.max_width) or [*cards, *guesses[-1:]]
        return Group(*map(verbatim, table))

    return Responsive(build)


def _level(position: GuessPosition, width: int) -> Text:
    level = position.level
    where = f"card {position.place}" if position.used else counted(level, "card")
    left = Text.assemble(bold(f"Level {level} of {LEVELS}"), f": {where}")
    points = counted(position.points, "point")
    return Text.assemble(left, " " * max(width - left.cell_len - len(points), 2), points)


def _cards(game: PublicGuessGame) -> Picture:
    row = [pictures.face(card) for card in game.position.found]
    row.append(pictures.face(game.answer) if game.answer else pictures.back("?"))
    row += [pictures.back()] * LEVELS
    return pictures.side_by_side(row[: game.position.level])


def _beside(cards: Picture, guesses: Picture, width: int) -> Picture | None:
    if cards and pictures.width(cards) + 1 + pictures.width(guesses) <= width:
        return pictures.side_by_side([cards, guesses])
    return None


def _guesses(misses: Sequence[Guess], width: int) -> Picture:
    """A row each, the oldest first."""
    rows = [_row(miss, newest=miss is misses[-1]) for miss in misses]
    if len(rows) <= COLUMN:
        return rows
    if 2 * pictures.width(rows) >= width:
        rows = [_row(miss, newest=miss is misses[-1], brief=True) for miss in misses]
    return pictures.side_by_side([rows[:COLUMN], rows[COLUMN:]])


def _row(miss: Guess, newest: bool, brief: bool = False) -> Text:
    clue = miss.clue
    gap = " " if brief else "  "
    return Text.assemble(
        "▸ " if newest else "  ",
        pictures.code(miss.card),
        gap,
        (f"{clue.match:10}", "green" if clue.result == "one-right" else ""),
        gap,
        (ARROWS if brief else DIRECTIONS)[clue.value],
        style="bold" if newest else "",
    )


def _strip(position: GuessPosition) -> Text:
    ranks, suits = position.open_ranks, position.open_suits
    values = [code if rank in ranks else "·".rjust(len(code)) for rank, code in RANK_CODES.items()]
    symbols = [
        pictures.in_suit_colour(symbol, suit) if suit in suits else Text("·")
        for suit, symbol in pictures.SUIT_SYMBOLS.items()
    ]
    return Text.assemble(" ".join(values), "    ", Text(" ").join(symbols))


def _attempts(position: GuessPosition) -> Text:
    left, pooled = position.attempts_left, position.rules.pooled
    used = position.used if pooled else len(position.misses)
    return Text.assemble(
        ("●" * left, BAD if left == 1 else GOOD),
        "○" * used,
        (f" {counted(left, 'attempt')} left", BAD if left == 1 else ""),
        "" if pooled else " for this card",
    )
