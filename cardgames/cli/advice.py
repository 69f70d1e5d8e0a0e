"""The way forward from a refusal, in the command line's terms."""

from collections.abc import Sequence

from cardgames.errors import (
    Damaged,
    NoGame,
    NoPlayer,
    Refusal,
    UnknownId,
    UnusableDatabase,
    WrongGame,
)
from cardgames.games.kinds import Kind

MEND = "Importing a backup that holds it mends it."


def advice(refusal: Refusal, player: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The whole message, and the words of a command to try. `player` says who it is for."""
    message = str(refusal)
    if refusal.suggestion:
        return message, refusal.suggestion
    match refusal:
        case UnknownId():
            return message, ["history"]
        case NoGame(unfinished=[first, *_]):
            return message, ["status", str(first), *player]
        case NoGame(kind=Kind.DRAW) if player:
            return message, ["new", Kind.DRAW, *player, "--players", "2"]
        case NoGame():
            return message, ["new", refusal.kind or Kind.GUESS, *player]
        case WrongGame():
            return message, ["status", str(refusal.game_id), *player]
        case Damaged():
            return f"{message} {MEND}", ["import", "FILE"]
        case NoPlayer():
            return message, ["player"]
        case UnusableDatabase():
            return f"{message.removesuffix('.')}, or name another file with --db.", []
    return message, []
