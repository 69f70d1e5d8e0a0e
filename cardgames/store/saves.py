"""One game at a time: start it, move in it, delete it. Each is one transaction.

`player` is who is at the keyboard, if that is known.
"""

from collections.abc import Callable
from contextlib import suppress
from uuid import uuid4

from sqlalchemy import Connection, delete, select

from cardgames import clock
from cardgames.errors import Damaged
from cardgames.games.game import Game, Setup
from cardgames.games.names import name_key
from cardgames.games.spoilers import check_deletable
from cardgames.store import latest
from cardgames.store.database import Database
from cardgames.store.lookup import read_game
from cardgames.store.models import GameRow, MoveRow, PlayerRow
from cardgames.store.records import Change
from cardgames.store.rows import next_id, write_games


def start(database: Database, setup: Setup, player: str | None = None) -> Game:
    with database.writing(create=True) as connection:
        return add(connection, setup, player)


def add(connection: Connection, setup: Setup, player: str | None) -> Game:
    now, uid = clock.now(), str(uuid4())
    game = Game(
        setup, setup.opening(), uid, now.replace(microsecond=0), now, id=next_id(connection)
    )
    game = _marked_if_met_before(connection, game)
    write_games(connection, [game])
    latest.make(connection, game, player)
    return game


def change(
    database: Database, game_id: int, act: Callable[[Game], Game], player: str | None = None
) -> Change:
    """Load a game, act on it and save it, all under one lock. Every turn comes here."""
    with database.writing() as connection:
        before = read_game(connection, game_id)
        after = act(before)
        moved = after.position != before.position
        if moved or after.abandoned:
            after = after._replace(played_at=clock.now())
        if moved:
            after = _marked_if_met_before(connection, after)
            latest.make(connection, after, player)
        if after != before:
            write_games(connection, [after])
        return Change(before, after)


def remove(database: Database, game_id: int) -> None:
    with database.writing() as connection:
        with suppress(Damaged):  # which must not keep a game from going
            check_deletable(read_game(connection, game_id), clock.today())
        connection.execute(delete(GameRow).where(GameRow.id == game_id))


def _marked_if_met_before(connection: Connection, game: Game) -> Game:
    """A player has met a deal if another of their games on it has a move or is over."""
    if game.practice:
        return game
    has_a_move = select(MoveRow.number).where(MoveRow.game_id == GameRow.id).exists()
    names = select(PlayerRow.name).where(
        PlayerRow.game_id == GameRow.id,
        ~PlayerRow.computer,
        GameRow.seed == game.setup.seed,
        GameRow.kind == game.setup.kind,
        GameRow.id != game.id,
        GameRow.abandoned | has_a_move,
    )
    met_before = not game.setup.people.isdisjoint(map(name_key, connection.scalars(names).all()))
    return game._replace(met_before=met_before)
