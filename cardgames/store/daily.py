"""The games on a day's deal."""

from datetime import date

from sqlalchemy import Connection, select

from cardgames.games import day_table
from cardgames.games.daily import daily_seed
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.players import Player
from cardgames.store import latest
from cardgames.store.database import Database
from cardgames.store.models import GameRow
from cardgames.store.rows import read_games
from cardgames.store.saves import add


def start(
    database: Database, day: date, name: str, rules: Rules | None = None
) -> tuple[Game, bool]:
    """The player's daily, under these rules if any are given, and whether it is new."""
    player = Player(name)
    with database.writing(create=True) as connection:
        dailies = [game for game in _dailies(connection, day) if rules in (None, game.setup.rules)]
        if game := day_table.by_player(dailies).get(player.key):
            if not game.over:
                latest.make(connection, game, name)
            return game, False
        setup = Setup(Kind.GUESS, rules or Rules.FAIR, (player,), daily_seed(day), SeedSource.DAILY)
        return add(connection, setup, name), True


def by_player(database: Database, day: date) -> dict[str, Game]:
    """Each player's daily, by name key."""
    with database.reading() as connection:
        return day_table.by_player(_dailies(connection, day))


def _dailies(connection: Connection, day: date) -> list[Game]:
    query = select(GameRow).where(GameRow.seed == daily_seed(day), GameRow.deal == SeedSource.DAILY)
    return [game for game in read_games(connection, query).values() if game]
