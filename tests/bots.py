"""Games played by simple strategies, through the real rules."""

import random
from datetime import UTC, datetime, timedelta
from uuid import UUID

from cardgames.coach import solver
from cardgames.games.cards import BY_CODE, PACK
from cardgames.games.deck import SEEDS, SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.players import seated

NOON = datetime(2026, 12, 1, 12, tzinfo=UTC)
NAMES = ["Ann", "Bob", "Zoë", "美咲"]
# Seed 42 under classic: three levels, lost, for 2,099 points.
WORKED_GAME = "7S 6H 6S 9D 3C 4C 5C 7H 2C 7D 4H 2D 5S 6S AH 2H 4H 3H"


def cards(codes):
    return [BY_CODE[code] for code in codes.split()]


def game_of(kind, seed, names, rules=None, computers=0, deal=SeedSource.RANDOM, uid="uid", at=NOON):
    setup = Setup(kind, rules, seated(names, computers), seed, deal)
    return Game(setup, setup.opening(), uid, at, at)


def guess_game(seed=42, rules=Rules.CLASSIC, moves="", name="Ann", **more):
    game = game_of(Kind.GUESS, seed, [name], rules, **more)
    for card in cards(moves):
        game = game.play(card)
    return game


def draw_game(seed=42, seats=2, draws=0, **more):
    game = game_of(Kind.DRAW, seed, NAMES[:seats], **more)
    for _ in range(draws):
        game = game.draw()
    return game


def hidden(game):
    return game.position.hidden(game.setup.seed)


def perfect(game):
    return game.play(hidden(game))


def coached(game):
    return game.play(solver.best_guess(game.position))


def casual(rng, slips=0.1):
    """Mostly a middling card that fits the clues; now and then any card at all."""

    def move(game):
        if game.setup.kind is Kind.DRAW:
            return game.draw()
        if rng.random() < slips:
            tried = [miss.card for miss in game.position.misses]
            return game.play(rng.choice([card for card in PACK if card not in tried]))
        possible = solver.candidates(game.position)
        return game.play(possible[int(rng.triangular(0, len(possible)))])

    return move


def played(game, move, limit=1_000):
    for _ in range(limit):
        if game.status is not Status.PLAYING:
            break
        game = move(game)
    return game


def random_game(rng, draw_share=0.3, at=NOON):
    """Of either kind and any rule set; nine in ten are played to their end."""
    seed, uid = rng.randrange(SEEDS), str(UUID(int=rng.getrandbits(128)))
    if rng.random() < draw_share:
        game = draw_game(seed, rng.randint(2, 4), computers=rng.randint(0, 1), uid=uid, at=at)
    else:
        game = guess_game(seed, rng.choice(list(Rules)), name=rng.choice(NAMES), uid=uid, at=at)
    game = played(game, casual(rng), 1_000 if rng.random() < 0.9 else rng.randrange(12))
    return game.abandon() if game.status is Status.PLAYING and rng.random() < 0.5 else game


def random_games(count, seed=0, draw_share=0.3):
    rng = random.Random(seed)
    for number in range(count):
        yield random_game(rng, draw_share, NOON - timedelta(minutes=10 * (count - number)))


def miss(game):
    tried = [guess.card for guess in game.position.misses]
    return game.play(next(card for card in PACK if card not in [*tried, hidden(game)]))


def daily_game(name="Ann", move=coached, limit=1_000, seed=20270102, **more):
    more.setdefault("uid", f"{name} {seed}")
    return played(guess_game(seed, "fair", name=name, deal=SeedSource.DAILY, **more), move, limit)


def codes(game):
    return " ".join(card.code for card in game.cards)


def careful(rng):
    """Near the middle of the cards that fit the clues, as a good player would be."""

    def move(game):
        possible = solver.candidates(game.position)
        return game.play(possible[int(len(possible) * rng.uniform(0.35, 0.65))])

    return move
