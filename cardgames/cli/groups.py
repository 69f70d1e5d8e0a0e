"""Which command a line means: its exact synonyms, and the words that are only pointed to one."""

from collections import Counter
from contextlib import suppress
from itertools import takewhile
from typing import Any

from typer.core import TyperGroup

from cardgames.cli.context import AFTER_DASHES, Context
from cardgames.errors import BadCard, printable, quoted
from cardgames.games.spelling import read_card

SYNONYMS = {
    "guess new": "new guess",
    "give up": "abandon",
    "i give up": "abandon",
}
# Words that people try, each with the job that they suggest and the command that does it.
SIGNPOSTS = {
    "start": ("start a game", "play"),
    "continue": ("continue a game", "play"),
    "resume": ("continue a game", "play"),
    "stop": ("give a game up (every move is saved already)", "abandon"),
    "show": ("see your game", "status"),
    "scores": ("see the best scores", "stats"),
    "leaderboard": ("see the best scores", "stats"),
    "streak": ("see your streak", "stats"),
    "share": ("get the lines to share", "daily"),
    "new daily": ("play today's deal", "daily"),
    "draw new": ("start a game", "new draw"),
    "guess hint": ("get a hint", "hint"),
    "guess give up": ("give the game up", "abandon"),
    "guess i give up": ("give the game up", "abandon"),
    "player rename": ("rename a player", "player --rename OLD NEW"),
    "player merge": ("merge two players", "player --rename OLD NEW"),
}
FIRST = ["play", "new"]  # Typer would list groups last


class RootGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(dict.fromkeys([*FIRST, *super().list_commands(ctx)]))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer would keep the last of a repeated option, and forget where `--` stood."""
        before_dashes = list(takewhile("--".__ne__, args))
        ctx.meta[AFTER_DASHES] = len(args[len(before_dashes) + 1 :])
        given = Counter(arg.partition("=")[0] for arg in before_dashes if arg.startswith("--"))
        for option, times in given.items():
            if times > 1 and not ctx.resilient_parsing:
                ctx.fail(f"{printable(option)} is given more than once.")
        if args[:1] in (["--player"], ["--json"]) and not ctx.resilient_parsing:
            ctx.fail(f"{args[0]} goes after the command.")
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if not ctx.resilient_parsing and (signpost := self._signpost(args)):
            typed, job, command = signpost
            line = Context(ctx).command_line(command.split())
            ctx.fail(f"{quoted(typed)} is not a command. To {job}: {line}")
        return super().resolve_command(ctx, self._meant(args))

    def _meant(self, args: list[str]) -> list[str]:
        for typed, meant in SYNONYMS.items():
            if _starts_with(args, typed):
                return [*meant.split(), *args[len(typed.split()) :]]
        # `help` goes before or after a command's own name.
        command = list(takewhile(self.commands.__contains__, args))
        if _starts_with(args[len(command) :], "help"):
            return [*command, *args[len(command) + 1 :], "--help"]
        return args

    def _signpost(self, args: list[str]) -> tuple[str, str, str] | None:
        for typed, (job, command) in SIGNPOSTS.items():
            if _starts_with([arg.lower() for arg in args], typed):
                return typed, job, command
        if args[0] not in self.commands:
            words = " ".join(takewhile(lambda arg: not arg.startswith("-"), args))
            with suppress(BadCard):
                return words, "guess that card", f"guess {read_card(words).code}"
        return None


class PlayGroup(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        return super().resolve_command(ctx, ["game", *args] if args[0].isdecimal() else args)


def _starts_with(args: list[str], words: str) -> bool:
    return args[: len(words.split())] == words.split()
