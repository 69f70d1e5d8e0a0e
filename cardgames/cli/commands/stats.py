"""`stats`: how everyone has done, or one player in full."""

from typing import Annotated

import typer

from cardgames import clock, store
from cardgames.cli import completion, naming, options
from cardgames.cli.context import Context
from cardgames.cli.terminal import output
from cardgames.coach.review import GameResult, result
from cardgames.formats import documents
from cardgames.games.kinds import Kind, Status
from cardgames.games.public import public_guess
from cardgames.store.records import Stats, Which
from cardgames.views.layout import View
from cardgames.views.stats import of_player, summary

RECENT = 10


def stats(
    ctx: typer.Context,
    word: Annotated[str | None, options.argument("NAME", autocompletion=completion.names)] = None,
    player: options.OnlyPlayer = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show win rates, best scores and daily streaks.

    With a NAME, show that player's charts and last ten games.
    """
    typed = options.either(word, player, "--player")
    with Context(ctx) as context:
        name = None if typed is None else context.read_name(typed)
        figures = store.stats.gather(
            context.database, name, clock.today(), charts=json or bool(name)
        )
        recent = _recent(context, name) if name else None
        if json:
            output.show_json(documents.stats(figures, recent))
        else:
            output.show(*_view(context, name, figures, recent))


def _recent(context: Context, name: str) -> list[GameResult]:
    which, finished = Which(None, Kind.GUESS, name), [Status.WON, Status.LOST]
    games = store.lookup.load_recent(context.database, which, finished, RECENT)
    return [result(public_guess(game)) for game in reversed(games)]


def _view(
    context: Context, name: str | None, figures: Stats, recent: list[GameResult] | None
) -> View:
    if not figures.guess and not figures.draw:
        if name:
            yield f"No finished games for {name} yet. {naming.likely_slip(context, name)}"
            yield context.command("See who has played", "player")
        else:
            yield "No finished games yet."
        yield context.command("Start one", "play")
    elif recent is None:
        yield from summary(figures)
        yield context.command("Charts", "stats", "NAME")
    else:
        yield from of_player(figures, recent)
