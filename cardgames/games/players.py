"""Who sits where. Seats count from 0 in the code, and from 1 in tables and files."""

import re
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from cardgames.errors import BadInput, BadName, quoted
from cardgames.games.draw import MIN_SEATS, check_seats
from cardgames.games.names import name_key

DEFAULT_NAME = "Player 1"


class Player(NamedTuple):
    name: str
    computer: bool = False

    @property
    def key(self) -> str:
        return name_key(self.name)


def seated(names: Sequence[str], computers: int = 0) -> tuple[Player, ...]:
    """Players in seat order, from a name for every seat; the last seats are the computers'."""
    people = _people(len(names), computers)
    return tuple(Player(name, computer=seat >= people) for seat, name in enumerate(names))


def is_default(name: str) -> bool:
    """Whether it is what a seat is called when nobody names it."""
    return bool(re.fullmatch(r"player \d+", name_key(name)))


def check_distinct(names: Sequence[str]) -> None:
    keys = [name_key(name) for name in names]
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat]:
            raise BadName(f"Two players are called {quoted(name)}. Give each a different name.")


def draw_table(typed: Sequence[str], seats: int | None, computers: int) -> tuple[Player, ...]:
    """The draw game's players, with a default name in each seat that was given none."""
    if seats is None:
        seats = max(MIN_SEATS, max(len(typed), 1) + computers)
    people = _people(check_seats(seats), computers)
    if len(typed) > people:
        raise BadInput(
            f"{len(typed)} names were given, but the table has room for {people}. "
            "Leave out --players, which counts every seat."
        )
    check_distinct(typed)
    names = list(typed)
    while len(names) < people:
        names.append(unused_name(names, "Player", len(names) + 1))
    while len(names) < seats:
        names.append(unused_name(names, "Computer", 1))
    return seated(names, computers)


def unused_name(taken: Sequence[str], title: str, first_number: int) -> str:
    keys = set(map(name_key, taken))
    names = (f"{title} {number}" for number in count(first_number))
    return next(name for name in names if name_key(name) not in keys)


def _people(seats: int, computers: int) -> int:
    if computers and not 0 < computers < seats:
        raise BadInput(
            f"A table of {seats} takes 0 to {max(seats - 1, 0)} computers: "
            "at least one player is a person."
        )
    return seats - computers
