"""Which game a command means: the one named, or else the one last started or played."""

from typing import NamedTuple

from sqlalchemy import Select, insert, select
from sqlalchemy.orm import Session

from cardgames.errors import GameOver, NoGame, UnknownId, WrongGame
from cardgames.games.game import Game
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.models import LATEST, GameRow, PlayerRow
from cardgames.store.people import seats_of
from cardgames.store.rows import read_game, read_games

ANYONE, ANY_KIND = "", "any"
MAX_ID = 2**63 - 1
NAMED = 5  # unfinished games that a refusal names


class Which(NamedTuple):
    """An id settles it. Without one, the kind and the player narrow it down."""

    id: int | None = None
    kind: Kind | None = None
    player: str | None = None


def load(database: Database, which: Which, in_play: bool = False) -> Game:
    with database.reading() as session:
        return find(session, which, in_play)[1]


def load_recent(database: Database, which: Which, statuses: list[Status], limit: int) -> list[Game]:
    """The last played first, leaving out any that are damaged."""
    query = _recent(which).where(GameRow.status.in_(statuses)).limit(limit)
    with database.reading() as session:
        return [game for game in read_games(session, query).values() if game]


def last_ended_id(database: Database, which: Which) -> int | None:
    query = _recent_ids(which).where(GameRow.status != Status.PLAYING)
    with database.reading() as session:
        return session.scalar(query.limit(1))


def needs_its_id(database: Database, game: Game, player: str | None) -> bool:
    """Whether a move with no id might miss this game, now or once somebody else has played."""
    people = game.setup.people
    others = select(PlayerRow.game_id).where(
        PlayerRow.game_id == GameRow.id,
        GameRow.status == Status.PLAYING,
        GameRow.kind == game.setup.kind,
        GameRow.id != game.id,
    )
    if len(people) == 1:
        others = others.where(PlayerRow.name_key != people.pop(), ~PlayerRow.computer)
    with database.reading() as session:
        latest = _latest_id(session, Which(kind=game.setup.kind, player=player))
        return latest != game.id or session.scalar(others.limit(1)) is not None


def find(session: Session, which: Which, in_play: bool = False) -> tuple[GameRow, Game]:
    game_id = _latest_id(session, which) if which.id is None else which.id
    if game_id is None:
        game_of_kind = f"{which.kind} game" if which.kind else "game"
        whose = f"{which.player} has" if which.player else "There is"
        raise NoGame(f"{whose} no {game_of_kind} yet.", which.kind)
    try:
        row = row_of(session, game_id)
    except UnknownId:
        if which.id is not None:
            raise
        why = f"Game {game_id}, the last one played, was deleted."
        raise _dead_end(session, which, NoGame, why) from None
    game = read_game(row)
    if which.kind and game.setup.kind is not which.kind:
        raise WrongGame(game.id, f"is a {game.setup.kind} game, not a {which.kind} game")
    try:
        return row, game.in_play() if in_play else game
    except GameOver as over:
        raise _dead_end(
            session, which._replace(kind=game.setup.kind), GameOver, str(over)
        ) from None


def row_of(session: Session, game_id: int) -> GameRow:
    if 0 < game_id <= MAX_ID and (row := session.get(GameRow, game_id)):
        return row
    raise UnknownId(f"There is no game {game_id}.")


def make_latest(session: Session, game: Game) -> None:
    rows = [
        {"name_key": key, "kind": kind, "game_id": game.id}
        for key in (ANYONE, *game.setup.people)
        for kind in (ANY_KIND, game.setup.kind)
    ]
    session.execute(insert(LATEST).prefix_with("OR REPLACE"), rows)


def _latest_id(session: Session, which: Which) -> int | None:
    key = name_key(which.player) if which.player else ANYONE
    latest = select(LATEST.c.game_id).filter_by(name_key=key, kind=which.kind or ANY_KIND)
    # Games that were imported, and not played here since, have only their times to go by.
    return session.scalar(latest) or session.scalar(_recent_ids(which).limit(1))


def _recent_ids(which: Which) -> Select[int]:
    return _recent(which).with_only_columns(GameRow.id)


def _recent(which: Which) -> Select[GameRow]:
    query = select(GameRow).order_by(GameRow.played_at.desc(), GameRow.id.desc())
    if which.kind:
        query = query.where(GameRow.kind == which.kind)
    if which.player:
        query = query.where(GameRow.id.in_(select(PlayerRow.game_id).where(seats_of(which.player))))
    return query


def _dead_end(session: Session, which: Which, refusal: type[NoGame], why: str) -> NoGame:
    """There is no game to move in: name those that could be taken up, but pick none."""
    unfinished = _recent_ids(which).where(GameRow.status == Status.PLAYING)
    ids = session.scalars(unfinished.limit(NAMED + 1)).all()
    if ids:
        more = " and more" if len(ids) > NAMED else ""
        why += f" Still unfinished: {', '.join(f'game {id_}' for id_ in ids[:NAMED])}{more}."
    return refusal(why, which.kind, ids)
