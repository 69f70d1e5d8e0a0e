"""`play`: its options, and the way in to a sitting."""

from collections.abc import Sequence

import typer

from cardgames.cli import options
from cardgames.cli.desk import desk_of
from cardgames.cli.new import start_draw, start_guess
from cardgames.cli.options import example
from cardgames.games.game import Game
from cardgames.games.shared import Kind

app = typer.Typer(
    name="play",
    subcommand_metavar="[guess|draw]",
    epilog=example("play", "play guess --daily", "play --game 3"),
)


@app.callback(invoke_without_command=True)
def play(ctx: typer.Context, game: options.GameOption = None) -> None:
    """Play a whole game at one prompt.

    Every move is saved as it is made, so you can leave at any time and come back with --game.
    """
    if ctx.invoked_subcommand:
        if game is not None:
            raise typer.BadParameter(f"To resume, leave out {ctx.invoked_subcommand}.")
    elif game is not None:
        _resume(ctx, game)
    else:
        from cardgames.cli.menu import pick_game

        _sit(ctx, pick_game(desk_of(ctx)))


@app.command(epilog=example("play guess --rules fair"))
def guess(
    ctx: typer.Context,
    player: options.PlayerName = None,
    rules: options.RuleSet = None,
    seed: options.Seed = None,
    daily: options.Daily = False,
    game: options.GameOption = None,
) -> None:
    """Find hidden cards, over five levels."""
    if game is None:
        _sit(ctx, *start_guess(desk_of(ctx), player, rules, seed, daily))
    else:
        _resume(ctx, game, Kind.GUESS, bool(player or rules or daily or seed is not None))


@app.command(epilog=example("play draw Ann --computers 1"))
def draw(
    ctx: typer.Context,
    names: options.Names = None,
    seats: options.Seats = None,
    computers: options.Computers = 0,
    seed: options.Seed = None,
    game: options.GameOption = None,
) -> None:
    """Race to 21 on the high card, for two to four.

    Name the people in seat order. There are two seats unless you ask for more.
    """
    if game is None:
        _sit(ctx, start_draw(desk_of(ctx), names or [], seats, computers, seed))
    else:
        _resume(ctx, game, Kind.DRAW, bool(names or seats or computers or seed is not None))


def _resume(ctx: typer.Context, game_id: int, kind: Kind | None = None, more: bool = False) -> None:
    if more:
        raise typer.BadParameter("--game resumes a game as it was, so it takes no other option.")
    from cardgames.store import saves

    _sit(ctx, saves.load_in_play(desk_of(ctx).database, game_id, kind))


def _sit(ctx: typer.Context, game: Game, remarks: Sequence[str] = ()) -> None:
    from cardgames.cli.sitting import sit

    desk = desk_of(ctx)
    desk.show(remarks)
    sit(desk, game)
