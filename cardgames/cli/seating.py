"""The words after `new draw`: names, with `vs`, `and` or commas between, and then computers."""

from collections.abc import Sequence

from cardgames.errors import BadInput, quoted

JOINERS = ("and", "vs", "versus", ",")
COMPUTER = "computer"
NOT_NAMES = ("again", "against", "computers", "help", "me", "the", "v", "with")  # in lower case


def read_seats(words: Sequence[str], literal: Sequence[str]) -> tuple[list[str], int]:
    """The names, and how many computers. The `literal` words followed `--`, and are all names."""
    names: list[str] = []
    computers = 0
    for place, typed in enumerate(words):
        word = typed.removesuffix(",").lower()
        if typed.lower() in JOINERS:
            if place in (0, len(words) + len(literal) - 1):
                raise BadInput(
                    f"{quoted(typed)} goes between two players. Name everyone, yourself included."
                )
        elif word == COMPUTER:
            computers += 1
        elif typed in NOT_NAMES:
            raise BadInput(
                f'{quoted(typed)} is not taken for a name. Write the table like "Ann vs Bob" or '
                '"Ann --computers 2", or put -- before the names.'
            )
        else:
            _check_before_computers(typed, computers)
            names.append(typed.removesuffix(","))
    for name in literal:
        _check_before_computers(name, computers)
    return [*names, *literal], computers


def _check_before_computers(name: str, computers: int) -> None:
    if computers:
        raise BadInput(f"Computers sit last, so put {quoted(name)} before them.")


def needs_dashes(name: str) -> bool:
    """Whether a name would be misread, unless it follows `--`."""
    reserved = name.lower() in (*JOINERS, COMPUTER) or name in NOT_NAMES
    return reserved or name.startswith("-") or name.endswith(",")
