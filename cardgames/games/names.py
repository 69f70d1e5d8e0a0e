"""Players' names: which can be typed, which are safe to print, and when two are the same."""

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from cardgames.errors import BadName, check_is_text, quoted

MAX_TYPED = 30  # characters
MAX_SAVED = 200  # code points: a letter decomposes into four at most
# Invisible, but Persian, the Indic scripts and emoji (joined, or flags) cannot do without them.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
REPLACEMENT = "\ufffd"
MINUS = "\u2212"
CLOSE = 0.75  # the share of their letters that two close names have in common


def read_name(text: str) -> str:
    """The name as typed, trimmed; otherwise a refusal. These are the rules for a new name."""
    name = text.strip()
    if len(name) > MAX_SAVED or len(unicodedata.normalize("NFC", name)) > MAX_TYPED:
        raise BadName(f"The name {quoted(name)} is too long. Use {MAX_TYPED} characters at most.")
    check_is_text(name, BadName)
    categories = {unicodedata.category(char) for char in name if char not in JOINERS}
    if not all(map(is_safe, name)):
        raise BadName(
            f"The name {quoted(name)} holds a control or invisible character. Type it without."
        )
    if categories <= {"Zs", "Mn"}:
        raise BadName(f"A name cannot be blank. Use 1 to {MAX_TYPED} characters.")
    # Word processors and phones turn the two hyphens of an option into one long dash.
    long_dash = name[0] != "-" and (unicodedata.category(name[0]) == "Pd" or name[0] == MINUS)
    if long_dash or name.startswith("--") or name in ("-h", "-y"):
        raise BadName(
            f"The name {quoted(name)} looks like an option. An option begins with two plain "
            "hyphens, and a new name cannot begin with those or with a long dash."
        )
    return name


def could_be_saved(text: str) -> bool:
    return safe_text(text) == text.strip()


def is_safe(char: str) -> bool:
    """Whether a terminal will show the character, and not obey it."""
    return char in JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp")


def safe_text(text: str) -> str:
    """Saved text, made fit to print. It changes nothing that the program itself saved."""
    if not text.isprintable():
        text = "".join(char if is_safe(char) else REPLACEMENT for char in text)
    return text[:MAX_SAVED].strip() or REPLACEMENT


@lru_cache
def name_key(name: str) -> str:
    """Equal for two spellings of one player."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    # Turkish pairs I with a dotless i, and i with a dotted I, so all four are one letter here.
    folded = folded.replace("\u0131", "i").replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def closest_name(name: str, names: Iterable[str]) -> str | None:
    """The one that `name` is likeliest to be a slip for, if any is close."""
    likeness, closest = max(((_likeness(name, other), other) for other in names), default=(0, None))
    return closest if likeness >= CLOSE else None


def _likeness(name: str, other: str) -> float:
    """Accents, spaces and punctuation do not count. One slip of the fingers is always close."""
    one, two = _letters(name), _letters(other)
    swaps = (one[:at] + one[at + 1] + one[at] + one[at + 2 :] for at in range(len(one) - 1))
    one_letter_off = len(one) == len(two) > 2 and sum(map(str.__ne__, one, two)) == 1
    return max(SequenceMatcher(None, one, two).ratio(), CLOSE * (two in swaps or one_letter_off))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name_key(name)))) or name
