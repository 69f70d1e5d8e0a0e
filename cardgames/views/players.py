"""The people known."""

from collections.abc import Sequence

from cardgames.games.names import name_key
from cardgames.store.records import Person
from cardgames.views.layout import View, bold
from cardgames.views.words import counted


def roster(people: Sequence[Person], current: str | None) -> View:
    if not people:
        yield "Nobody has played here yet."
    for person in people:
        line = f"{person.name}: {counted(person.games, 'game')}"
        if current is not None and name_key(person.name) == name_key(current):
            yield bold(f"* {line} (playing)")
        else:
            yield f"  {line}"
