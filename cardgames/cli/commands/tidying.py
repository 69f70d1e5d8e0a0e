"""What cannot be undone: `abandon` and `delete`."""

import typer

from cardgames import clock, store
from cardgames.cli import options, screens
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.errors import Damaged, NotConfirmed, WhichPlayer
from cardgames.games.game import Game
from cardgames.games.public import public
from cardgames.games.spoilers import check_deletable, could_spoil
from cardgames.views.game import heading
from cardgames.views.layout import Part


def abandon(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Give a game up; it stays in the history.

    With no ID, that is your latest game.
    """
    with Context(ctx) as context:
        found = open_game(context, options.game_id(word, game), in_play=True)
        if context.player and could_spoil(found, clock.today(), context.player):
            owner = found.setup.players[0].name
            raise WhichPlayer(
                f"Game {found.id} is {owner}'s, on today's deal, so only {owner} can give it up."
            )
        _insist(context, "abandon", found.id, heading(public(found)))
        change = store.saves.change(context.database, found.id, Game.abandon)
        screens.show_game(context, change.after)


def delete(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Remove a game for good.

    It always needs the game's ID.
    """
    game_id = options.game_id(word, game)
    if game_id is None:
        ctx.fail("Give the ID of the game to delete.")
    with Context(ctx) as context:
        try:
            found = open_game(context, game_id)
        except Damaged:
            _insist(context, "delete", game_id, f"Game {game_id} is damaged.")
        else:
            check_deletable(found, clock.today())
            _insist(context, "delete", game_id, heading(public(found)))
        store.saves.remove(context.database, game_id)
        context.report([f"Game {game_id} was deleted."], {"id": game_id, "deleted": True})


def _insist(context: Context, verb: str, game_id: int, about: Part) -> None:
    """Even a script must say that it means it."""
    if not context.can_ask and not context.yes:
        refusal = NotConfirmed(f"Add --yes to {verb} game {game_id}. It cannot be undone.")
        raise refusal.suggesting(verb, game_id, "--yes", *context.player_words())
    context.ask_first(about, question=f"{verb.title()} it? This cannot be undone.")
