"""The list of games."""

from rich.console import Group
from rich.text import Text

from cardgames import clock
from cardgames.games.kinds import Kind, Status
from cardgames.store.records import Summary
from cardgames.views.layout import View, bold, by_width, indented, verbatim
from cardgames.views.tables import Table

LAID_OUT = 200  # games; Rich takes seconds over thousands, so more go out as plain lines


def listing(games: list[Summary]) -> View:
    rows = [
        (str(game.id), _started(game), _kind(game), game.status, _result(game)) for game in games
    ]
    stacked = [
        Group(
            verbatim(Text.assemble(bold(game_id), f" {started} {kind}")),
            indented(f"{status}, {result}", 4),
        )
        for game_id, started, kind, status, result in rows
    ]
    yield by_width(Table([">ID", "<Started", "<Game", "<Status", "~Points"], rows), Group(*stacked))


def line(game: Summary) -> str:
    return f"{game.id:6}  {_started(game)}  {_kind(game):13}  {game.status:9}  {_result(game)}\n"


def _started(game: Summary) -> str:
    return clock.to_the_minute(game.started_at)


def _kind(game: Summary) -> str:
    return f"{game.kind} {game.rules}" if game.rules else game.kind


def _result(game: Summary) -> str:
    notes = []
    if game.status != Status.WON:
        notes.append(f"{'round' if game.kind == Kind.DRAW else 'level'} {game.stage}")
    if game.daily_date:
        notes.append(f"daily {game.daily_date}")
    if game.practice:
        notes.append("practice")
    scores = ", ".join(f"{player.name}: {player.points:,}" for player in game.players)
    return f"{scores} ({', '.join(notes)})" if notes else scores
