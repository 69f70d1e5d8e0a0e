"""One command, one turn: `guess`, `draw` and `status`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from cardgames.cli import options, prompts
from cardgames.cli.desk import Desk, desk_of
from cardgames.cli.options import example
from cardgames.games.game import Game
from cardgames.games.shared import Kind, Status
from cardgames.games.spelling import read_card
from cardgames.views import game as views

app = typer.Typer()


@app.command(epilog=example('guess "Queen of Hearts"', "guess 10s --game 3"))
def guess(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="CARD", hidden=True, autocompletion=options.card_codes),
    ] = None,
    game: options.GameOption = None,
    json: options.Json = False,
) -> None:
    """Guess the hidden card.

    CARD is a value and a suit, like Queen of Hearts or QH; quotes are optional. It goes to the
    guess game last started or played, unless --game names another.
    """
    card = read_card(" ".join(words or []))
    from cardgames.store import saves

    desk = desk_of(ctx)
    before, after = saves.change(desk.database, game, Kind.GUESS, lambda game: game.play(card))
    ask_again = after.status is not Status.PLAYING and not json and prompts.on_terminal()
    _show_turn(desk, before, after, json, again=not ask_again)
    if ask_again and prompts.confirm(desk, "Play again?"):
        show_game(desk, saves.start(desk.database, after.setup.again()), json, [""])


@app.command(epilog=example("draw", "draw --game 2"))
def draw(ctx: typer.Context, game: options.GameOption = None, json: options.Json = False) -> None:
    """Draw for the player whose turn it is.

    The card goes to the draw game last started or played, unless --game names another.
    """
    from cardgames.store import saves

    desk = desk_of(ctx)
    _show_turn(desk, *saves.change(desk.database, game, Kind.DRAW, Game.draw), json)


@app.command(epilog=example("status", "status 3"))
def status(
    ctx: typer.Context, game: options.GameArgument = None, json: options.Json = False
) -> None:
    """Show where a game stands.

    With no ID, that is the game last started or played.
    """
    from cardgames.store import saves

    desk = desk_of(ctx)
    show_game(desk, saves.load(desk.database, game), json)


def show_game(desk: Desk, game: Game, json: bool, remarks: Sequence[str] = ()) -> None:
    view, screen = game.view(), desk.screen
    if json:
        desk.show_json(views.document(view))
    else:
        desk.show(remarks, views.standing(view, screen), views.next_step(view, screen))


def _show_turn(desk: Desk, before: Game, after: Game, json: bool, again: bool = True) -> None:
    view, screen = after.view(), desk.screen
    if json:
        desk.show_json(views.document(view))
    else:
        desk.show(
            [views.title(view, screen)],
            views.turn(view, len(before.position.moves), screen),
            views.next_step(view, screen, again),
        )
