"""The refusals that a player sees. Each has a `code`, which scripts can rely on."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self


class Refusal(Exception):
    """Something was not done. No game changed."""

    code: str
    suggestion: Sequence[str] = ()

    def suggesting(self, *words: object) -> Self:
        """Add a command that leads on from here. That is for the command line alone to do."""
        self.suggestion = [str(word) for word in words]
        return self


class BadInput(Refusal):
    code = "bad-input"


class BadCard(BadInput):
    code = "bad-card"


class BadName(BadInput):
    code = "bad-name"


class BadDate(BadInput):
    code = "bad-date"


class BadBackup(Refusal):
    code = "bad-backup"


class IllegalMove(Refusal):
    code = "illegal-move"


class Repeat(IllegalMove):
    code = "repeat"


class NoGame(Refusal):
    """There is no such game. `unfinished` has the ids of some that could be taken up instead."""

    code = "no-game"

    def __init__(
        self, message: str, kind: str | None = None, unfinished: Sequence[int] = ()
    ) -> None:
        super().__init__(message)
        self.kind, self.unfinished = kind, unfinished


class GameOver(NoGame):
    code = "game-over"


class UnknownId(NoGame):
    pass


class WrongGame(Refusal):
    """The game exists, but is not one that this can be done to."""

    code = "wrong-game"

    def __init__(self, game_id: int, why: str) -> None:
        super().__init__(f"Game {game_id} {why}.")
        self.game_id = game_id


class Damaged(Refusal):
    code = "damaged"


class NoPlayer(Refusal):
    code = "no-player"


class WhichPlayer(Refusal):
    code = "which-player"


class NotConfirmed(Refusal):
    code = "not-confirmed"


class FileFault(Refusal):
    code = "file"


class DatabaseFault(Refusal):
    code = "database"

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"The database {printable(path)} {fault}.")


class UnusableDatabase(DatabaseFault):
    """Trying again will not help."""


class Locked(DatabaseFault):
    code = "locked"


def printable(text: object) -> str:
    """Text from outside, with anything that a terminal might obey spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def quoted(text: str) -> str:
    """A short, safe echo of what was typed."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def check_is_text(text: str, refusal: type[Refusal], encoding: str | None = None) -> None:
    """Python keeps bytes that it could not decode as surrogates. The default is for arguments."""
    if any("\ud800" <= char <= "\udfff" for char in text):
        name = (encoding or sys.getfilesystemencoding()).upper()
        shown = quoted(text.encode(errors="replace").decode())
        raise refusal(f"{shown} is not {name} text. Send it as {name}.")
