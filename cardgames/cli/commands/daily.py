"""`daily`: today's deal, and any day's table."""

from typing import Annotated

import typer

from cardgames import cli, clock, formats, store, views
from cardgames.cli import next_steps, options, screens
from cardgames.cli.context import Context
from cardgames.errors import BadDate
from cardgames.games.daily import daily_seed
from cardgames.games.guess import Rules
from cardgames.games.names import name_key
from cardgames.games.public import public


def daily(
    ctx: typer.Context,
    date: Annotated[str, options.argument("[DATE]")] = "today",
    player: options.Player = None,
    json: options.Json = False,
) -> None:
    """Start or continue today's deal; see the day's table.

    Everyone gets the same cards on the same date. With an earlier DATE (YYYY-MM-DD or yesterday),
    show that day's table.
    """
    with Context(ctx, json, player) as context:
        day, today = clock.read_day(date), clock.today()
        if day > today:
            raise BadDate(f"The deal of {day} is still to come. Today is {today}.")
        if day == today:
            cli.play.menu.settle_player(context)
            store.daily.start(context.database, day, context.name)
        games = store.daily.by_player(context.database, day)
        own = games.get(name_key(context.name))
        results = cli.coaching.results(games.values())
        results.sort(key=lambda each: (bool(each.game.practice), -each.game.position.points))

        def text() -> "views.layout.View":
            if own and day == today:
                yield from screens.overview(context, own)
                yield ""
                yield from views.daily.day_table(day, results)
                yield from next_steps.after(context, own)
            else:
                yield from views.daily.day_table(day, results)
                if own and not own.over:
                    yield context.command("Finish yours", "play", "--game", own.id)
                deal = ["--rules", Rules.FAIR, "--seed", daily_seed(day)]
                who = next_steps.player_option(context, context.name)
                yield context.command("Practise it", "new", "guess", *who, *deal)

        def document() -> object:
            streak = store.stats.streak_of(context.database, context.name, today)
            return formats.documents.daily(day, own and public(own), streak.current, results)

        context.report(text, document)
