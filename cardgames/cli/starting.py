"""Starting a game, for single commands and `play` alike."""

from cardgames import clock, store
from cardgames.cli import naming
from cardgames.cli.context import Context
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules


def start(context: Context, setup: Setup) -> Game:
    welcome = naming.welcome(context, [each.name for each in setup.players if not each.computer])
    game = store.saves.start(context.database, setup, context.player)
    context.remark(*welcome)
    return game


def start_daily(context: Context, rules: Rules | None = None) -> tuple[Game, bool]:
    """The player's game on today's deal, and whether it is new."""
    if naming.must_ask_who(context):
        with naming.before_a_game(context):
            # For this command only, so that whoever comes next is asked too.
            context.switch_to(naming.ask_who(context), assumed=False)
    welcome = naming.welcome(context, [context.name])
    game, is_new = store.daily.start(context.database, clock.today(), context.name, rules)
    context.remark(*welcome)
    return game, is_new
