"""The people who have played here, and the one who is playing now."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, delete, func, insert, literal, select, update
from sqlalchemy.orm import Session

from cardgames.errors import BadName, NoPlayer, quoted
from cardgames.games.names import name_key
from cardgames.store.database import Database
from cardgames.store.models import CHOSEN_PLAYER, LATEST, PlayerRow

# The table's own columns, which spare `player` the time that setting up the models takes.
SEATS = PlayerRow.__table__.c


class Person(NamedTuple):
    name: str
    games: int


def known(database: Database) -> list[Person]:
    with database.reading() as session:
        people = _known(session)
    return [people[key] for key in sorted(people, key=str)]


def chosen(database: Database) -> str | None:
    with database.reading() as session:
        return _chosen(session)


def choose(database: Database, name: str | None) -> str | None:
    """Gives the name as it is spelled here."""
    with database.writing(create=name is not None) as session:
        if name:
            name = session.scalar(select(_first_spelling(name_key(name)))) or name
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


def seats_of(player: str) -> ColumnElement[bool]:
    return (SEATS.name_key == name_key(player)) & ~SEATS.computer


def by_key(session: Session) -> dict[str, Person]:
    """Every name that has had a seat. A computer's games are not counted."""
    # From one key to the next through the index, which is three times as fast as a GROUP BY.
    lowest = select(func.min(SEATS.name_key).label("key"))
    keys = lowest.cte(recursive=True)
    following = lowest.where(SEATS.name_key > keys.c.key).scalar_subquery()
    keys = keys.union_all(select(following).select_from(keys).where(keys.c.key.is_not(None)))
    games = select(func.count()).where(SEATS.name_key == keys.c.key, ~SEATS.computer)
    query = select(keys.c.key, _first_spelling(keys.c.key), games.scalar_subquery())
    return {key: Person(name, games) for key, name, games in session.execute(query) if name}


def _known(session: Session) -> dict[str, Person]:
    people = {key: person for key, person in by_key(session).items() if person.games}
    if name := _chosen(session):
        people.setdefault(name_key(name), Person(name, 0))
    return people


def _first_spelling(key: object) -> ScalarSelect[str]:
    names = select(SEATS.name).where(SEATS.name_key == key)
    return names.order_by(SEATS.computer, SEATS.game_id).limit(1).scalar_subquery()


def _chosen(session: Session) -> str | None:
    return session.scalar(select(CHOSEN_PLAYER))


def _choose(session: Session, name: str | None) -> None:
    session.execute(delete(CHOSEN_PLAYER))
    if name:
        session.execute(insert(CHOSEN_PLAYER).values(name=name))
