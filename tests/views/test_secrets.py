import random

from cardgames.backup import to_line
from cardgames.coach.solver import candidates
from cardgames.games.guess import Rules
from tests.bots import casual, draw_game, guess_game, hidden, played

SHOWN = ["status 1", "history 1", "history", "stats", "odds --game 1", "hint --game 1", "review 1"]


def everything_shown(cli, name, game):
    cli(f"--db {name}.db import -", input=to_line(game))
    lines = [*SHOWN, *(f"{line} --json" for line in SHOWN), "export --format csv", "play --game 1"]
    return [cli.invoke(f"--db {name}.db {line}").output.replace(name, "") for line in lines]


def twin(game, rng):
    """A game with another seed and another hidden card, in which every clue so far was the same."""
    while True:
        setup = game.setup._replace(seed=rng.getrandbits(48))
        other = game._replace(setup=setup, position=setup.opening())
        for move in game.position.moves:
            other = other.play(move.card)
            if other.position.moves[-1] != move:
                break
        if other.position == game.position and (
            game.setup.kind == "draw" or hidden(other) != hidden(game)
        ):
            return other


def test_what_is_shown_depends_on_the_clues_alone(cli, set_time):
    set_time()
    rng = random.Random(0)
    games = [played(guess_game(n, rng.choice(list(Rules))), casual(rng), n % 3) for n in range(9)]
    games += [guess_game(moves="6S 9D"), draw_game()]
    for n, game in enumerate(games):
        if game.setup.kind == "draw" or len(candidates(game.position)) > 1:
            shown = everything_shown(cli, f"one{n}", game)
            assert shown == everything_shown(cli, f"two{n}", twin(game, rng))


def test_a_seed_that_was_not_chosen_is_shown_only_at_the_end(cli, sql):
    assert cli.json("new guess")["seed"] is None
    [(seed,)] = sql("SELECT seed FROM games")
    assert cli.json("abandon --yes")["seed"] == seed
