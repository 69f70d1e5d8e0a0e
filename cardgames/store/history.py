"""Listing games from their stored results, with no replay."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from cardgames.games.game import POSITIONS
from cardgames.games.names import name_key
from cardgames.records import Standing, Summary
from cardgames.store.database import Database
from cardgames.store.models import GameRow, PlayerRow
from cardgames.store.rows import BATCH, AnyRow, read_players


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
            yield PlayerRow.name_key == name_key(self.player)
            yield PlayerRow.game_id == GameRow.id


class Listing(NamedTuple):
    games: Iterator[Summary]
    total: int  # that match, listed or not
    largest_id: int


def listing(database: Database, wanted: Filter, limit: int | None) -> Listing:
    """The newest games that match. No lock is held while the caller prints them."""
    conditions = list(wanted.conditions())
    newest = select(GameRow.id).where(*conditions)
    newest = newest.order_by(GameRow.started_at.desc(), GameRow.id.desc()).limit(limit)
    with database.reading() as db:
        ids = db.scalars(newest).all()
        total = len(ids)
        if total == limit:
            total = db.scalar(select(func.count()).select_from(GameRow).where(*conditions)) or 0

    def games() -> Iterator[Summary]:
        for first in range(0, len(ids), BATCH):
            with database.reading() as db:
                batch = _summaries(db, list(ids[first : first + BATCH]))
            yield from batch

    return Listing(games(), total, max(ids, default=0))


def _summaries(db: Connection, ids: list[int]) -> list[Summary]:
    rows = {row.id: row for row in db.execute(select(GameRow).where(GameRow.id.in_(ids)))}
    players = read_players(db, ids)
    return [_summary(rows[id_], players.get(id_, [])) for id_ in ids if id_ in rows]


def _summary(row: AnyRow, players: list[AnyRow]) -> Summary:
    standings = tuple(Standing(player.name, player.points) for player in players)
    readable = row.started_at and row.kind in POSITIONS and standings
    if not readable or not all(isinstance(player.points, int) for player in players):
        return Summary(row.id)
    facts = row.kind, row.rules, row.deal, row.status, row.stage, row.practice, row.started_at
    return Summary(row.id, *facts, standings)
