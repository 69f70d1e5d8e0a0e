"""Keeping today's cards from those who have still to play them."""

from cardgames import clock, store
from cardgames.cli.context import Context
from cardgames.errors import WhichPlayer
from cardgames.games.daily import daily_seed
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.names import name_key
from cardgames.games.players import DEFAULT_NAME
from cardgames.views.words import listed


def check_look(context: Context, game: Game, command: str, by_id: bool, yes: bool = False) -> None:
    """Call this before showing a game that the player has only asked to look at."""
    if not is_todays(game):
        return
    dailies = store.daily.by_player(context.database, clock.today())
    if not context.player and not by_id and (waiting := _waiting(dailies, game)):
        raise WhichPlayer(
            f"Who is asking? The last game shows the daily of {clock.today()}, which "
            f"{listed(waiting)} may not see yet. Add --player and your name."
        ).suggesting(command, "--player", "NAME")
    if yes or not context.can_ask:
        return
    if context.player:
        readers = [context.player]
    else:  # it could be anyone
        readers = [person.name for person in store.people.known(context.database)]
        if by_id:
            readers.append(DEFAULT_NAME)
    safe_for = game.setup.people | {key for key, daily in dailies.items() if daily.over}
    if not safe_for >= set(map(name_key, readers)):
        _ask_first(context, game)


def check_move(context: Context, which: "store.lookup.Which") -> "store.lookup.Which":
    """A guess or a hint asks first if it may be in another's daily. Gives the game to use."""
    own_latest = which.player and which.id is None
    by_id_alone = which.id is not None and not which.player
    if own_latest or by_id_alone or not context.can_ask:
        return which
    game = store.lookup.load(context.database, which, in_play=True)
    if which.player:
        check_look(context, game, "guess", by_id=True)
    elif is_todays(game) and _waiting(store.daily.by_player(context.database, clock.today()), game):
        _ask_first(context, game)
    return which._replace(id=game.id)


def is_todays(game: Game) -> bool:
    return game.setup.kind is Kind.GUESS and game.setup.seed == daily_seed(clock.today())


def _waiting(dailies: dict[str, Game], game: Game) -> list[str]:
    """The others who have their daily unfinished."""
    return [
        daily.setup.players[0].name
        for key, daily in dailies.items()
        if key not in game.setup.people and not daily.over
    ]


def _ask_first(context: Context, game: Game) -> None:
    context.insist(
        f"Game {game.id} is {game.setup.players[0].name}'s, on the daily deal of {clock.today()}.",
        question="It shows today's cards. Go on?",
    )
