"""Between a game and its models. Reading looks at facts alone; writing rewrites every result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, selectinload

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
SEED_SOURCES = {source.value: source for source in SeedSource}

Child = TypeVar("Child", PlayerRow, MoveRow, ScoreRow)


def read_game(row: GameRow) -> Game:
    game = _replay(row, {move.number: move.card for move in row.moves})
    if game is None:
        raise Damaged(f"Game {row.id} is damaged: its seed, seats and moves do not replay.")
    return game


def read_games(session: Session, query: Select[GameRow]) -> Iterator[tuple[GameRow, Game | None]]:
    """Up to a batch of games, in three statements. A damaged one is None."""
    rows = session.scalars(query.options(selectinload(GameRow.players))).all()
    # As plain columns, since a model for every move would double the time of an export.
    cards = select(MoveRow.game_id, MoveRow.number, MoveRow.card)
    cards = cards.where(MoveRow.game_id.in_([row.id for row in rows]))
    moves: dict[int, dict[int, str]] = defaultdict(dict)
    for game_id, number, code in session.connection().execute(cards).all():
        moves[game_id][number] = code
    return ((row, _replay(row, moves[row.id])) for row in rows)


def _replay(row: GameRow, moves: dict[int, str]) -> Game | None:
    codes = [moves.get(number, "") for number in range(1, len(moves) + 1)]
    if row.kind not in KINDS or not BY_CODE.keys() >= set(codes):
        return None
    if any(player.seat != seat for seat, player in enumerate(row.players, 1)):
        return None
    try:
        players = seated(
            [player.name for player in row.players], sum(player.computer for player in row.players)
        )
        source = SEED_SOURCES.get(row.deal, SeedSource.RANDOM)
        setup = Setup(KINDS[row.kind], row.rules, players, row.seed, source)
        position = setup.replay([BY_CODE[code] for code in codes])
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
