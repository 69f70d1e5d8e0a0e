"""Between games and their rows. Reading looks at facts alone; writing rewrites every result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, delete, func, select, text
from sqlalchemy.dialects.sqlite import insert

from cardgames.errors import BadInput, IllegalMove
from cardgames.games.cards import BY_CODE
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.kinds import Kind, Status
from cardgames.games.players import seated
from cardgames.store.models import Base, GameRow, MoveRow, PlayerRow, ScoreRow
from cardgames.store.results import Values, stored

BATCH = 500  # games in memory at a time; under the 999 values that an older SQLite can bind
KINDS = {kind.value: kind for kind in Kind}
SEED_SOURCES = {source.value: source for source in SeedSource}

Columns = Row[*tuple[Any, ...]]


def read_games(
    connection: Connection, query: Select[GameRow], replayed: Mapping[str, Game] = {}
) -> dict[int, Game | None]:
    """Games by id, in the query's order. A damaged one is None.

    They are read as columns, since building an object a move would take longer than the replay.
    `replayed` has copies by uid, as an import does; one with the same moves spares a replay.
    """
    ids = query.with_only_columns(GameRow.id)
    seats = by_game(
        connection,
        select(PlayerRow.game_id, PlayerRow.seat, PlayerRow.name, PlayerRow.computer)
        .where(PlayerRow.game_id.in_(ids))
        .order_by(PlayerRow.game_id, PlayerRow.seat),
    )
    moves = by_game(
        connection,
        select(MoveRow.game_id, MoveRow.number, MoveRow.card)
        .where(MoveRow.game_id.in_(ids))
        .order_by(MoveRow.game_id, MoveRow.number),
    )
    return {
        row.id: _replay(row, seats[row.id], moves[row.id], replayed.get(row.uid))
        for row in connection.execute(query).all()
    }


def by_game(connection: Connection, query: Select[*tuple[Any, ...]]) -> dict[int, list[Columns]]:
    """The rows of a query that is sorted by its first column, a game's id."""
    groups = groupby(connection.execute(query).all(), itemgetter(0))
    return defaultdict(list, {game_id: list(rows) for game_id, rows in groups})


def _replay(
    row: Columns, seats: Sequence[Columns], moves: Sequence[Columns], copy: Game | None
) -> Game | None:
    card_numbered = {number: card for _, number, card in moves}
    try:
        kind = KINDS[row.kind]
        cards = [BY_CODE[card_numbered[number]] for number in range(1, len(moves) + 1)]
    except KeyError:
        return None
    if any(player.seat != seat for seat, player in enumerate(seats, 1)):
        return None
    try:
        players = seated([seat.name for seat in seats], sum(seat.computer for seat in seats))
        source = SEED_SOURCES.get(row.deal, SeedSource.RANDOM)
        setup = Setup(kind, row.rules, players, row.seed, source)
        if copy and copy.setup == setup and copy.cards == cards:
            position = copy.position
        else:
            position = setup.replay(cards)
    except (BadInput, IllegalMove):
        return None
    return Game(
        setup,
        position,
        row.uid,
        row.started_at,
        row.played_at,
        abandoned=row.abandoned and position.status is Status.PLAYING,
        hinted=row.hinted,
        met_before=row.met_before,
        id=row.id,
    )


def write_games(connection: Connection, games: Iterable[Game]) -> None:
    """Each game is written whole. Its own row stays, in case a user's table refers to it."""
    tables: dict[type[Base], list[Values]] = defaultdict(list)
    for game in games:
        for model, rows in stored(game).items():
            tables[model] += rows
    if not tables:
        return
    new = insert(GameRow)
    changes = {column.name: column for column in new.excluded if column.name != "id"}
    upsert = new.on_conflict_do_update(index_elements=[GameRow.id], set_=changes)
    connection.execute(upsert, tables[GameRow])
    ids = [{"id": row["id"]} for row in tables[GameRow]]
    for model in (PlayerRow, MoveRow, ScoreRow):
        connection.execute(delete(model).where(model.game_id == bindparam("id")), ids)
        if tables[model]:
            connection.execute(insert(model), tables[model])


def next_id(connection: Connection) -> int:
    """As SQLite works it out, so that no id is ever used twice."""
    given_out = connection.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'games'"))
    return max(given_out or 0, connection.scalar(select(func.max(GameRow.id))) or 0) + 1
