"""Seeds, and the order of the deck that each one stands for."""

from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from random import SystemRandom

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY, Card

SEEDS = 10**15
LABELS = [card.code.encode() for card in PACK]


class SeedSource(StrEnum):
    """How a game came by its seed. The database and the files call this `deal`."""

    RANDOM = "random"
    CHOSEN = "chosen"
    DAILY = "daily"


@lru_cache(maxsize=4096)  # an import replays both copies of each game in its batch
def top_cards(kind: str, seed: int, stage: int, count: int, penalties: int = 0) -> list[Card]:
    """Of the deck for a level or round. Unlike `random.shuffle`, SHA-256 will never change."""
    prefix = sha256(f"{kind}:{seed}:{stage}:".encode())
    digests = []
    for label in LABELS + [b"P%d" % number for number in range(1, penalties + 1)]:
        card_hash = prefix.copy()  # a fifth faster than a new one, and this is half of an export
        card_hash.update(label)
        digests.append(card_hash.digest())
    deck = PACK + (PENALTY,) * penalties
    return [deck[digests.index(digest)] for digest in sorted(digests)[:count]]


def random_seed() -> int:
    return SystemRandom().randrange(SEEDS)


def check_seed(seed: object) -> int:
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise BadInput(f"A seed is a whole number from 0 to {SEEDS - 1} (15 digits at most).")
    return seed
