"""`daily`: today's deal, and any day's table."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

import typer

from cardgames import clock, store
from cardgames.cli import next_steps, options, screens
from cardgames.cli.context import Context
from cardgames.cli.starting import start_daily
from cardgames.cli.terminal import output
from cardgames.coach.review import GameResult
from cardgames.errors import BadDate
from cardgames.formats import documents
from cardgames.games.daily import daily_seed
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.names import name_key
from cardgames.games.public import public
from cardgames.views.daily import day_table
from cardgames.views.layout import View


def daily(
    ctx: typer.Context,
    date: Annotated[str, options.argument("DATE")] = "today",
    player: options.Player = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Start or continue today's deal; see the day's table.

    Everyone gets the same cards on the same date. With an earlier DATE (YYYY-MM-DD or yesterday),
    show that day's table.
    """
    with Context(ctx) as context:
        day, today = clock.read_day(date), clock.today()
        if day > today:
            raise BadDate(f"The deal of {day} is still to come. Today is {today}.")
        if day == today:
            start_daily(context)
        dailies = store.daily.by_player(context.database, day)
        own, results = dailies.get(name_key(context.name)), screens.day_results(dailies)
        if context.json:
            streak = store.stats.streak_of(context.database, context.name, today)
            output.show_json(documents.daily(day, own and public(own), streak.current, results))
        elif not own or day < today:
            output.show(*_earlier_day(context, day, own, results))
        elif own.over:
            screens.show_daily_done(context, own, results)
        else:
            output.show(*screens.overview(context, own), "", *day_table(day, results))
            output.show(*next_steps.after(context, own))


def _earlier_day(
    context: Context, day: date, own: Game | None, results: Sequence[GameResult]
) -> View:
    yield from day_table(day, results)
    player = context.player_words()
    if own and not own.over:
        yield context.command("Finish yours", "play", "--game", own.id, *player)
    deal = ["--rules", Rules.FAIR, "--seed", daily_seed(day)]
    yield context.command("Practise it", "new", "guess", *player, *deal)
