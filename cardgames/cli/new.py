"""`new`: starting a game."""

import typer

from cardgames import clock
from cardgames.cli import options
from cardgames.cli.desk import Desk, desk_of
from cardgames.cli.options import example
from cardgames.cli.turns import show_game
from cardgames.errors import BadInput, quoted
from cardgames.games.daily import daily_seed
from cardgames.games.deck import Deal
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.seating import default_name, draw_table, seated
from cardgames.games.shared import Kind

app = typer.Typer(
    name="new",
    help="Start a game.",
    no_args_is_help=True,
    epilog=example("new guess", "new draw Ann Bob"),
)


@app.command(epilog=example("new guess --rules fair", "new guess --daily"))
def guess(
    ctx: typer.Context,
    player: options.PlayerName = None,
    rules: options.RuleSet = None,
    seed: options.Seed = None,
    daily: options.Daily = False,
    json: options.Json = False,
) -> None:
    """Find hidden cards, over five levels."""
    desk = desk_of(ctx)
    game, remarks = start_guess(desk, player, rules, seed, daily)
    show_game(desk, game, json, remarks)


@app.command(epilog=example("new draw Ann Bob", "new draw Ann --computers 2"))
def draw(
    ctx: typer.Context,
    names: options.Names = None,
    seats: options.Seats = None,
    computers: options.Computers = 0,
    seed: options.Seed = None,
    json: options.Json = False,
) -> None:
    """Race to 21 on the high card, for two to four.

    Name the people in seat order. There are two seats unless you ask for more.
    """
    desk = desk_of(ctx)
    show_game(desk, start_draw(desk, names or [], seats, computers, seed), json)


def start_guess(
    desk: Desk, player: str | None, rules: Rules | None, seed: int | None, daily: bool
) -> tuple[Game, list[str]]:
    """The game, and anything that should be said before it is shown."""
    if daily and seed is not None:
        raise typer.BadParameter("--daily picks the seed, so give one or the other.")
    from cardgames.store import saves

    players = seated([default_name() if player is None else player])
    if not daily:
        setup = Setup.dealt(Kind.GUESS, rules or Rules.CLASSIC, players, seed)
        return saves.start(desk.database, setup), []
    setup = Setup(Kind.GUESS, rules or Rules.FAIR, players, daily_seed(clock.today()), Deal.DAILY)
    game, new = saves.start_daily(desk.database, setup, any_rules=rules is None)
    return game, [] if new else ["You already have today's deal. A new one comes at midnight."]


def start_draw(
    desk: Desk, names: list[str], seats: int | None, computers: int, seed: int | None
) -> Game:
    from cardgames.store import saves

    if len(names) == 1 and names[0].isdecimal() and seats is None:
        raise BadInput(
            f"Is {quoted(names[0])} a name or the number of players? For a number, write --players "
            "before it; for a name, add --players 2."
        )
    players = draw_table(names, seats, computers)
    return saves.start(desk.database, Setup.dealt(Kind.DRAW, None, players, seed))
