"""Every game out of the database, or many into it, a batch at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, count, islice
from operator import itemgetter

from sqlalchemy import delete, func, insert, select, text
from sqlalchemy.orm import Session

from cardgames.errors import BadBackup, quoted
from cardgames.games.copies import Merger, Outcome, with_names
from cardgames.games.game import Game
from cardgames.store.database import Database
from cardgames.store.models import GameRow, MoveRow, PlayerRow, ScoreRow, time_as_text
from cardgames.store.results import stored
from cardgames.store.rows import BATCH, read_games

MAX_COPIES = 100  # of one uid; each line is compared with them all

Line = tuple[int, Game]  # of a backup, with its number


def count_games(database: Database) -> int:
    with database.reading() as session:
        return session.scalars(select(func.count()).select_from(GameRow)).one()


def every_game(database: Database) -> Iterator[tuple[int, Game | None]]:
    """Each id with its game, or None if that is damaged.

    It takes a transaction a batch, so a slow reader keeps nobody from playing.
    """
    last = 0
    while True:
        query = select(GameRow).where(GameRow.id > last).order_by(GameRow.id).limit(BATCH)
        with database.reading() as session:
            batch = read_games(session, query)
        if not batch:
            return
        yield from batch.items()
        last = max(batch)


def merge(database: Database, lines: Iterator[Line]) -> dict[Outcome, int]:
    """Take in all of the games or none, and count what became of them."""
    outcomes: Counter[Outcome] = Counter(dict.fromkeys(Outcome, 0))
    batches = iter(lambda: list(islice(lines, BATCH)), [])
    # Read before the database is opened, so that an empty or wrong file does not make one.
    if first := next(batches, None):
        with database.writing(create=True) as session:
            merger, new_ids = Merger(), count(_last_id(session) + 1)
            for batch in chain([first], batches):
                outcomes.update(_merge_batch(session, batch, merger, new_ids))
    return outcomes


def _last_id(session: Session) -> int:
    """As SQLite works it out, so that no id is ever used twice."""
    given_out = session.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'games'"))
    return max(given_out or 0, session.scalar(select(func.max(GameRow.id))) or 0)


def _merge_batch(
    session: Session, batch: list[Line], merger: Merger, new_ids: Iterator[int]
) -> list[Outcome]:
    sound: dict[str, dict[int, Game]] = defaultdict(dict)
    damaged: dict[str, list[GameRow]] = defaultdict(list)
    arrivals = {game.uid: game for _, game in batch}
    query = select(GameRow).where(GameRow.uid.in_(arrivals)).order_by(GameRow.id)
    for game_id, saved in read_games(session, query, replayed=arrivals).items():
        if saved:
            sound[saved.uid][game_id] = saved
        else:
            row = session.get_one(GameRow, game_id)
            damaged[row.uid].append(row)
    outcomes, touched = [], {}
    for number, arrival in batch:
        copies = sound[arrival.uid]
        outcome, games = merger.merge(arrival, list(copies.values()))
        for game in games:
            if not game.id and damaged[game.uid]:
                outcome, game = Outcome.MENDED, _in_place_of(damaged[game.uid].pop(0), game)
            elif not game.id:
                game = game._replace(id=next(new_ids))
            copies[game.id] = touched[game.id] = game
        if outcome is Outcome.DIVERGED and len(copies) > MAX_COPIES:
            raise BadBackup(
                f"Line {number}: over {MAX_COPIES} different games have the uid "
                f"{quoted(arrival.uid)}. Give each game its own."
            )
        outcomes.append(outcome)
    session.expunge_all()  # the rows are about to be replaced behind the models' backs
    _save(session, touched)
    return outcomes


def _in_place_of(damaged: GameRow, game: Game) -> Game:
    return with_names(game, [player.name for player in damaged.players])._replace(
        id=damaged.id,
        hinted=game.hinted or damaged.hinted,
        met_before=game.met_before or damaged.met_before,
    )


def _save(session: Session, games: dict[int, Game]) -> None:
    """Make the tables say what these games say, results and all."""
    values = {game_id: stored(games[game_id]) for game_id in sorted(games)}
    game_rows = [
        each.game | {"id": game_id} | _times_as_text(games[game_id])
        for game_id, each in values.items()
    ]
    connection = session.connection()
    for model, game_id, rows in (
        (GameRow, GameRow.id, game_rows),
        (PlayerRow, PlayerRow.game_id, [row for each in values.values() for row in each.players]),
        (MoveRow, MoveRow.game_id, [row for each in values.values() for row in each.moves]),
        (ScoreRow, ScoreRow.game_id, [row for each in values.values() for row in each.scores]),
    ):
        # As plain tuples, since converting each value would add a fifth to an import.
        statement = insert(model).compile(connection)
        wanted = list(map(itemgetter(*statement.params), rows))
        present = connection.execute(select(model).where(game_id.in_(values))).cursor.fetchall()
        if present != wanted:
            connection.execute(delete(model).where(game_id.in_(values)))
            if wanted:
                connection.exec_driver_sql(str(statement), wanted)


def _times_as_text(game: Game) -> dict[str, str]:
    return {"started_at": time_as_text(game.started_at), "played_at": time_as_text(game.played_at)}
