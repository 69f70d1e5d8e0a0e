"""One game at a time: start it, move in it, delete it. Each is one transaction."""

from collections.abc import Callable
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from cardgames import clock
from cardgames.games.game import Game, Setup
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.lookup import Which, find, make_latest, row_of
from cardgames.store.models import GameRow
from cardgames.store.rows import write_game


class Change(NamedTuple):
    before: Game
    after: Game


def start(database: Database, setup: Setup) -> Game:
    with database.writing(create=True) as session:
        return add(session, setup)


def add(session: Session, setup: Setup) -> Game:
    now = clock.now()
    game = Game(setup, setup.opening(), str(uuid4()), now.replace(microsecond=0), now)
    game = _marked_if_met_before(session, game)
    row = GameRow()
    write_game(row, game)
    session.add(row)
    session.flush()
    game = game._replace(id=row.id)
    make_latest(session, game)
    return game


def change(database: Database, which: Which, act: Callable[[Game], Game]) -> Change:
    """Load a game in play, act on it and save it, all under one lock. Every turn comes here."""
    with database.writing() as session:
        row, before = find(session, which, in_play=True)
        after = act(before)
        moved = after.position != before.position
        if moved or after.abandoned:
            after = after._replace(played_at=clock.now())
        if moved:
            after = _marked_if_met_before(session, after)
            make_latest(session, after)
        write_game(row, after)
        return Change(before, after)


def remove(database: Database, game_id: int) -> None:
    """Delete a game without replaying it, so that a damaged one can go too."""
    with database.writing() as session:
        row_of(session, game_id)  # refuses an unknown id
        session.execute(delete(GameRow).where(GameRow.id == game_id))


def _marked_if_met_before(session: Session, game: Game) -> Game:
    """A player has met a deal if another of their games on it has a move or is over."""
    if game.practice:
        return game
    for other in session.scalars(select(GameRow).where(GameRow.seed == game.setup.seed)):
        if other.id == game.id or other.kind != game.setup.kind:
            continue
        people = {name_key(player.name) for player in other.players if not player.computer}
        if people & game.setup.people and (other.abandoned or other.moves):
            return game._replace(met_before=True)
    return game
