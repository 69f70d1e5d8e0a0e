"""The games on a day's deal."""

from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from cardgames.games.daily import daily_seed
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.players import Player
from cardgames.store.database import Database
from cardgames.store.lookup import make_latest
from cardgames.store.models import GameRow
from cardgames.store.rows import read_games
from cardgames.store.saves import add


def start(
    database: Database, day: date, name: str, rules: Rules | None = None
) -> tuple[Game, bool]:
    """The player's daily, under these rules if any are given, and whether it is new."""
    player = Player(name)
    with database.writing(create=True) as session:
        for game in _dailies(session, day):
            if player.key in game.setup.people and rules in (None, game.setup.rules):
                if not game.over:
                    make_latest(session, game)
                return game, False
        seed = daily_seed(day)
        setup = Setup(Kind.GUESS, rules or Rules.FAIR, (player,), seed, SeedSource.DAILY)
        return add(session, setup), True


def by_player(database: Database, day: date) -> dict[str, Game]:
    """Each player's daily, by name key."""
    games: dict[str, Game] = {}
    with database.reading() as session:
        for game in _dailies(session, day):
            games.setdefault(game.setup.players[0].key, game)
    return games


def _dailies(session: Session, day: date) -> list[Game]:
    """Of a player's several, the one that speaks for them comes first."""
    query = select(GameRow).where(GameRow.seed == daily_seed(day), GameRow.deal == SeedSource.DAILY)
    return sorted(filter(None, read_games(session, query).values()), key=_precedence)


def _precedence(game: Game) -> tuple[object, ...]:
    """One that counts, then one played to its end, then one under way, then the earliest."""
    when = game.played_at if game.over else game.started_at
    stage = (not game.over, game.abandoned, not game.cards)
    return bool(game.practice), game.met_before, stage, when, game.id
