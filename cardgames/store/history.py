"""Listing games from their stored results, with no replay."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Integer, cast, func, select
from sqlalchemy.orm import Session

from cardgames.games.daily import day_of
from cardgames.games.deck import SeedSource
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.models import GameRow, PlayerRow
from cardgames.store.rows import BATCH, KINDS


class Filter(NamedTuple):
    kind: str | None = None
    status: str | None = None
    player: str | None = None
    since: datetime | None = None

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.kind:
            yield GameRow.kind == self.kind
        if self.status:
            yield GameRow.status == self.status
        if self.since:
            yield GameRow.started_at >= self.since
        if self.player:
            seats = select(PlayerRow.game_id).where(PlayerRow.name_key == name_key(self.player))
            yield GameRow.id.in_(seats)


class PlayerPoints(NamedTuple):
    name: str
    points: int


class Summary(NamedTuple):
    """A game as the history lists it. It holds no secret seed."""

    id: int
    kind: str
    rules: str | None
    seed_source: str
    daily_date: date | None
    status: str  # "damaged" if it has no known kind or no players
    stage: int
    practice: bool
    started_at: datetime
    players: list[PlayerPoints]


class Listing(NamedTuple):
    games: Iterator[Summary]
    listed: int
    total: int  # that match, listed or not


def listing(database: Database, wanted: Filter, limit: int | None) -> Listing:
    """The newest games that match. No lock is held while the caller prints them."""
    conditions = list(wanted.conditions())
    newest = select(GameRow.id).where(*conditions)
    newest = newest.order_by(GameRow.started_at.desc(), GameRow.id.desc()).limit(limit)
    with database.reading() as session:
        ids = session.scalars(newest).all()
        total = len(ids)
        if total == limit:
            total = session.scalars(select(func.count(GameRow.id)).where(*conditions)).one()

    def games() -> Iterator[Summary]:
        for first in range(0, len(ids), BATCH):
            with database.reading() as session:
                batch = _summaries(session, ids[first : first + BATCH])
            yield from batch

    return Listing(games(), len(ids), total)


def _summaries(session: Session, ids: Sequence[int]) -> list[Summary]:
    # The casts keep a result that is no number from spoiling the list.
    seats = select(PlayerRow.game_id, PlayerRow.name, cast(PlayerRow.points, Integer))
    seats = seats.where(PlayerRow.game_id.in_(ids)).order_by(PlayerRow.game_id, PlayerRow.seat)
    players = defaultdict(list)
    for game_id, name, points in session.execute(seats):
        players[game_id].append(PlayerPoints(name, points))
    query = select(
        *(GameRow.id, GameRow.kind, GameRow.rules, GameRow.deal, GameRow.status),
        *(GameRow.stage, GameRow.practice, GameRow.started_at),
        cast(GameRow.seed, Integer).label("day"),
    )
    summaries = {
        row.id: Summary(
            id=row.id,
            kind=row.kind,
            rules=row.rules,
            seed_source=row.deal,
            daily_date=day_of(row.day) if row.deal == SeedSource.DAILY else None,
            status=row.status if row.kind in KINDS and players[row.id] else "damaged",
            stage=row.stage if isinstance(row.stage, int) else 0,
            practice=row.practice,
            started_at=row.started_at,
            players=players[row.id],
        )
        for row in session.execute(query.where(GameRow.id.in_(ids)))
    }
    return [summaries[id_] for id_ in ids if id_ in summaries]
