"""Records and best scores, aggregated in SQL."""

from collections import defaultdict
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from cardgames.games.cards import PACK, PENALTY
from cardgames.games.daily import streaks
from cardgames.games.deck import Deal
from cardgames.games.guess import Rules
from cardgames.games.names import name_key
from cardgames.games.shared import Kind, Status
from cardgames.records import BestScore, DrawRecord, GuessRecord, Stats, Streak
from cardgames.store.database import Database
from cardgames.store.models import GameRow, MoveRow, PlayerRow, ScoreRow

BEST = 10
FINISHED = GameRow.status.in_([Status.WON, Status.LOST])
PLAYER_AND_RULES = (PlayerRow.name_key, GameRow.rules)

Query = Select[*tuple[Any, ...]]


def gather(database: Database, player: str | None, today: date) -> Stats:
    seats: Query = select().select_from(GameRow).join(PlayerRow)
    seats = seats.where(_whole(PlayerRow.points), _whole(GameRow.seed))
    if player:
        seats = seats.where(PlayerRow.name_key == name_key(player))
    guess, draw = (seats.where(GameRow.kind == kind) for kind in (Kind.GUESS, Kind.DRAW))
    with database.reading() as db:
        names = _names(db, seats)
        return Stats(
            _guess_records(db, guess, names),
            _draw_records(db, draw, names),
            [score for rules in Rules for score in _best_scores(db, guess, rules)],
            _streaks(db, guess, names, today),
        )


def _whole(column: Any) -> ColumnElement[bool]:
    """False in a damaged game, which must not keep the others from being counted."""
    return func.typeof(column) == "integer"


def _names(db: Connection, seats: Query) -> dict[str, str]:
    """Each player's name as first typed: with min(), SQLite takes `name` from that same row."""
    query = seats.add_columns(PlayerRow.name_key, PlayerRow.name, func.min(PlayerRow.game_id))
    return {key: name for key, name, _ in db.execute(query.group_by(PlayerRow.name_key))}


def _guess_records(db: Connection, games: Query, names: dict[str, str]) -> list[GuessRecord]:
    finished = games.where(FINISHED)
    level_points = _spread(db, finished.join(ScoreRow), ScoreRow.stage, func.avg(ScoreRow.points))
    level_reached = _spread(db, finished, GameRow.stage, func.count())
    finds = finished.join(MoveRow).where(MoveRow.found_in.between(1, len(PACK)))
    attempts = _spread(db, finds, MoveRow.found_in, func.count())
    over = GameRow.status != Status.PLAYING
    statuses = (Status.WON, Status.LOST, Status.ABANDONED, Status.PLAYING)
    query = games.add_columns(
        *PLAYER_AND_RULES,
        func.count().filter(over),
        *(func.count().filter(GameRow.status == status) for status in statuses),
        func.count().filter(over, GameRow.practice),
        func.max(PlayerRow.points).filter(FINISHED, ~GameRow.practice),
        func.avg(PlayerRow.points).filter(FINISHED),
    )
    rows = db.execute(query.group_by(*PLAYER_AND_RULES).order_by(*PLAYER_AND_RULES))
    spreads = (level_points, level_reached, attempts)
    return [
        GuessRecord._make([names[key], rules, *counts, *(each[key, rules] for each in spreads)])
        for key, rules, *counts in rows
    ]


def _spread(db: Connection, query: Query, over: Any, figure: Any) -> dict[Any, dict[int, Any]]:
    """For each player and rule set, a figure for each value of the column `over`."""
    groups = (*PLAYER_AND_RULES, over)
    spread: dict[Any, dict[int, Any]] = defaultdict(dict)
    for key, rules, step, value in db.execute(query.add_columns(*groups, figure).group_by(*groups)):
        spread[key, rules][step] = value
    return spread


def _draw_records(db: Connection, games: Query, names: dict[str, str]) -> list[DrawRecord]:
    rounds = select(func.count()).where(
        ScoreRow.game_id == PlayerRow.game_id, ScoreRow.seat == PlayerRow.seat
    )
    player = (PlayerRow.name_key, PlayerRow.computer)
    query = games.where(GameRow.status != Status.PLAYING).add_columns(
        *player,
        func.count(),
        func.count().filter(PlayerRow.won),
        func.sum(rounds.where(ScoreRow.won).scalar_subquery()),
        func.sum(rounds.where(ScoreRow.card == PENALTY.code).scalar_subquery()),
    )
    rows = db.execute(query.group_by(*player).order_by(*reversed(player)))
    return [DrawRecord(names[key], *figures) for key, *figures in rows]


def _best_scores(db: Connection, games: Query, rules: Rules) -> list[BestScore]:
    query = (
        games.add_columns(GameRow.id, PlayerRow.name, PlayerRow.points, GameRow.started_at)
        .where(GameRow.rules == rules, FINISHED, ~GameRow.practice)
        .order_by(PlayerRow.points.desc(), GameRow.started_at, GameRow.id)
    )
    rows = db.execute(query.limit(BEST))
    return [BestScore(rules, rank, *row) for rank, row in enumerate(rows, 1)]


def _streaks(db: Connection, games: Query, names: dict[str, str], today: date) -> list[Streak]:
    query = games.add_columns(PlayerRow.name_key, GameRow.seed).distinct()
    seeds = defaultdict(list)
    for key, seed in db.execute(query.where(GameRow.deal == Deal.DAILY, FINISHED)):
        seeds[key].append(seed)
    return [Streak(names[key], *streaks(seeds[key], today)) for key in sorted(seeds)]
