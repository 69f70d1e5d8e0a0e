"""A command line as people type it, put into the one form that the commands declare.

A word out of place is moved if it has only one meaning. Otherwise the right command is named.
"""

import re
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from cardgames.clock import NAMED_DAYS
from cardgames.errors import printable, quoted
from cardgames.formats.shell import command_line
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status

# How many values each option takes; a test checks this against the commands.
VALUES = {"--rename": 2} | dict.fromkeys(
    (
        *("--db", "--game", "--player", "--players", "--computers", "--rules", "--seed"),
        *("--limit", "--kind", "--status", "--since", "--format"),
    ),
    1,
)
BEFORE_COMMAND = ("--db", "--version", "--install-completion", "--show-completion")
ID_AS_ARGUMENT = ("status", "review", "history", "abandon", "delete")
ID_AS_OPTION = ("draw", "hint", "odds", "play")
GIVING_UP = ("give up", "giveup", "abandon", "resign", "forfeit", "surrender")
OTHER_COMMANDS = (*ID_AS_ARGUMENT, "hint", "odds", "stats", "daily")
# Likelier a slip than a name.
OWN_WORDS = (*Kind, *Rules, *Status, *OTHER_COMMANDS, "new", "all", "easy", "hard")
NOT_NAMES = ("and", "vs", "versus", "computer", "help")  # at a draw table


class Ambiguous(Exception):
    """The line could mean more than one thing. The message names the commands."""


class Line(NamedTuple):
    words: list[str]
    options: list[list[str]]  # each with its values
    literal: list[str]  # from -- on

    def has(self, *names: str) -> bool:
        return any(option[0] in names for option in self.options)

    def args(self, *words: str) -> list[str]:
        """With these words, if any are given, in place of its own."""
        before = [part for each in self.options if each[0] in BEFORE_COMMAND for part in each]
        after = [part for each in self.options if each[0] not in BEFORE_COMMAND for part in each]
        return [*before, *(words or self.words), *after, *self.literal]

    def suggest(self, purpose: str, *words: str) -> str:
        return f"{purpose}: {command_line(['cardgames', *self.args(*words)])}"


def reword(args: list[str]) -> list[str]:
    line = _split(args)
    if line is None:
        return args  # for Typer to say which value is missing
    _put_command_first(line)
    match line.words:
        case ["new" | "play", "guess", *strays]:
            del line.words[2:]
            line.options.extend([_new_guess_option(line, word) for word in strays])
        case ["new" | "play", "draw", *names]:
            names = [name.removesuffix(",") for name in names if name != ","]
            line.words[2:] = [name for name in names if name.lower() not in NOT_NAMES]
            if computers := [name.lower() for name in names].count("computer"):
                line.options.append(["--computers", str(computers)])
        case ["guess" | "draw", word] if word.lower() in OTHER_COMMANDS:
            raise Ambiguous(line.suggest("That is a command of its own", word.lower()))
        case ["guess" | "draw", *rest] if " ".join(rest).lower() in GIVING_UP:
            raise Ambiguous(line.suggest("To give the game up", "abandon"))
        case ["draw", first, *rest] if rest or not first.isdecimal():
            choices = [line.suggest("To start a game", "new", *line.words)]
            choices.append(line.suggest("To draw in one", "draw"))
            raise Ambiguous("\n".join(["draw takes no names.", *choices]))
        case ["play", word] if _is_near(word, *Kind, "daily"):
            pass  # for Typer to say what was meant
        case ["daily", word] | ["play", "daily", word] if word.isalpha() and not _is_a_day(word):
            raise _not_taken(line, line.words.pop())
        case ["export", word] if word.lower() == "csv":
            raise Ambiguous(line.suggest("For a spreadsheet", "export", "games.csv"))
        case [command, word] if command in (*ID_AS_ARGUMENT, *ID_AS_OPTION, "stats"):
            is_argument = command == "delete" or (word.isdecimal() and command in ID_AS_ARGUMENT)
            if not is_argument:
                line.options.append(_option_for(line, line.words.pop()))
        case [command] if command in ID_AS_ARGUMENT and line.has("--game"):
            option = next(option for option in line.options if option[0] == "--game")
            line.options.remove(option)
            line.words.append(option[1])
    return line.args()


def needs_dashes(name: str) -> bool:
    """Whether a name at a draw table would be misread, unless it follows --."""
    return name.startswith("-") or name.endswith(",") or name.lower() in NOT_NAMES


def _split(args: list[str]) -> Line | None:
    line, rest = Line([], [], []), iter(args)
    for arg in rest:
        name, equals, value = arg.partition("=")
        if arg == "--":
            line.literal.extend([arg, *rest])
        elif name in VALUES:
            values = [value] if equals else []
            values += islice(rest, VALUES[name] - len(values))
            if len(values) < VALUES[name]:
                return None
            line.options.append([name, *values])
        elif arg.startswith("--") and arg[2:] in list(Rules):
            line.options.append(["--rules", arg[2:]])
        elif arg.startswith("-") and arg != "-":
            line.options.append([arg])
        else:
            line.words.append(arg)
    return line


def _put_command_first(line: Line) -> None:
    words = line.words
    lower = [word.lower() for word in words]
    words[:1] = lower[:1]
    match lower:
        case ["help", *_]:
            line.options.append(["--help"])
            del words[0]
        case [_, "help"] | ["new" | "play", _, "help"]:
            line.options.append(["--help"])
            words.pop()
        case ["player" | "players", "list"] | ["players"]:
            words[:] = ["player"]
        case ["give", "up", *_]:
            words[:2] = ["abandon"]
        case [word, *_] if word in GIVING_UP:
            words[0] = "abandon"
        case ["guess" | "draw" | "daily" as kind, "new" | "play" | "rules" as command, *_]:
            words[:2] = [command, kind]
        case ["player", "rename" | "merge" | "clear" as verb, *_]:
            line.options.append(["--clear" if verb == "clear" else "--rename", *words[2:]])
            del words[1:]
        case ["new" | "play", name, "guess" | "draw" | "daily"] if name not in (*Kind, "daily"):
            words[1:] = [words[2], words[1]]
    match [word.lower() for word in words]:
        case ["resume" | "continue", *_]:
            words[0] = "play"
        case ["rules", word] if word in (*Rules, "daily"):
            words[1] = Kind.GUESS
        case [first, "last" | "game", *_] if first in (*ID_AS_ARGUMENT, *ID_AS_OPTION):
            del words[1]
        case ["new", "daily", *_]:
            del words[0]
        case ["play", "guess" | "draw"] if line.has("--game"):
            del words[1]
        case ["new" | "play", "guess" | "draw" | "daily" as kind, *_]:
            words[1] = kind
        case ["new" | "play", word] if word in list(Rules):
            words.insert(1, "guess")
        case ["new" | "play"] if line.has("--rules", "--daily"):
            words.append("guess")


def _new_guess_option(line: Line, word: str) -> list[str]:
    if word.isdecimal():
        seed = line.suggest("For a seed", *line.words, "--seed", word)
        name = line.suggest("For a name", *line.words, "--player", word)
        raise Ambiguous(f"Is {word} a seed or a name?\n{seed}\n{name}")
    if word.lower() == "daily":
        return ["--daily"]
    return ["--rules", word] if _is_near(word, *Rules) else _player_option(line, word)


def _option_for(line: Line, word: str) -> list[str]:
    """The option that a lone word after a command stands for."""
    command, lower = line.words[0], word.lower()
    if word.isdecimal() and command in ID_AS_OPTION:
        return ["--game", word]
    if lower == "all" and command in ("history", "review"):
        return ["--all"]
    if command == "history":
        if lower in list(Kind):
            return ["--kind", word]
        if lower in list(Status):
            return ["--status", word]
        if lower in NAMED_DAYS or re.fullmatch(r"\d+[-/.][-/.\d]+", lower):
            return ["--since", word]
    # Elsewhere, acting for whoever it names could show today's cards, or make a player of a slip.
    if command not in ("history", "stats", "play"):
        raise _not_taken(line, word)
    return _player_option(line, word)


def _player_option(line: Line, word: str) -> list[str]:
    if word.lower() in OWN_WORDS:
        raise _not_taken(line, word)
    return ["--player", word]


def _not_taken(line: Line, word: str) -> Ambiguous:
    said = [
        f"{' '.join(line.words)} does not take {quoted(word)}.",
        line.suggest("To see what it takes", *line.words, "--help"),
    ]
    if word.lower() not in OWN_WORDS:
        said.append(line.suggest(f"If you are {printable(word)}", *line.words, "--player", word))
    return Ambiguous("\n".join(said))


def _is_a_day(word: str) -> bool:
    return _is_near(word, *NAMED_DAYS)


def _is_near(word: str, *known: str) -> bool:
    """The same, or a letter missing, or two swapped."""
    swapped = any(sorted(word.lower()) == sorted(each) for each in known)
    return swapped or bool(get_close_matches(word.lower(), known, cutoff=0.85))
