import random
from pathlib import Path

from cardgames.coach.solver import candidates
from cardgames.formats.backup import to_line
from cardgames.games.guess import Rules
from tests.bots import casual, draw_game, guess_game, hidden, played

SHOWN = ["status", "history 1", "history", "stats", "stats --player Ann", "odds"]


def everything_shown(cli, game):
    """The game's last move, made in each of the three ways, and every report after it."""
    *earlier, last = game.cards
    backup = to_line(game._replace(position=game.setup.replay(earlier)))
    move = f"guess {last.code}" if game.setup.kind == "guess" else "draw"
    shown = []
    for line in (f"{move} --game 1", f"{move} --game 1 --json", "play --game 1"):
        Path("games.db").unlink(missing_ok=True)
        cli("import -", input=backup)
        shown.append(cli(line, input=f"{last.code}\nstatus\nodds\n"))
    shown += [cli(f"{line} {flag}") for line in SHOWN for flag in ("", "--json")]
    others = (cli.invoke(line).output for line in ("hint", "hint --json", "review 1", "delete 1"))
    return [*shown, *others, cli("export --format csv")]


def twin(game, rng):
    """A game with another seed and another hidden card, in which every clue so far was the same."""
    while True:
        setup = game.setup._replace(seed=rng.getrandbits(48))
        other = game._replace(setup=setup, position=setup.opening())
        for made, card in enumerate(game.cards, 1):
            other = other.draw() if setup.kind == "draw" else other.play(card)
            if other.position != game.setup.replay(game.cards[:made]):
                break
        if other.position == game.position and (
            game.setup.kind == "draw" or hidden(other) != hidden(game)
        ):
            return other


def test_what_is_shown_depends_on_the_clues_alone(cli, set_time):
    set_time()
    rng = random.Random(0)
    games = [
        played(guess_game(n, rng.choice(list(Rules))), casual(rng), 1 + n % 2) for n in range(6)
    ]
    for game in [*games, guess_game(moves="6S"), guess_game(moves="6S 9D"), draw_game(draws=2)]:
        if game.setup.kind == "draw" or len(candidates(game.position)) > 1:
            assert everything_shown(cli, game) == everything_shown(cli, twin(game, rng))


def test_a_seed_that_was_not_chosen_is_shown_only_at_the_end(cli, sql):
    assert cli.json("new guess")["seed"] is None
    [(seed,)] = sql("SELECT seed FROM games")
    assert cli.json("abandon --yes")["seed"] == seed
