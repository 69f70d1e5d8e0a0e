"""Options and arguments that several commands take."""

from enum import StrEnum
from typing import Annotated, Any, TypeVar

import typer

from cardgames.cli import completion
from cardgames.errors import quoted

T = TypeVar("T")


def either(word: T | None, option: T | None, flag: str) -> T | None:
    """For something that can be given as a word or as an option."""
    if word is not None and option is not None:
        raise typer.BadParameter(f"Give it as a word or as {flag}, not both.")
    return option if word is None else word


def game_id(word: int | None, option: int | None) -> int | None:
    return either(word, option, "--game")


def number(text: str) -> int:
    """Typer's own complaints speak of strings and parsing."""
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(f"{quoted(text)} is not a whole number.") from None


def _game_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(
            f"{quoted(text)} is not the number of a game. Other words need options, like --player."
        ) from None


def _file_name(text: str) -> str:
    if not text:
        raise typer.BadParameter("It needs the path of a file.")
    return text


def one_of(choices: type[StrEnum]) -> dict[str, Any]:
    """The settings of a parameter that takes one of these words, in any letter case."""

    def read(text: str) -> StrEnum:
        try:
            return choices(text.lower())
        except ValueError:
            raise typer.BadParameter(
                f"{quoted(text)} is not one of {', '.join(choices)}."
            ) from None

    return {"parser": read, "autocompletion": lambda: [choice.value for choice in choices]}


def number_option(*flags: str, help: str) -> Any:
    return typer.Option(*flags, metavar="N", parser=number, help=help, show_default=False)


def choice_option(flag: str, choices: type[StrEnum], remark: str = "") -> Any:
    help_ = f"One of {', '.join(choices)}. {remark}"
    return typer.Option(flag, metavar=flag[2:].upper(), help=help_, **one_of(choices))


def argument(metavar: str, **settings: Any) -> Any:
    """Explained in its command's text, since Typer's list of arguments shows Python's types."""
    return typer.Argument(metavar=metavar, hidden=True, **settings)


# A command only declares these four. `Context` reads them.
Db = Annotated[
    str | None,
    typer.Option("--db", metavar="PATH", parser=_file_name, help="Use this database file."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
_NAME: dict[str, Any] = {"metavar": "NAME", "autocompletion": completion.names}
Player = Annotated[str | None, typer.Option("--player", help="Who is playing.", **_NAME)]

OnlyPlayer = Annotated[str | None, typer.Option("--player", help="Only this player.", **_NAME)]
_ID: dict[str, Any] = {"parser": _game_number, "autocompletion": completion.game_ids}
GameOption = Annotated[int | None, typer.Option("--game", metavar="ID", help="Which game.", **_ID)]
GameWord = Annotated[int | None, argument("ID", **_ID)]
