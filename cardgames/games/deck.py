"""Seeds, and the order of the deck that each one stands for."""

from enum import StrEnum
from functools import lru_cache
from hashlib import sha256

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY, Card

SEEDS = 10**15
LABELS = [card.code.encode() for card in PACK]


class Deal(StrEnum):
    """How a game came by its seed."""

    RANDOM = "random"
    CHOSEN = "chosen"
    DAILY = "daily"


@lru_cache(maxsize=256)
def shuffled(kind: str, seed: int, stage: int, penalties: int = 0) -> tuple[Card, ...]:
    """The deck for a level or round. Unlike `random.shuffle`, SHA-256 will never change."""
    labels = LABELS + [b"P%d" % number for number in range(1, penalties + 1)]
    prefix = f"{kind}:{seed}:{stage}:".encode()
    digests = [sha256(prefix + label).digest() for label in labels]
    cards = dict(zip(digests, PACK + (PENALTY,) * penalties, strict=True))
    return tuple(map(cards.__getitem__, sorted(digests)))


def random_seed() -> int:
    import secrets

    return secrets.randbelow(SEEDS)


def check_seed(seed: object) -> int:
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise BadInput(f"A seed is a whole number from 0 to {SEEDS - 1} (15 digits at most).")
    return seed
