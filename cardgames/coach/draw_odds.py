"""Each player's chance to become champion of a draw game."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, count, product
from math import comb, perm
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardgames.games.cards import PACK, PENALTY, Card
from cardgames.games.draw import (
    PENALTIES,
    TARGET,
    DrawPosition,
    champion,
    round_winner,
    strength,
    total_after,
)

NEGLIGIBLE = 1e-12  # a position this unlikely is not followed further
GAMES = 100_000  # played out for four players: one point is then over six standard errors
CEILING = 1_000  # a total that no game reaches

Totals = tuple[int, ...]
Fate = tuple[bool, bool]  # whether a seat won the round, and whether it was penalised
Ending = tuple[Fate, ...]


class Race(NamedTuple):
    chances: list[float]
    exact: bool


def race(position: DrawPosition) -> Race:
    """Four players have too many positions to follow them all, so their games are sampled."""
    seats = len(position.totals)
    starts: dict[Totals, float] = defaultdict(float)
    for ending, chance in endings(seats, position.drawn).items():
        totals = zip(position.totals, ending, strict=True)
        starts[tuple(total_after(total, *fate) for total, fate in totals)] += chance
    exact = seats < 4
    titles = _follow(starts, seats) if exact else _play_out(starts)
    # Seats that nothing tells apart have the same chance, whatever the sample says.
    marks = [(total, min(seat, position.turn)) for seat, total in enumerate(position.totals)]
    chances = [fmean(t for t, m in zip(titles, marks, strict=True) if m == mark) for mark in marks]
    return Race([chance / sum(chances) for chance in chances], exact)


def endings(seats: int, drawn: tuple[Card, ...] = ()) -> dict[Ending, float]:
    """How a round can end, with the chance of each way, given the cards drawn so far."""
    leader = round_winner(drawn)
    ordinary = [card for card in PACK if card not in drawn]
    lower = 0 if leader is None else sum(strength(c) < strength(drawn[leader]) for c in ordinary)
    penalties, waiting = PENALTIES - drawn.count(PENALTY), seats - len(drawn)
    chances: dict[Ending, float] = {}
    for pattern in product((False, True), repeat=waiting):
        penalised = (*(card is PENALTY for card in drawn), *pattern)
        rivals = [seat for seat in range(len(drawn), seats) if not penalised[seat]]
        ways = perm(penalties, sum(pattern)) * perm(len(ordinary), len(rivals))
        chance = ways / perm(penalties + len(ordinary), waiting)
        # The lead holds if every rival draws lower; if not, no rival is likelier than another.
        holds = comb(lower, len(rivals)) / comb(len(ordinary), len(rivals))
        shares = {leader: holds} | {seat: (1 - holds) / len(rivals) for seat in rivals}
        for winner, share in shares.items():
            if chance * share:
                ending = tuple((seat == winner, penalised[seat]) for seat in range(seats))
                chances[ending] = chance * share
    return chances


def _follow(starts: dict[Totals, float], seats: int) -> list[float]:
    """Pass each position's chance on to those that can follow it, until it has all arrived."""
    fresh = endings(seats)
    shares = list(fresh.values())

    @cache
    def next_totals(seat: int, total: int) -> list[int]:
        return [total_after(total, *ending[seat]) for ending in fresh]

    titles = [0.0] * seats
    # Points are seldom lost, so going by the sum of the totals visits most positions just once.
    pending: dict[int, dict[Totals, float]] = defaultdict(lambda: defaultdict(float))
    for totals, chance in starts.items():
        pending[sum(totals)][totals] = chance
    while pending:
        points = min(pending)
        while points <= max(pending, default=-1):
            while group := pending.pop(points, None):
                for totals, chance in group.items():
                    if (seat := champion(totals)) is not None:
                        titles[seat] += chance
                    elif chance > NEGLIGIBLE:
                        nexts = zip(*map(next_totals, range(seats), totals), strict=True)
                        for following, share in zip(nexts, shares, strict=True):
                            pending[sum(following)][following] += chance * share
            points += 1
    return titles


def _play_out(starts: dict[Totals, float]) -> list[float]:
    """Written out for four seats, which is several times faster than a loop over them."""
    rounds = _random_rounds(4)
    titles = [0.0] * 4
    for start, chance in starts.items():
        if (seat := champion(start)) is not None:
            titles[seat] += chance
            continue
        games = max(1, round(chance * GAMES))
        for _ in range(games):
            a, b, c, d = start
            for after_a, after_b, after_c, after_d in rounds:
                a, b, c, d = after_a[a], after_b[b], after_c[c], after_d[d]
                near = a >= TARGET or b >= TARGET or c >= TARGET or d >= TARGET
                if near and (seat := champion((a, b, c, d))) is not None:
                    titles[seat] += chance / games
                    break
    return titles


def _random_rounds(seats: int) -> Iterator[list[list[int]]]:
    """Endless rounds, the same every time: for each seat, its next total by its present one."""
    fresh = endings(seats)
    fates = product((False, True), repeat=2)
    after = {fate: [total_after(total, *fate) for total in range(CEILING)] for fate in fates}
    rounds = [[after[fate] for fate in ending] for ending in fresh]
    choices, weights = Random(0).choices, list(fresh.values())
    return chain.from_iterable(choices(rounds, weights, k=10_000) for _ in count())
