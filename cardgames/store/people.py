"""The people who have played here, and the one who is playing now."""

from typing import NamedTuple

from sqlalchemy import delete, func, insert, literal, select, update
from sqlalchemy.orm import Session

from cardgames.errors import BadName, NoPlayer, quoted
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.lookup import seats_of
from cardgames.store.models import CHOSEN_PLAYER, LATEST, PlayerRow


class Person(NamedTuple):
    name: str
    games: int


def known(database: Database) -> list[Person]:
    with database.reading() as session:
        people = _known(session)
    return [people[key] for key in sorted(people)]


def chosen(database: Database) -> str | None:
    with database.reading() as session:
        return _chosen(session)


def choose(database: Database, name: str | None) -> str | None:
    """Gives the name as it is spelled here."""
    with database.writing(create=name is not None) as session:
        name = name and _first_spelling(session, name)
        _choose(session, name)
        return name


def rename(database: Database, old: str, new: str) -> bool:
    """Whether it was a merge into somebody already known."""
    old_key, new_key = name_key(old), name_key(new)
    with database.writing() as session:
        people = _known(session)
        if old_key not in people:
            raise NoPlayer(f"Nobody here is called {quoted(old)}.")
        merging = new_key != old_key and new_key in people
        if merging:
            new = people[new_key].name
        tables = select(PlayerRow.game_id).where(seats_of(old) | (PlayerRow.name_key == new_key))
        if shared := session.scalar(tables.group_by(PlayerRow.game_id).having(func.count() > 1)):
            raise BadName(
                f"{quoted(old)} and {quoted(new)} sat at one table in game {shared}, "
                "so they cannot be one player."
            )
        session.execute(update(PlayerRow).where(seats_of(old)).values(name=new, name_key=new_key))
        theirs = LATEST.c.name_key.in_([old_key, new_key])
        newest = select(literal(new_key), LATEST.c.kind, func.max(LATEST.c.game_id)).where(theirs)
        latest = session.execute(newest.group_by(LATEST.c.kind)).all()
        session.execute(delete(LATEST).where(theirs))
        for row in latest:
            session.execute(insert(LATEST).values(tuple(row)))
        if name_key(_chosen(session) or "") == old_key:
            _choose(session, new)
        return merging


def _known(session: Session) -> dict[str, Person]:
    """By name key, each spelled as in their first game."""
    counts = (
        select(PlayerRow.name_key, func.count().label("games"), func.min(PlayerRow.game_id))
        .where(~PlayerRow.computer)
        .group_by(PlayerRow.name_key, PlayerRow.computer)
        .subquery()
    )
    query = select(PlayerRow.name_key, PlayerRow.name, counts.c.games).where(
        PlayerRow.game_id == counts.c.min, PlayerRow.name_key == counts.c.name_key
    )
    people = {key: Person(name, games) for key, name, games in session.execute(query)}
    if name := _chosen(session):
        people.setdefault(name_key(name), Person(name, 0))
    return people


def _first_spelling(session: Session, name: str) -> str:
    query = select(PlayerRow.name).where(seats_of(name)).order_by(PlayerRow.game_id)
    return session.scalar(query.limit(1)) or name


def _chosen(session: Session) -> str | None:
    return session.scalar(select(CHOSEN_PLAYER))


def _choose(session: Session, name: str | None) -> None:
    session.execute(delete(CHOSEN_PLAYER))
    if name:
        session.execute(insert(CHOSEN_PLAYER).values(name=name))
