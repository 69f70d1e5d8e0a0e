"""The people who have played here, and the one who is playing now."""

from sqlalchemy import ColumnElement, Connection, ScalarSelect, delete, func, insert, select, update
from sqlalchemy.orm import aliased

from cardgames.errors import BadName, NoPlayer, quoted
from cardgames.games.game import Game
from cardgames.games.names import name_key
from cardgames.store import latest
from cardgames.store.database import Database
from cardgames.store.models import ChosenPlayerRow, GameRow, PlayerRow
from cardgames.store.records import Person


def known(database: Database) -> list[Person]:
    with database.reading() as connection:
        people = _known(connection)
    return [people[key] for key in sorted(people, key=str)]


def is_known(database: Database, name: str) -> bool:
    """Unlike `known`, it takes no longer as the history grows."""
    with database.reading() as connection:
        seat = connection.scalar(select(PlayerRow.seat).where(seats_of(name)).limit(1))
        return seat is not None or name_key(_chosen(connection) or "") == name_key(name)


def is_their_first(database: Database, game: Game) -> bool:
    """Whether its first player has had no game of this kind before it."""
    earlier = select(PlayerRow.game_id).join(GameRow)
    earlier = earlier.where(
        seats_of(game.setup.players[0].name),
        PlayerRow.game_id < game.id,
        GameRow.kind == game.setup.kind,
    )
    with database.reading() as connection:
        return connection.scalar(earlier.limit(1)) is None


def chosen(database: Database) -> str | None:
    with database.reading() as connection:
        return _chosen(connection)


def choose(database: Database, name: str | None) -> str | None:
    """Gives the name as it is spelled here."""
    with database.writing(create=name is not None) as connection:
        if name:
            name = connection.scalar(select(_first_spelling(name_key(name)))) or name
        _choose(connection, name)
        return name


def rename(database: Database, old: str, new: str) -> bool:
    """Whether it was a merge into somebody already known."""
    old_key, new_key = name_key(old), name_key(new)
    with database.writing() as connection:
        people = _known(connection)
        if old_key not in people:
            raise NoPlayer(f"Nobody here is called {quoted(old)}.")
        merging = new_key != old_key and new_key in people
        if merging:
            new = people[new_key].name
        tables = select(PlayerRow.game_id).where(seats_of(old) | (PlayerRow.name_key == new_key))
        if shared := connection.scalar(tables.group_by(PlayerRow.game_id).having(func.count() > 1)):
            raise BadName(
                f"{quoted(old)} and {quoted(new)} sat at one table in game {shared}, "
                "so they cannot be one player."
            )
        seats = update(PlayerRow).where(seats_of(old))
        connection.execute(seats.values(name=new, name_key=new_key))
        latest.hand_over(connection, old_key, new_key)
        if name_key(_chosen(connection) or "") == old_key:
            _choose(connection, new)
        return merging


def seats_of(player: str) -> ColumnElement[bool]:
    return (PlayerRow.name_key == name_key(player)) & ~PlayerRow.computer


def by_key(connection: Connection) -> dict[str, Person]:
    """Every name that has had a seat. A computer's games are not counted."""
    key, games = PlayerRow.name_key, func.count().filter(~PlayerRow.computer)
    rows = connection.execute(select(key, _first_spelling(key), games).group_by(key))
    return {key: Person(name, games) for key, name, games in rows}


def _known(connection: Connection) -> dict[str, Person]:
    people = {key: person for key, person in by_key(connection).items() if person.games}
    if name := _chosen(connection):
        people.setdefault(name_key(name), Person(name, 0))
    return people


def _first_spelling(key: object) -> ScalarSelect[str]:
    seat = aliased(PlayerRow)
    names = select(seat.name).where(seat.name_key == key)
    return names.order_by(seat.computer, seat.game_id).limit(1).scalar_subquery()


def _chosen(connection: Connection) -> str | None:
    return connection.scalar(select(ChosenPlayerRow.name))


def _choose(connection: Connection, name: str | None) -> None:
    connection.execute(delete(ChosenPlayerRow))
    if name:
        connection.execute(insert(ChosenPlayerRow).values(name=name))
