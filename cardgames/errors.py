"""The refusals that a player sees."""


class Refusal(Exception):
    """Something was not done and nothing changed. `then` is a command that leads on from here."""

    def __init__(self, message: str, then: str | None = None) -> None:
        super().__init__(message)
        self.then = then


class BadInput(Refusal):
    """Text that cannot be read as the card, name, seed or date that was asked for."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow here."""


class Damaged(Refusal):
    """A saved game whose rows no longer replay."""

    def __init__(self, game_id: int) -> None:
        super().__init__(
            f"Game {game_id} is damaged and cannot be replayed. "
            "Delete it, then import it from a backup if you have one.",
            then=f"delete {game_id}",
        )
        self.id = game_id


def printable(text: object) -> str:
    """Text from outside, with anything that a terminal might obey spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def quoted(text: str) -> str:
    """A short, safe echo of what was typed."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'
