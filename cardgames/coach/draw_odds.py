"""Each player's chance to become champion of a draw game.

At the start of a round only the totals matter, not who sits where. Both methods here lean on that.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import chain, count, islice, product
from math import comb, perm
from operator import itemgetter, mul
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

NEGLIGIBLE = 1e-13  # totals this unlikely are not followed further
STANDARD_ERROR = 0.00165  # of an estimate: one percentage point is over six of them
CEILING = 1_000  # a total that no game reaches

Totals = tuple[int, ...]
Fate = tuple[bool, bool]  # whether a seat won the round, and whether it was penalised
Ending = tuple[Fate, ...]
SampledRound = list[list[int]]  # for each seat, its next total by its present one

_champion = cache(champion)


class DrawOdds(NamedTuple):
    chances: list[float]
    exact: bool


def odds(position: DrawPosition) -> DrawOdds:
    """Four players have too many totals to follow them all, so their games are sampled."""
    seats = len(position.totals)
    starts: dict[Totals, float] = defaultdict(float)
    for ending, chance in endings(seats, position.drawn).items():
        fates = zip(position.totals, ending, strict=True)
        starts[tuple(total_after(total, *fate) for total, fate in fates)] += chance
    exact = seats < 4
    titles = _compute(starts, seats) if exact else _estimate(starts)
    # Seats that nothing tells apart have the same chance, whatever a sample says.
    marks = [(total, min(seat, position.turn)) for seat, total in enumerate(position.totals)]
    chances = [fmean(t for t, m in zip(titles, marks, strict=True) if m == mark) for mark in marks]
    return DrawOdds([chance / sum(chances) for chance in chances], exact)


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


def _compute(starts: dict[Totals, float], seats: int) -> list[float]:
    """A seat's chance is the mean of its chances a round later. Work back from the ends."""
    shares = list(endings(seats).values())
    places: dict[Totals, int] = defaultdict(count(0, seats).__next__)

    @cache
    def slots(totals: Totals) -> list[int]:
        """Where each seat's chance is kept. Every order of the same totals shares its slots."""
        ordered = sorted(totals)
        return [places[tuple(ordered)] + ordered.index(total) for total in totals]

    equations = {}  # for each slot, what picks out the slots that a round can lead to
    for totals, following in _reachable(starts, seats).items():
        laters = zip(*map(slots, following), strict=True)
        for slot, later in zip(slots(totals), laters, strict=True):
            equations[slot] = itemgetter(*later)
    start_slots = {totals: slots(totals) for totals in starts}
    titles = [0.0] * (len(places) * seats)
    for totals, place in places.items():
        if (seat := champion(totals)) is not None:
            titles[place + seat] = 1.0
    # Penalties can lead back to totals already passed, so repeat until nothing moves.
    chances, previous = [0.0] * seats, [1.0] * seats
    while max(abs(now - then) for now, then in zip(chances, previous, strict=True)) > 1e-9:
        for slot, pick in reversed(equations.items()):
            titles[slot] = sum(map(mul, shares, pick(titles)))
        previous = chances
        chances = [
            sum(chance * titles[start_slots[totals][seat]] for totals, chance in starts.items())
            for seat in range(seats)
        ]
    return chances


def _reachable(starts: dict[Totals, float], seats: int) -> dict[Totals, list[Totals]]:
    """The undecided totals that play can reach, sorted, each with those a round can make of it."""
    fresh = endings(seats)
    reach: dict[Totals, float] = defaultdict(float)
    queue: list[tuple[int, Totals]] = []  # by their sum, which seldom falls

    @cache
    def next_totals(seat: int, total: int) -> list[int]:
        return [total_after(total, *ending[seat]) for ending in fresh]

    def arrive(arrivals: Iterable[tuple[Totals, float]], chance: float) -> None:
        for totals, share in arrivals:
            ordered = tuple(sorted(totals))
            before = reach[ordered]
            reach[ordered] = after = before + chance * share
            if before <= NEGLIGIBLE < after and champion(ordered) is None:
                heappush(queue, (sum(ordered), ordered))

    following = {}
    arrive(starts.items(), 1)
    while queue:
        _, totals = heappop(queue)
        following[totals] = list(zip(*map(next_totals, range(seats), totals), strict=True))
        arrive(zip(following[totals], fresh.values(), strict=True), reach[totals])
    return following


def _estimate(starts: dict[Totals, float]) -> list[float]:
    """Play trials of four games on the same rounds, with everyone moving one chair each game.

    A lucky chair then favours nobody, so far fewer games are needed than if each had its own.
    """
    random = Random(0)  # the same position always gets the same answer
    rounds = _sampled_rounds(random)
    likely_length = 2 * max(TARGET - max(map(max, starts)), 0) + 4
    trials: Counter[tuple[int, ...]] = Counter()  # by the champions of the four games
    while not trials or max(_standard_error(trials, seat) for seat in range(4)) > STANDARD_ERROR:
        openings = iter(random.choices(list(starts), list(starts.values()), k=4_000))
        for _ in range(1_000):
            shared = list(islice(rounds, likely_length))
            champions = []
            for shift, totals in zip(range(4), openings, strict=False):
                chair = _play_out(totals[shift:] + totals[:shift], chain(shared, rounds))
                champions.append((chair + shift) % 4)
            trials[tuple(champions)] += 1
    return [_mean_share(trials, seat) for seat in range(4)]


def _mean_share(trials: Counter[tuple[int, ...]], seat: int) -> float:
    return fmean([champions.count(seat) / 4 for champions in trials], list(trials.values()))


def _standard_error(trials: Counter[tuple[int, ...]], seat: int) -> float:
    mean = _mean_share(trials, seat)
    squares = [(champions.count(seat) / 4 - mean) ** 2 for champions in trials]
    return float((fmean(squares, list(trials.values())) / trials.total()) ** 0.5)


def _play_out(totals: Totals, rounds: Iterator[SampledRound]) -> int:
    """Written out for four seats, which is several times faster than a loop over them."""
    a, b, c, d = totals
    for after_a, after_b, after_c, after_d in rounds:
        near = a >= TARGET or b >= TARGET or c >= TARGET or d >= TARGET
        if near and (seat := _champion((a, b, c, d))) is not None:
            return seat
        a, b, c, d = after_a[a], after_b[b], after_c[c], after_d[d]
    raise AssertionError("the rounds never run out")


def _sampled_rounds(random: Random) -> Iterator[SampledRound]:
    fresh = endings(4)
    fates = product((False, True), repeat=2)
    after = {fate: [total_after(total, *fate) for total in range(CEILING)] for fate in fates}
    rounds = [[after[fate] for fate in ending] for ending in fresh]
    weights = list(fresh.values())
    return chain.from_iterable(random.choices(rounds, weights, k=10_000) for _ in count())
