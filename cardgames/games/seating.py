"""Who sits where."""

from collections.abc import Sequence
from itertools import count

from cardgames.errors import BadInput, quoted
from cardgames.games.draw import MIN_SEATS, check_seats
from cardgames.games.names import name_key, read_name
from cardgames.games.shared import Player


def seated(names: Sequence[str], computers: int = 0) -> tuple[Player, ...]:
    """Players in seat order, from a name for every seat; the last seats are the computers'."""
    people = _people(len(names), computers)
    players: dict[str, Player] = {}
    for seat, name in enumerate(map(read_name, names)):
        if name_key(name) in players:
            raise BadInput(f"Two players are called {quoted(name)}. Give each a different name.")
        players[name_key(name)] = Player(name, computer=seat >= people)
    return tuple(players.values())


def draw_table(names: Sequence[str], seats: int | None, computers: int) -> tuple[Player, ...]:
    """The draw game's players, with a default name in each seat that was given none."""
    if seats is None:
        seats = max(MIN_SEATS, max(len(names), 1) + computers)
    people = _people(check_seats(seats), computers)
    if len(names) > people:
        raise BadInput(
            f"{len(names)} names were given, but the table has room for {people}. "
            "Leave out --players, which counts every seat."
        )
    taken = list(map(read_name, names))
    for seat in range(len(taken), people):
        taken.append(default_name(taken, seat + 1))
    for number in range(computers):
        taken.append(default_name(taken, number + 1, "Computer"))
    return seated(taken, computers)


def default_name(taken: Sequence[str] = (), number: int = 1, title: str = "Player") -> str:
    keys = set(map(name_key, taken))
    return next(f"{title} {n}" for n in count(number) if name_key(f"{title} {n}") not in keys)


def _people(seats: int, computers: int) -> int:
    if computers and not 0 < computers < seats:
        raise BadInput(
            f"A table of {seats} takes 0 to {max(seats - 1, 0)} computers: "
            "at least one player is a person."
        )
    return seats - computers
