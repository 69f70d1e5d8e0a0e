"""One game at a time: start it, find it, move in it, delete it. Each is one transaction."""

from collections.abc import Callable
from uuid import uuid4

from sqlalchemy import Connection, Select, delete, insert, select

from cardgames import clock
from cardgames.errors import Damaged, IllegalMove, Refusal
from cardgames.games.deck import Deal
from cardgames.games.game import Game, Setup
from cardgames.games.names import name_key
from cardgames.games.shared import Kind, Status
from cardgames.store.database import Database
from cardgames.store.models import GameRow, LatestRow, PlayerRow
from cardgames.store.repeats import mark_repeats, remember_deal, was_deleted
from cardgames.store.rows import read_games, write_game, write_progress

ANY = "any"
MAX_ID = 2**63 - 1
NAMED = 5  # unfinished games that a refusal names
LAST_PLAYED = (GameRow.played_at.desc(), GameRow.id.desc())


def start(database: Database, setup: Setup) -> Game:
    with database.writing() as db:
        return _make_latest(db, _add(db, setup), {})


def start_daily(database: Database, setup: Setup, any_rules: bool) -> tuple[Game, bool]:
    """The player's game on this day's deal, and whether it is new."""
    query = (
        select(GameRow.id)
        .join(PlayerRow)
        .where(GameRow.seed == setup.seed, GameRow.deal == Deal.DAILY)
        .where(PlayerRow.name_key == name_key(setup.players[0].name))
        .order_by(GameRow.id)
    )
    with database.writing() as db:
        known = db.scalar(query if any_rules else query.where(GameRow.rules == setup.rules))
        game = _read(db, known) if known else _add(db, setup)
        return _make_latest(db, game, {}), not known


def load(database: Database, game_id: int | None, kind: Kind | None = None) -> Game:
    """The game with this id, or else the one last started or played."""
    with database.reading() as db:
        return _find(db, game_id, kind, _latest(db))


def load_in_play(database: Database, game_id: int | None, kind: Kind | None = None) -> Game:
    with database.reading() as db:
        return _find_in_play(db, game_id, kind, _latest(db))


def load_last_finished(database: Database, kind: Kind) -> Game | None:
    query = select(GameRow.id).where(GameRow.kind == kind, GameRow.status != Status.PLAYING)
    with database.reading() as db:
        game_id = db.scalar(query.order_by(*LAST_PLAYED).limit(1))
        return None if game_id is None else _read(db, game_id)


def load_unfinished(database: Database, limit: int) -> list[Game]:
    with database.reading() as db:
        return [
            game for game in read_games(db, _unfinished().limit(limit)) if isinstance(game, Game)
        ]


def change(
    database: Database, game_id: int | None, kind: Kind | None, act: Callable[[Game], Game]
) -> tuple[Game, Game]:
    """Load a game in play, act on it and save it, under one lock. Gives it before and after."""
    with database.writing() as db:
        latest = _latest(db)
        before = _find_in_play(db, game_id, kind, latest)
        after = write_game(db, act(before)._replace(played_at=clock.now()))
        write_progress(db, [(before, after)])
        moved = after.position is not before.position
        return before, _make_latest(db, after, latest) if moved else after


def remove(database: Database, game_id: int) -> None:
    """Delete a game without replaying it, so that a damaged one can go too."""
    with database.writing() as db:
        remember_deal(db, _checked(game_id))
        if not db.execute(delete(GameRow).where(GameRow.id == game_id)).rowcount:
            raise _no_such_game(game_id)


def _add(db: Connection, setup: Setup) -> Game:
    now = clock.now().replace(microsecond=0)
    met_before = setup.deal is Deal.DAILY and was_deleted(db, setup.seed)
    game = Game(setup, setup.opening(), str(uuid4()), now, now, met_before=met_before)
    game = write_game(db, game)
    write_progress(db, [(None, game)])
    if setup.deal is not Deal.RANDOM:
        mark_repeats(db, GameRow.id == game.id, spoiling=True)
    return _read(db, game.id) if setup.deal is Deal.DAILY else game  # as it was marked


def _latest(db: Connection) -> dict[str, int]:
    return dict(db.execute(select(LatestRow.kind, LatestRow.game_id)).all())


def _make_latest(db: Connection, game: Game, latest: dict[str, int]) -> Game:
    if latest.get(ANY) != game.id:
        rows = [{"kind": kind, "game_id": game.id} for kind in (game.setup.kind, ANY)]
        db.execute(insert(LatestRow).prefix_with("OR REPLACE"), rows)
    return game._replace(current=True)


def _find(db: Connection, game_id: int | None, kind: Kind | None, latest: dict[str, int]) -> Game:
    if game_id is not None:
        game = _read(db, game_id)
    elif (last := latest.get(kind or ANY)) is None:
        raise _dead_end(db, kind, f"No {kind or 'card'} game has been played here yet.")
    elif not (found := _read_if_there(db, last)):
        raise _dead_end(db, kind, f"Game {last}, the last one played, was deleted.")
    else:
        game = found
    if kind and game.setup.kind is not kind:
        raise Refusal(
            f"Game {game.id} is a {game.setup.kind} game, not a {kind} game.",
            then=f"status {game.id}",
        )
    return game._replace(current=latest.get(game.setup.kind) == game.id)


def _find_in_play(
    db: Connection, game_id: int | None, kind: Kind | None, latest: dict[str, int]
) -> Game:
    game = _find(db, game_id, kind, latest)
    try:
        return game.in_play()
    except Refusal as refusal:
        raise _dead_end(db, kind or game.setup.kind, str(refusal)) from None


def _dead_end(db: Connection, kind: Kind | None, why: str) -> Refusal:
    """There is no game to move in: name those that could be taken up, but pick none."""
    ids = [row.id for row in db.execute(_unfinished(kind).limit(NAMED + 1))]
    if not ids:
        return IllegalMove(why, then=f"new {kind or Kind.GUESS}")
    named = ", ".join(f"game {id_}" for id_ in ids[:NAMED]) + " and more" * (len(ids) > NAMED)
    return IllegalMove(f"{why} Still unfinished: {named}.", then=f"status {ids[0]}")


def _unfinished(kind: Kind | None = None) -> Select[GameRow]:
    query = select(GameRow).where(GameRow.status == Status.PLAYING).order_by(*LAST_PLAYED)
    return query.where(GameRow.kind == kind) if kind else query


def _read(db: Connection, game_id: int) -> Game:
    if game := _read_if_there(db, _checked(game_id)):
        return game
    raise _no_such_game(game_id)


def _read_if_there(db: Connection, game_id: int) -> Game | None:
    game = next(read_games(db, select(GameRow).where(GameRow.id == game_id)), None)
    if isinstance(game, Damaged):
        raise game
    return game


def _checked(game_id: int) -> int:
    if not 0 < game_id <= MAX_ID:
        raise _no_such_game(game_id)
    return game_id


def _no_such_game(game_id: int) -> Refusal:
    return Refusal(f"There is no game {game_id}.", then="history")
