"""Players' names: which are allowed, and when two are the same."""

import unicodedata

from cardgames.errors import BadInput, quoted

MAX_LENGTH = 30
# Invisible, but Persian, the Indic scripts and emoji (joined, or flags) cannot do without them.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def read_name(text: str) -> str:
    """The name as typed, trimmed; otherwise a refusal."""
    name = text.strip()
    # A letter decomposes into four code points at most, so the slice hides no excess.
    if len(unicodedata.normalize("NFC", name[: MAX_LENGTH * 4 + 1])) > MAX_LENGTH:
        raise BadInput(f"The name {quoted(name)} is too long. Use {MAX_LENGTH} characters at most.")
    categories = {unicodedata.category(char) for char in name if char not in JOINERS}
    if "Cs" in categories:
        raise BadInput(f"The name {quoted(name)} is not valid Unicode. Type it again.")
    if categories & {"Cc", "Cf", "Zl", "Zp"}:
        raise BadInput(
            f"The name {quoted(name)} holds a control or invisible character. Type it without."
        )
    if categories <= {"Zs", "Mn"}:
        raise BadInput(f"A name cannot be blank. Use 1 to {MAX_LENGTH} characters.")
    return name


def name_key(name: str) -> str:
    """Equal for two spellings of one player."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
