"""One command, one turn: `guess`, `draw` and `status`."""

from typing import Annotated

import typer

from cardgames import cli, formats, store, views
from cardgames.cli import next_steps, options, screens, spoilers
from cardgames.cli.context import Context
from cardgames.games.cards import PACK
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import public
from cardgames.games.spelling import read_card


def _card_codes(incomplete: str) -> list[tuple[str, str]]:
    """All 52, in the letter case typed so far."""
    case = str.lower if incomplete.islower() else str.upper
    return [(case(card.code), card.name) for card in PACK]


def guess(
    ctx: typer.Context,
    words: Annotated[list[str] | None, options.argument("CARD", autocompletion=_card_codes)] = None,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
) -> None:
    """Guess the hidden card.

    CARD is a value and a suit, like Queen of Hearts or QH; quotes are optional. It goes to your
    latest guess game, unless --game names another.
    """
    with Context(ctx, json, player) as context:
        card = read_card(" ".join(words or []))
        which = spoilers.check_move(context, context.which(game, Kind.GUESS))
        before, after = store.saves.change(context.database, which, lambda game: game.play(card))
        will_ask = after.over and context.can_ask
        _show_turn(context, before, after, with_next_steps=not will_ask)
        if will_ask and (another := cli.play.closing.play_again(context, after)):
            screens.show_game(context, another)


def draw(
    ctx: typer.Context,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
) -> None:
    """Draw for the player whose turn it is.

    The card goes to your latest draw game, unless --game names another.
    """
    with Context(ctx, json, player) as context:
        which = context.which(game, Kind.DRAW)
        _show_turn(context, *store.saves.change(context.database, which, Game.draw))


def status(
    ctx: typer.Context,
    game: options.GameArgument = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Show where a game stands.

    With no ID, that is your latest game.
    """
    with Context(ctx, json, player) as context:
        found = store.lookup.load(context.database, context.which(game))
        spoilers.check_look(context, found, "status", by_id=game is not None, yes=yes)
        screens.show_game(context, found)


def _show_turn(context: Context, before: Game, after: Game, with_next_steps: bool = True) -> None:
    def text() -> "views.layout.View":
        # A draw turn names its players under their cards.
        heading = views.game.heading if after.setup.kind is Kind.GUESS else views.game.title
        yield heading(public(after))
        yield from screens.turn(context, before, after)
        if with_next_steps:
            yield from next_steps.after(context, after)

    context.report(text, json=lambda: formats.documents.game(public(after)))
