"""Finding the game that a command means: the one named, or else the player's latest."""

from sqlalchemy import Connection, Select, select

from cardgames.errors import Damaged, GameOver, NoGame, UnknownId, WrongGame
from cardgames.games.game import Game
from cardgames.games.kinds import Status
from cardgames.games.names import name_key
from cardgames.store import latest
from cardgames.store.database import Database
from cardgames.store.models import GameRow, LatestRow, PlayerRow
from cardgames.store.people import seats_of
from cardgames.store.records import Which
from cardgames.store.rows import read_games

MAX_ID = 2**63 - 1
NAMED = 5  # unfinished games that a refusal names


def load(database: Database, which: Which, in_play: bool = False) -> Game:
    with database.reading() as connection:
        game = _find(connection, which)
        if which.kind and game.setup.kind is not which.kind:
            raise WrongGame(game.id, f"is a {game.setup.kind} game, not a {which.kind} game")
        try:
            return game.in_play() if in_play else game
        except GameOver as over:
            which = which._replace(kind=game.setup.kind)
            raise _dead_end(connection, which, GameOver, str(over)) from None


def read_game(connection: Connection, game_id: int) -> Game:
    query = select(GameRow).where(GameRow.id == game_id)
    games = read_games(connection, query) if 0 < game_id <= MAX_ID else {}
    if not games:
        raise UnknownId(f"There is no game {game_id}.")
    if game := games[game_id]:
        return game
    raise Damaged(f"Game {game_id} is damaged: its seed, seats and moves do not replay.")


def load_recent(database: Database, which: Which, statuses: list[Status], limit: int) -> list[Game]:
    """The last played first, leaving out any that are damaged."""
    query = _recent(which).where(GameRow.status.in_(statuses)).limit(limit)
    with database.reading() as connection:
        return [game for game in read_games(connection, query).values() if game]


def is_latest(database: Database, game: Game, player: str | None) -> bool:
    with database.reading() as connection:
        return latest.game_id(connection, player, game.setup.kind) == game.id


def others_are_playing(database: Database, game: Game) -> bool:
    """Whether somebody else has a game of this kind unfinished."""
    people = game.setup.people
    others = select(PlayerRow.game_id).where(
        PlayerRow.game_id == GameRow.id,
        GameRow.status == Status.PLAYING,
        GameRow.kind == game.setup.kind,
        GameRow.id != game.id,
    )
    if len(people) == 1:
        others = others.where(PlayerRow.name_key != people.pop(), ~PlayerRow.computer)
    with database.reading() as connection:
        return connection.scalar(others.limit(1)) is not None


def _find(connection: Connection, which: Which) -> Game:
    if which.id is not None:
        return read_game(connection, which.id)
    game_id = _last_ended_id(connection, which) if which.ended else None
    game_id = game_id or latest.game_id(connection, which.player, which.kind)
    if game_id is None:
        game_of_kind = f"{which.kind} game" if which.kind else "game"
        whose = f"{which.player} has" if which.player else "There is"
        raise NoGame(f"{whose} no {game_of_kind} yet.", which.kind)
    try:
        return read_game(connection, game_id)
    except UnknownId:
        why = f"Game {game_id}, the last one played, was deleted."
        raise _dead_end(connection, which, NoGame, why) from None


def _last_ended_id(connection: Connection, which: Which) -> int | None:
    return connection.scalar(_recent_ids(which).where(GameRow.status != Status.PLAYING).limit(1))


def _recent_ids(which: Which) -> Select[int]:
    return _recent(which).with_only_columns(GameRow.id)


def _recent(which: Which) -> Select[GameRow]:
    query = select(GameRow).order_by(GameRow.played_at.desc(), GameRow.id.desc())
    if which.kind:
        query = query.where(GameRow.kind == which.kind)
    if which.player:
        seated = select(PlayerRow.game_id).where(seats_of(which.player))
        hosted = select(LatestRow.game_id).filter_by(name_key=name_key(which.player))
        query = query.where(GameRow.id.in_(seated.union_all(hosted)))
    return query


def _dead_end(connection: Connection, which: Which, refusal: type[NoGame], why: str) -> NoGame:
    """There is no game to move in: name those that could be taken up, but pick none."""
    unfinished = _recent_ids(which).where(GameRow.status == Status.PLAYING)
    ids = connection.scalars(unfinished.limit(NAMED + 1)).all()
    if ids:
        more = " and more" if len(ids) > NAMED else ""
        why += f" Still unfinished: {', '.join(f'game {id_}' for id_ in ids[:NAMED])}{more}."
    return refusal(why, which.kind, ids)
