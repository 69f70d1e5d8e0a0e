"""A command line, quoted so that the player's shell gives every word back as it was."""

import os
import re
import shlex
import sys
from collections.abc import Iterable

from cardgames.games.names import is_safe


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(quote_for_windows if sys.platform == "win32" else quote_for_posix, words))


def quote_for_posix(word: str) -> str:
    if not all(map(is_safe, word)):  # only a path can be like this
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"
    quoted = shlex.quote(word)
    return f"'{word}'" if quoted.startswith("=") else quoted  # zsh expands =word


def quote_for_windows(word: str) -> str:
    """Double quotes are the only kind that cmd and PowerShell both read."""
    if re.fullmatch(r"[\w./\\:-]+", word):
        return word
    # Backslashes escape a quote that follows them, unless they are doubled.
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'
