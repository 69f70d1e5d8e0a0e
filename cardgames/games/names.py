"""Players' names: which can be typed, which are safe to print, and when two are the same."""

import unicodedata
from functools import lru_cache

from cardgames.errors import BadName, quoted

MAX_TYPED = 30  # characters
MAX_SAVED = 200  # code points: a letter decomposes into four at most
# Invisible, but Persian, the Indic scripts and emoji (joined, or flags) cannot do without them.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
REPLACEMENT = "\ufffd"


def read_name(text: str) -> str:
    """The name as typed, trimmed; otherwise a refusal. Only for what a person has just typed."""
    name = text.strip()
    if len(name) > MAX_SAVED or len(unicodedata.normalize("NFC", name)) > MAX_TYPED:
        raise BadName(f"The name {quoted(name)} is too long. Use {MAX_TYPED} characters at most.")
    categories = {unicodedata.category(char) for char in name if char not in JOINERS}
    if "Cs" in categories:
        raise BadName(f"The name {quoted(name)} is not valid Unicode. Type it again.")
    if not all(map(is_safe, name)):
        raise BadName(
            f"The name {quoted(name)} holds a control or invisible character. Type it without."
        )
    if categories <= {"Zs", "Mn"}:
        raise BadName(f"A name cannot be blank. Use 1 to {MAX_TYPED} characters.")
    return name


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
