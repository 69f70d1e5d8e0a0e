"""Keeping today's cards from those who have still to play them."""

from cardgames import clock, store
from cardgames.cli.context import Context
from cardgames.errors import WhichPlayer
from cardgames.games.daily import daily_seed
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.names import name_key
from cardgames.games.players import DEFAULT_NAME


def check(context: Context, game: Game, command: str, by_id: bool, yes: bool = False) -> None:
    """Call this before showing a game that the player has only asked to look at."""
    today = clock.today()
    if game.setup.kind is not Kind.GUESS or game.setup.seed != daily_seed(today):
        return
    owner = game.setup.players[0]
    dailies = store.daily.by_player(context.database, today)
    waiting = [
        daily.setup.players[0].name
        for key, daily in dailies.items()
        if key != owner.key and not daily.over
    ]
    if context.player:
        key = name_key(context.player)
        safe = key == owner.key or (key in dailies and dailies[key].over)
    elif by_id:
        safe = owner.key == name_key(DEFAULT_NAME) and not waiting
    elif waiting:
        raise WhichPlayer(
            f"Who is asking? The last game shows the daily of {today}, which "
            f"{' and '.join(waiting)} may not see yet. Add --player and your name."
        ).suggesting(command, "--player", "NAME")
    else:
        safe = True
    if not safe and not yes and context.can_ask:
        context.insist(
            f"Game {game.id} is {owner.name}'s game on the daily deal of {today}.",
            question="It shows today's cards. Go on?",
        )
