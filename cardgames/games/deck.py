"""Seeds, and the order of the deck that each one stands for."""

from enum import StrEnum
from functools import cache, lru_cache
from hashlib import sha256
from heapq import heapify, heappop
from random import SystemRandom

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY, Card

SEEDS = 10**15


class SeedSource(StrEnum):
    """How a game came by its seed. The database and the files call this `deal`."""

    RANDOM = "random"
    CHOSEN = "chosen"
    DAILY = "daily"


@lru_cache(maxsize=128)  # a whole game, since each turn replays it
def top_cards(kind: str, seed: int, stage: int, count: int, penalties: int = 0) -> list[Card]:
    """Of the deck for a level or round. Unlike `random.shuffle`, SHA-256 will never change."""
    prefix = sha256(f"{kind}:{seed}:{stage}:".encode())
    labels, cards = _deck(penalties)
    digests = []
    for label in labels:
        card_hash = prefix.copy()  # a fifth faster than a new one, and this is much of an export
        card_hash.update(label)
        digests.append(card_hash.digest())
    lowest = digests.copy()
    heapify(lowest)
    return [cards[digests.index(heappop(lowest))] for _ in range(count)]


@cache
def _deck(penalties: int) -> tuple[list[bytes], tuple[Card, ...]]:
    codes = [card.code for card in PACK] + [f"P{number}" for number in range(1, penalties + 1)]
    return [code.encode() for code in codes], PACK + (PENALTY,) * penalties


def random_seed() -> int:
    return SystemRandom().randrange(SEEDS)


def check_seed(seed: object) -> int:
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise BadInput(f"A seed is a whole number from 0 to {SEEDS - 1} (15 digits at most).")
    return seed
