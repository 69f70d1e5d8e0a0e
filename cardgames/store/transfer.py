"""Every game out of the database, or many into it, a batch at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import chain, count, islice

from sqlalchemy import Connection, Select, func, select

from cardgames.errors import BadBackup, quoted
from cardgames.games.copies import Merger, Outcome, with_names
from cardgames.games.game import Game
from cardgames.store import latest
from cardgames.store.database import Database
from cardgames.store.models import GameRow, MoveRow, PlayerRow, ScoreRow
from cardgames.store.results import stored
from cardgames.store.rows import BATCH, by_game, next_id, read_games, write_games

MAX_COPIES = 100  # of one uid; each line is compared with them all

Line = tuple[int, Game]  # of a backup, with its number


def count_games(database: Database) -> int:
    with database.reading() as connection:
        return connection.scalars(select(func.count()).select_from(GameRow)).one()


def every_game(database: Database) -> Iterator[tuple[int, Game | None]]:
    """Each id with its game, or None if that is damaged.

    It takes a transaction a batch, so a slow reader keeps nobody from playing.
    """
    last = 0
    while True:
        query = select(GameRow).where(GameRow.id > last).order_by(GameRow.id).limit(BATCH)
        with database.reading() as connection:
            batch = read_games(connection, query)
        if not batch:
            return
        yield from batch.items()
        last = max(batch)


def merge(database: Database, lines: Iterator[Line]) -> dict[Outcome, int]:
    """Take in all of the games or none, and count what became of them."""
    batches = iter(lambda: list(islice(lines, BATCH)), [])
    # Read before the database is opened, so that an empty or wrong file does not make one.
    first = next(batches, None)
    if not first:
        return dict.fromkeys(Outcome, 0)
    with database.writing(create=True) as connection:
        run = _Import(connection)
        for batch in chain([first], batches):
            run.take(batch)
        latest.fill(connection, {slot: id_ for slot, (_, id_) in run.last_played.items()})
    return {outcome: run.outcomes[outcome] for outcome in Outcome}


class _Import:
    def __init__(self, connection: Connection) -> None:
        self.outcomes: Counter[Outcome] = Counter()
        self.last_played: dict[latest.Slot, tuple[datetime, int]] = {}  # with the game's id
        self._connection = connection
        self._merger = Merger()
        self._new_ids = count(next_id(connection))

    def take(self, batch: list[Line]) -> None:
        arrivals = {game.uid: game for _, game in batch}
        query = select(GameRow).where(GameRow.uid.in_(arrivals)).order_by(GameRow.id)
        sound: dict[str, dict[int, Game]] = defaultdict(dict)
        damaged: dict[str, list[int]] = defaultdict(list)
        for game_id, saved in read_games(self._connection, query, replayed=arrivals).items():
            if saved:
                sound[saved.uid][game_id] = saved
            else:
                uid = select(GameRow.uid).where(GameRow.id == game_id)
                damaged[self._connection.scalars(uid).one()].append(game_id)
        touched = {
            game.id: game
            for number, arrival in batch
            for game in self._merge(number, arrival, sound[arrival.uid], damaged[arrival.uid])
        }
        write_games(self._connection, self._not_yet_stored(touched, query))
        for game in touched.values():
            played = game.played_at, game.id
            for slot in latest.slots(game):
                self.last_played[slot] = max(played, self.last_played.get(slot, played))

    def _merge(
        self, number: int, arrival: Game, copies: dict[int, Game], damaged: list[int]
    ) -> Iterator[Game]:
        """The games to save for one line, each with its id. It brings `copies` up to date."""
        outcome, games = self._merger.merge(arrival, list(copies.values()))
        for game in games:
            if not game.id and damaged:
                outcome, game = Outcome.MENDED, self._in_place_of(damaged.pop(0), game)
            elif not game.id:
                game = game._replace(id=next(self._new_ids))
            copies[game.id] = game
            yield game
        if outcome is Outcome.DIVERGED and len(copies) > MAX_COPIES:
            raise BadBackup(
                f"Line {number}: over {MAX_COPIES} different games have the uid "
                f"{quoted(arrival.uid)}. Give each game its own."
            )
        self.outcomes[outcome] += 1

    def _in_place_of(self, game_id: int, game: Game) -> Game:
        """A damaged game keeps its id, its names and its marks."""
        damaged = self._connection.execute(select(GameRow).where(GameRow.id == game_id)).one()
        names = select(PlayerRow.name).where(PlayerRow.game_id == game_id).order_by(PlayerRow.seat)
        return with_names(game, list(self._connection.scalars(names)))._replace(
            id=game_id,
            hinted=game.hinted or damaged.hinted,
            met_before=game.met_before or damaged.met_before,
        )

    def _not_yet_stored(self, games: dict[int, Game], saved: Select[GameRow]) -> Iterator[Game]:
        """Those that are new, or that have any fact or result stored otherwise."""
        ids, present = saved.with_only_columns(GameRow.id), {}
        for model in (GameRow, PlayerRow, MoveRow, ScoreRow):
            key = list(model.__table__.primary_key)  # which starts with the game's id
            query = select(model).where(key[0].in_(ids)).order_by(*key)
            present[model.__tablename__] = by_game(self._connection, query)
        for game_id, game in sorted(games.items()):
            if game_id not in present["games"] or any(
                present[model.__tablename__][game_id] != [tuple(row.values()) for row in rows]
                for model, rows in stored(game).items()
            ):
                yield game
