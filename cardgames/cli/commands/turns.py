"""One command, one turn: `guess`, `draw` and `status`."""

from typing import Annotated

import typer

from cardgames import store
from cardgames.cli import completion, next_steps, options, screens
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.cli.play.closing import play_again
from cardgames.formats import documents
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import public
from cardgames.games.spelling import read_card
from cardgames.store.records import Change
from cardgames.views.game import title
from cardgames.views.layout import View


def guess(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None, options.argument("CARD", autocompletion=completion.cards)
    ] = None,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Guess the hidden card.

    CARD is a value and a suit, like Queen of Hearts or QH; quotes are optional. It goes to your
    latest guess game, unless --game names another.
    """
    with Context(ctx) as context:
        card = read_card(" ".join(words or []))
        found = open_game(context, game, Kind.GUESS, in_play=True)
        change = store.saves.change(
            context.database, found.id, lambda now: now.play(card), context.player
        )
        will_ask = change.after.over and context.can_ask
        _show_turn(context, change, with_next_steps=not will_ask)
        if will_ask and (another := play_again(context, change.after)):
            screens.show_game(context, another)


def draw(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Draw for the player whose turn it is.

    With no ID, the card goes to your latest draw game.
    """
    with Context(ctx) as context:
        found = open_game(context, options.game_id(word, game), Kind.DRAW, in_play=True)
        change = store.saves.change(context.database, found.id, Game.draw, context.player)
        _show_turn(context, change)


def status(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show where a game stands.

    With no ID, that is your latest game.
    """
    with Context(ctx) as context:
        screens.show_game(context, open_game(context, options.game_id(word, game)))


def _show_turn(context: Context, change: Change, with_next_steps: bool = True) -> None:
    shown = public(change.after)

    def view() -> View:
        yield title(shown)
        yield from screens.turn(context, *change)
        if with_next_steps:
            yield from next_steps.after(context, change.after)

    context.report(view(), documents.game(shown))
