"""Starting a game, for single commands and `play` alike."""

from cardgames import clock, store
from cardgames.cli import people
from cardgames.cli.context import Context
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules


def start(context: Context, setup: Setup) -> Game:
    welcome = people.welcome(context, [each.name for each in setup.players if not each.computer])
    game = store.saves.start(context.database, setup, context.player)
    context.remark(*welcome)
    return game


def start_daily(context: Context, rules: Rules | None = None) -> tuple[Game, bool]:
    """The player's game on today's deal, and whether it is new."""
    if people.must_ask_who(context):
        with people.before_a_game(context):
            people.ask_who(context)
    welcome = people.welcome(context, [context.name])
    game, is_new = store.daily.start(context.database, clock.today(), context.name, rules)
    context.remark(*welcome)
    return game, is_new
