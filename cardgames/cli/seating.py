"""The words after `new draw`: names, with `vs`, `and` or commas between, and then computers."""

from collections.abc import Sequence

from cardgames.errors import BadInput, quoted

JOINERS = ("and", "vs", "versus", ",")
COMPUTER = "computer"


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
        elif word == f"{COMPUTER}s":
            raise BadInput("To seat several computers, write --computers and their number.")
        elif word == "help":
            raise BadInput("For help, write --help. For a player of that name, put -- before it.")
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
    reserved = (*JOINERS, COMPUTER, f"{COMPUTER}s", "help")
    return name.startswith("-") or name.endswith(",") or name.lower() in reserved
