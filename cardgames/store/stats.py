"""Each player's figures and the best scores, added up in SQL from the stored results."""

from collections import defaultdict
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select, tuple_
from sqlalchemy.orm import aliased

from cardgames.games import daily
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.games.scores import totals
from cardgames.store import people
from cardgames.store.database import Database
from cardgames.store.models import GameRow, MoveRow, PlayerRow, ScoreRow
from cardgames.store.records import BestScore, Charts, DrawStats, GuessStats, Stats

BEST = 10
OUTCOMES = [Status.WON, Status.LOST]
WON_OR_LOST = GameRow.status.in_(OUTCOMES)
OVER = GameRow.status != Status.PLAYING
PLAYER_AND_RULES = (PlayerRow.name_key, GameRow.rules)

Seats = Select[*tuple[Any, ...]]  # games joined to their players, with no columns chosen yet


def gather(database: Database, player: str | None, today: date, charts: bool) -> Stats:
    guess, draw = _seats(Kind.GUESS, player), _seats(Kind.DRAW, player)
    with database.reading() as connection:
        names = {key: person.name for key, person in people.by_key(connection).items()}
        figures = _guess_stats(connection, guess, names)
        seeds = _daily_seeds(connection, guess)
        return Stats(
            guess=list(figures.values()),
            charts=_charts(connection, guess, list(figures)) if charts else [],
            draw=_draw_stats(connection, draw, names),
            best=[score for rules in Rules for score in _best_scores(connection, guess, rules)],
            streaks={names[key]: daily.streak(seeds[key], today) for key in sorted(seeds)},
        )


def streak_of(database: Database, player: str, today: date) -> daily.Streak:
    with database.reading() as connection:
        seeds = _daily_seeds(connection, _seats(Kind.GUESS, None))
    return daily.streak(seeds[name_key(player)], today)


def is_personal_best(database: Database, game: Game) -> bool:
    """Whether it counts, and beats every other score of its player that does under its rules.

    One of those must be an earlier one, or there was nothing to beat.
    """
    [points] = totals(game.position)
    scores = (
        _seats(Kind.GUESS, game.setup.players[0].name)
        .add_columns(GameRow.id)
        .where(GameRow.rules == game.setup.rules, _is_ranked())
    )
    as_high = scores.where(PlayerRow.points >= points).limit(2)
    earlier = scores.where(GameRow.id != game.id, GameRow.played_at <= game.played_at).limit(1)
    with database.reading() as connection:
        return connection.scalars(as_high).all() == [game.id] and bool(connection.scalar(earlier))


def _seats(kind: Kind, player: str | None) -> Seats:
    seats = select().select_from(GameRow).join(PlayerRow).where(GameRow.kind == kind)
    # A number edited into text must not keep the other games from being counted.
    seats = seats.where(*(func.typeof(n) == "integer" for n in (PlayerRow.points, GameRow.seed)))
    return seats.where(PlayerRow.name_key == name_key(player)) if player else seats


def _is_ranked() -> ColumnElement[bool]:
    """Of a player's games on one deal that are not practice, only the first finished counts."""
    game, seat = aliased(GameRow), aliased(PlayerRow)
    same_player = select(seat).where(seat.game_id == game.id, seat.name_key == PlayerRow.name_key)
    # Ties go by what every database knows alike, before they go by id.
    earlier = tuple_(game.played_at, game.uid, seat.points, game.id) < tuple_(
        GameRow.played_at, GameRow.uid, PlayerRow.points, GameRow.id
    )
    rival = select(game.id).where(
        game.seed == GameRow.seed,
        game.id != GameRow.id,
        game.kind == GameRow.kind,
        game.status.in_(OUTCOMES),
        ~game.practice,
        same_player.where(earlier).correlate_except(seat).exists(),
    )
    return WON_OR_LOST & ~GameRow.practice & ~rival.exists()


def _guess_stats(
    connection: Connection, seats: Seats, names: dict[str, str]
) -> dict[tuple[str, str], GuessStats]:
    query = seats.add_columns(
        *PLAYER_AND_RULES,
        func.count().filter(OVER).label("played"),
        *(func.count().filter(GameRow.status == status).label(status.value) for status in Status),
        func.count().filter(OVER, GameRow.practice).label("practice"),
        func.max(PlayerRow.points).filter(_is_ranked()).label("best_points"),
        func.avg(PlayerRow.points).filter(WON_OR_LOST).label("mean_points"),
    )
    figures = {}
    for row in connection.execute(query.group_by(*PLAYER_AND_RULES).order_by(*PLAYER_AND_RULES)):
        columns = row._asdict()
        key = columns.pop("name_key")
        figures[key, row.rules] = GuessStats(player=names[key], **columns)
    return figures


def _charts(connection: Connection, seats: Seats, groups: list[tuple[str, str]]) -> list[Charts]:
    def spread(query: Seats, steps: Any, figure: Any) -> dict[tuple[str, str], dict[int, Any]]:
        """For each player and rule set, a figure for each value of the column `steps`."""
        query = query.where(WON_OR_LOST, steps.between(1, len(PACK)))
        query = query.add_columns(*PLAYER_AND_RULES, steps, figure)
        charts: dict[tuple[str, str], dict[int, Any]] = defaultdict(dict)
        for key, rules, step, value in connection.execute(query.group_by(*PLAYER_AND_RULES, steps)):
            charts[key, rules][step] = value
        return charts

    means = spread(seats.join(ScoreRow), ScoreRow.stage, func.avg(ScoreRow.points))
    reached = spread(seats, GameRow.stage, func.count())
    attempts = spread(seats.join(MoveRow), MoveRow.found_in, func.count())
    return [Charts(means[group], reached[group], attempts[group]) for group in groups]


def _draw_stats(connection: Connection, seats: Seats, names: dict[str, str]) -> list[DrawStats]:
    rounds = select(func.count()).where(
        ScoreRow.game_id == PlayerRow.game_id, ScoreRow.seat == PlayerRow.seat
    )
    player = (PlayerRow.name_key, PlayerRow.computer)
    query = seats.where(OVER).add_columns(
        *player,
        func.count(),
        func.count().filter(PlayerRow.won),
        func.sum(rounds.where(ScoreRow.won).scalar_subquery()),
        func.sum(rounds.where(ScoreRow.card == PENALTY.code).scalar_subquery()),
    )
    rows = connection.execute(query.group_by(*player).order_by(*reversed(player)))
    return [DrawStats(names[key], *figures) for key, *figures in rows]


def _best_scores(connection: Connection, seats: Seats, rules: Rules) -> list[BestScore]:
    query = (
        seats.add_columns(GameRow.id, PlayerRow.name, PlayerRow.points, GameRow.started_at)
        .where(GameRow.rules == rules, PlayerRow.points > 0, _is_ranked())
        .order_by(PlayerRow.points.desc(), GameRow.started_at, GameRow.uid)
    )
    rows = connection.execute(query.limit(BEST))
    return [BestScore(rules, rank, *row) for rank, row in enumerate(rows, 1)]


def _daily_seeds(connection: Connection, seats: Seats) -> dict[str, list[int]]:
    """Of the dailies that each player has won or lost."""
    dates = GameRow.seed.between(daily.daily_seed(date.min), daily.daily_seed(date.max))
    dailies = select(GameRow.id).where(dates, GameRow.deal == SeedSource.DAILY)  # by the index
    query = seats.add_columns(PlayerRow.name_key, GameRow.seed, GameRow.status)
    seeds = defaultdict(list)
    for key, seed, status in connection.execute(query.where(GameRow.id.in_(dailies))):
        if status in OUTCOMES:
            seeds[key].append(seed)
    return seeds
