"""The one door to a saved game. Every command that shows or changes a game opens it here."""

from cardgames import clock, store
from cardgames.cli import naming
from cardgames.cli.context import Context
from cardgames.errors import NoGame, WhichPlayer
from cardgames.games import spoilers
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.spoilers import Risk
from cardgames.store.records import Which


def open_game(
    context: Context,
    game_id: int | None,
    kind: Kind | None = None,
    in_play: bool = False,
    ended: bool = False,
) -> Game:
    """The game with that id, or else the player's latest, once it is safe for them to see."""
    which = Which(game_id, kind, context.player, ended)
    try:
        game = store.lookup.load(context.database, which, in_play)
    except NoGame as refusal:
        if game_id is None and (slip := naming.likely_slip(context, context.player)):
            raise NoGame(f"{refusal} {slip}", kind).suggesting("player") from None
        raise
    if spoilers.could_spoil(game, clock.today(), context.player):
        _guard(context, game, by_id=game_id is not None)
    return game


def _guard(context: Context, game: Game, by_id: bool) -> None:
    dailies = store.daily.by_player(context.database, clock.today())
    known = [] if context.player else store.people.known(context.database)
    risk = spoilers.risk(game, dailies, context.player, by_id, [person.name for person in known])
    whose = f"Game {game.id} is {game.setup.players[0].name}'s, on today's daily deal."
    if risk is Risk.MIX_UP:
        raise WhichPlayer(
            f"{whose} Somebody else has yet to finish theirs, so say who you are: "
            "add --player and your name, or choose it once."
        ).suggesting("player", "NAME")
    if risk is Risk.SPOILER:
        context.ask_first(whose, question="It may show today's cards. Go on?")
