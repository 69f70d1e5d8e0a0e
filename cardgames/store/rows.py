"""Between a game and its models. Reading looks at facts alone; writing rewrites every result."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Row, Select, func, select
from sqlalchemy.orm import Session

from cardgames.errors import BadInput, Damaged, IllegalMove
from cardgames.games.cards import BY_CODE
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.kinds import Kind, Status
from cardgames.games.players import seated
from cardgames.store.models import Base, GameRow, MoveRow, PlayerRow, ScoreRow
from cardgames.store.results import Values, stored

BATCH = 500  # games in memory at a time, wherever there may be any number
KINDS = {kind.value: kind for kind in Kind}
CARDS = {repr(code): card for code, card in BY_CODE.items()}
SEED_SOURCES = {source.value: source for source in SeedSource}

Child = TypeVar("Child", PlayerRow, MoveRow, ScoreRow)
Columns = Row[Any]  # a model's columns, under the same names
# Each card by its number, as literals: {"1": "'7S'"}. A value of another type then matches nothing.
Moves = dict[str, str]


def read_game(row: GameRow) -> Game:
    game = _replay(row, row.players, {repr(move.number): repr(move.card) for move in row.moves})
    if game is None:
        raise Damaged(f"Game {row.id} is damaged: its seed, seats and moves do not replay.")
    return game


def read_games(
    session: Session, query: Select[GameRow], replayed: Mapping[str, Game] = {}
) -> dict[int, Game | None]:
    """Up to a batch of games by id, in the query's order. A damaged one is None.

    They are read as plain columns, since building their models would take longer than the replay.
    `replayed` has copies by uid, as an import does; one with the same moves spares a replay.
    """
    connection = session.connection()
    ids = query.with_only_columns(GameRow.id)
    players = defaultdict(list)
    seats = select(PlayerRow).where(PlayerRow.game_id.in_(ids))
    for player in connection.execute(seats.order_by(PlayerRow.game_id, PlayerRow.seat)).all():
        players[player.game_id].append(player)
    # A row a game, not a row a move. SQLite promises no order, so the numbers come along.
    both = [func.group_concat(func.quote(column)) for column in (MoveRow.number, MoveRow.card)]
    lists = select(MoveRow.game_id, *both).where(MoveRow.game_id.in_(ids))
    moves: dict[int, Moves] = defaultdict(dict)
    for game_id, numbers, cards in connection.execute(lists.group_by(MoveRow.game_id)).all():
        moves[game_id] = dict(zip(numbers.split(","), cards.split(","), strict=False))
    return {
        row.id: _replay(row, players[row.id], moves[row.id], replayed.get(row.uid))
        for row in connection.execute(query).all()
    }


@cache
def _numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def _replay(
    row: GameRow | Columns,
    seats: Sequence[PlayerRow | Columns],
    moves: Moves,
    copy: Game | None = None,
) -> Game | None:
    try:
        kind = KINDS[row.kind]
        cards = [CARDS[moves[number]] for number in _numbers(len(moves))]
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


def write_game(row: GameRow, game: Game) -> None:
    """Make the models say what the game says. The session then writes whatever that changed."""
    values = stored(game)
    _assign(row, values.game)
    _match(row.players, PlayerRow, values.players, key=["seat"])
    _match(row.moves, MoveRow, values.moves, key=["number"])
    _match(row.scores, ScoreRow, values.scores, key=["stage", "seat"])


def _match(rows: list[Child], model: type[Child], wanted: list[Values], key: Sequence[str]) -> None:
    spare = {tuple(getattr(row, column) for column in key): row for row in rows}
    for values in wanted:
        if row := spare.pop(tuple(values[column] for column in key), None):
            _assign(row, values)
        else:
            rows.append(model(**values))
    for row in spare.values():
        rows.remove(row)


def _assign(row: Base, values: Values) -> None:
    if not values.items() <= vars(row).items():  # most rows are as they were
        for column, value in values.items():
            setattr(row, column, value)
