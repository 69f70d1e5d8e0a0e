"""The list of games, and the guess games' points by level."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from cardgames import clock
from cardgames.games.guess import LEVELS, Rules
from cardgames.games.kinds import Kind, Status
from cardgames.store.records import Summary
from cardgames.views.layout import View, bold, by_width, indented
from cardgames.views.tables import PAGE, Table

LAID_OUT = 200  # games; Rich takes seconds over thousands, so more go out as plain lines
LEVEL_NUMBERS = [str(level) for level in range(1, LEVELS + 1)]
LEVEL_COLUMNS = [">ID", "<Date", "~Player", "<Rules", "<Result"]
LEVEL_COLUMNS += [f">{heading}" for heading in (*LEVEL_NUMBERS, "Total")]
GAME_LINE = "{:>6}  {}  {:7}  {:10}  {}\n"
LEVEL_LINE = "{:>6}  {:10}  {:12}  {:7}  {:10}" + "  {:>6}" * (LEVELS + 1) + "\n"
PRACTICE = "* practice"


def laid_out(games: list[Summary], levels: bool) -> View:
    yield _levels(games) if levels else _games(games)
    if any(game.practice for game in games):
        yield PRACTICE


def lines(games: Iterable[Summary], levels: bool) -> Iterator[str]:
    if levels:
        yield LEVEL_LINE.format(*(heading[1:] for heading in LEVEL_COLUMNS))
    practice = False
    for game in games:
        practice |= game.practice
        yield LEVEL_LINE.format(*_level_cells(game)) if levels else GAME_LINE.format(*_cells(game))
    if practice:
        yield f"{PRACTICE}\n"


def _games(games: list[Summary]) -> RenderableType:
    """The time of day gives way, to keep each game on one line."""
    columns = [">ID", "<Started", "<Game", "<Status", "~Points"]
    rows = [_cells(game) for game in games]
    table = Table(columns, rows)
    if table.width() > PAGE:
        table = Table(columns, (_cells(game, time=False) for game in games))
    stacked = (
        _two_lines(game_id, f"{started} {kind}", f"{status}, {scores}")
        for game_id, started, kind, status, scores in rows
    )
    return by_width(table, Group(*stacked))


def _cells(game: Summary, time: bool = True) -> list[str]:
    return [str(game.id), _started(game, time), _kind(game), _status(game), _scores(game)]


def _levels(games: list[Summary]) -> RenderableType:
    rows = [_level_cells(game) for game in games]
    stacked = (
        _two_lines(
            game_id,
            f"{date} {player}, {rules}, {status}",
            f"{'+'.join(filter(None, points))} = {total}",
        )
        for game_id, date, player, rules, status, *points, total in rows
    )
    return Table(LEVEL_COLUMNS, rows).or_if_cramped(Group(bold("Points by level"), *stacked))


def _level_cells(game: Summary) -> list[str]:
    points = {str(level.number): f"{level.points:,}" for level in game.levels or []}
    return [
        *(str(game.id), _started(game, time=False), ", ".join(each.name for each in game.players)),
        *(str(game.rules), _status(game), *(points.get(level, "") for level in LEVEL_NUMBERS)),
        f"{sum(each.points for each in game.players):,}",
    ]


def _two_lines(game_id: str, first: str, second: str) -> RenderableType:
    return Group(Text.assemble(bold(game_id), f" {first}"), indented(second))


def _started(game: Summary, time: bool) -> str:
    started = clock.to_the_minute(game.started_at)
    return started if time else started.partition(" ")[0]


def _kind(game: Summary) -> str:
    """A daily's date and rules go without saying, unless they are not the usual ones."""
    if not game.daily_date:
        return game.rules or game.kind
    date = [] if game.daily_date == clock.local(game.started_at).date() else [str(game.daily_date)]
    return " ".join(["daily", *date, *([] if game.rules == Rules.FAIR else [str(game.rules)])])


def _status(game: Summary) -> str:
    return f"{game.status}*" if game.practice else game.status


def _scores(game: Summary) -> str:
    computers = [f"{each.points:,}" for each in game.players if each.computer]
    named = [each for each in game.players if not each.computer or len(computers) == 1]
    scores = [f"{each.name}: {each.points:,}" for each in named]
    if len(computers) > 1:
        scores.append(f"computers: {', '.join(computers)}")
    reached = game.kind == Kind.GUESS and game.status != Status.WON
    return ", ".join(scores) + (f" (level {game.stage})" if reached else "")
