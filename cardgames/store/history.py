"""Listing games from their stored results, with no replay."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, Integer, cast, func, select

from cardgames.games.daily import day_of
from cardgames.games.deck import SeedSource
from cardgames.games.guess import Level
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.models import GameRow, PlayerRow, ScoreRow
from cardgames.store.records import Filter, Listing, PlayerPoints, Summary
from cardgames.store.rows import BATCH, KINDS, by_game


def listing(database: Database, wanted: Filter, limit: int | None, levels: bool = False) -> Listing:
    """The newest games that match. No lock is held while the caller prints them."""
    conditions = list(_conditions(wanted))
    newest = select(GameRow.id).where(*conditions)
    newest = newest.order_by(GameRow.started_at.desc(), GameRow.id.desc()).limit(limit)
    with database.reading() as connection:
        ids = connection.scalars(newest).all()
        total = len(ids)
        if total == limit:
            total = connection.scalars(select(func.count(GameRow.id)).where(*conditions)).one()

    def games() -> Iterator[Summary]:
        for first in range(0, len(ids), BATCH):
            with database.reading() as connection:
                batch = _summaries(connection, ids[first : first + BATCH], levels)
            yield from batch

    return Listing(games(), len(ids), total)


def _conditions(wanted: Filter) -> Iterator[ColumnElement[bool]]:
    if wanted.kind:
        yield GameRow.kind == wanted.kind
    if wanted.status:
        yield GameRow.status == wanted.status
    if wanted.since:
        yield GameRow.started_at >= wanted.since
    if wanted.player:
        seats = select(PlayerRow.game_id).where(PlayerRow.name_key == name_key(wanted.player))
        yield GameRow.id.in_(seats)


def _summaries(connection: Connection, ids: Sequence[int], with_levels: bool) -> list[Summary]:
    seats = select(PlayerRow.game_id, PlayerRow.name, _number(PlayerRow.points), PlayerRow.computer)
    seats = seats.where(PlayerRow.game_id.in_(ids)).order_by(PlayerRow.game_id, PlayerRow.seat)
    players = by_game(connection, seats)
    figures = (ScoreRow.stage, ScoreRow.cards_found, ScoreRow.attempts, ScoreRow.points)
    scores = select(ScoreRow.game_id, *map(_number, figures))
    scores = scores.where(ScoreRow.game_id.in_(ids)).order_by(ScoreRow.game_id, ScoreRow.stage)
    levels = by_game(connection, scores) if with_levels else {}
    query = select(
        *(GameRow.id, GameRow.kind, GameRow.rules, GameRow.deal, GameRow.status),
        *(GameRow.practice, GameRow.started_at, _number(GameRow.stage), _number(GameRow.seed)),
    )
    rows = connection.execute(query.where(GameRow.id.in_(ids))).all()
    summaries = {
        game_id: Summary(
            id=game_id,
            kind=kind,
            rules=rules,
            seed_source=deal,
            daily_date=day_of(seed) if deal == SeedSource.DAILY else None,
            status=status if kind in KINDS and players[game_id] else "damaged",
            stage=stage,
            practice=practice,
            started_at=started_at,
            players=[PlayerPoints(*row[1:]) for row in players[game_id]],
            levels=[Level(*row[1:]) for row in levels[game_id]] if with_levels else None,
        )
        for game_id, kind, rules, deal, status, practice, started_at, stage, seed in rows
    }
    return [summaries[game_id] for game_id in ids if game_id in summaries]


def _number(column: object) -> ColumnElement[int]:
    """So that a result edited into text does not spoil the list."""
    return cast(column, Integer)
