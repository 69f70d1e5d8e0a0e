"""The people known."""

from collections.abc import Sequence

from cardgames.games.names import name_key
from cardgames.store.people import Person
from cardgames.views.layout import View, bold
from cardgames.views.tables import table


def roster(people: Sequence[Person], current: str | None) -> View:
    rows = []
    for person in people:
        playing = current is not None and name_key(person.name) == name_key(current)
        rows.append((person.name, f"{person.games:,}", bold("* playing") if playing else ""))
    yield table(["~Player", ">Games", "<"], rows) if rows else "Nobody has played here yet."
