"""Each player's latest game: the one last started or moved in, here. No clock has a say in that."""

from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, delete, func, insert, select

from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.names import name_key
from cardgames.store.models import GameRow, LatestRow

ANYONE, ANY_KIND = "", "any"

Slot = tuple[str, str]  # a name key and a kind


def game_id(connection: Connection, player: str | None, kind: Kind | None) -> int | None:
    key = name_key(player) if player else ANYONE
    query = select(LatestRow.game_id).filter_by(name_key=key, kind=kind or ANY_KIND)
    return connection.scalar(query)


def slots(game: Game, player: str | None = None) -> Iterator[Slot]:
    """Whose latest it can be. Somebody who runs a draw table for others needs no seat at it."""
    host = [name_key(player)] if player and game.setup.kind is Kind.DRAW else []
    for key in sorted({ANYONE, *game.setup.people, *host}):
        yield from ((key, ANY_KIND), (key, game.setup.kind))


def make(connection: Connection, game: Game, player: str | None) -> None:
    sequence = (connection.scalar(select(func.max(LatestRow.sequence))) or 0) + 1
    _insert(connection, "OR REPLACE", ((slot, game.id, sequence) for slot in slots(game, player)))


def fill(connection: Connection, game_ids: dict[Slot, int]) -> None:
    """An import gives a latest game only to those who have none."""
    _insert(connection, "OR IGNORE", ((slot, id_, 0) for slot, id_ in game_ids.items()))


def hand_over(connection: Connection, old_key: str, new_key: str) -> None:
    """When two players become one, the later of their latest games is theirs."""
    theirs = LatestRow.name_key.in_([old_key, new_key])
    rows = connection.execute(
        select(LatestRow.kind, LatestRow.game_id, LatestRow.sequence)
        .outerjoin(GameRow, GameRow.id == LatestRow.game_id)
        .where(theirs)
        .order_by(LatestRow.sequence, GameRow.played_at)  # imported games tie, at 0
    ).all()
    connection.execute(delete(LatestRow).where(theirs))
    _insert(connection, "OR REPLACE", (((new_key, kind), id_, n) for kind, id_, n in rows))


def _insert(connection: Connection, clash: str, rows: Iterable[tuple[Slot, int, int]]) -> None:
    values = [
        {"name_key": key, "kind": kind, "game_id": id_, "sequence": sequence}
        for (key, kind), id_, sequence in rows
    ]
    if values:
        connection.execute(insert(LatestRow).prefix_with(clash), values)
