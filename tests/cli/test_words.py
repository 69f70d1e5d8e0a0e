"""A command acts only on words that it declares. Any other line is refused, and changes nothing."""

import re
import shlex

import pytest

from tests.bots import draw_game, guess_game
from tests.commands import COMMANDS

SAME = {
    "hint 1": "hint --game 1",
    "odds 1 --json": "odds --json --game 1",
    "play 1": "play --game 1",
    "play --player Ann 1": "play --game 1 --player Ann",
    "play 1 --player Ann": "play --game 1 --player Ann",
    "draw 2": "draw --game 2",
    "status --game 1": "status 1",
    "review --all --game=3": "review 3 --all",
    "history --game 1": "history 1",
    "abandon --game 1 -y": "abandon 1 -y",
    "delete --game 1 -y": "delete 1 -y",
    "guess new --seed 1 --fair": "new guess --rules fair --seed 1",
    "new guess --seed 1 --fair --rules fair": "new guess --rules fair --seed 1",
    "play --player Cy guess --seed 1": "play guess --seed 1 --player Cy",
    "new --db games.db guess --seed 1": "--db games.db new guess --seed 1",
    "stats Ann": "stats --player Ann",
    "give up --yes": "abandon --yes",
    "i give up --yes": "abandon --yes",
    "help": "--help",
    "--db x help": "--help",
    "help new draw": "new draw --help",
    "guess help": "guess --help",
    "player help": "player --help",
    "new draw help": "new draw --help",
    "new draw Ann and Bob --seed 1": "new draw Ann Bob --seed 1",
    "new draw Ann, Bob , Cy --seed 1": "new draw Ann Bob Cy --seed 1",
    "new draw Ann VS computer --seed 1": "new draw Ann --computers 1 --seed 1",
    "new draw Computer, computer --seed 1": "new draw --computers 2 --seed 1",
    "new draw --seed 1 Ann vs -- Bob": "new draw Ann Bob --seed 1",
}


@pytest.fixture
def games(cli, set_time):
    set_time()
    cli.load(guess_game(moves="7S"), draw_game(uid="2"), guess_game(7, uid="3", moves="2C 3C 4C"))
    cli("player Ann")
    cli("guess 9S --game 1")


@pytest.mark.parametrize("typed", SAME)
def test_the_forms_in_the_manual_mean_what_it_says(cli, db, games, typed):
    before = db.read_bytes()
    printed = cli(typed, input="")
    db.write_bytes(before)
    assert printed == cli(SAME[typed], input="")


@pytest.mark.parametrize("command", [name for name in COMMANDS if name != "new"])
def test_the_database_is_named_before_or_after_any_command(cli, db, command):
    words = {"guess": "7S", "delete": "1 -y", "import": "-", "player": "Ann"}.get(command, "")
    before = cli.invoke(f"--db one/x.db {command} {words}", input="")
    after = cli.invoke(f"{command} {words} --db two/x.db", input="")
    assert (after.exit_code, after.output.replace("two/x", "one/x")) == (
        before.exit_code,
        before.output,
    )
    assert (before.exit_code < 2, db.exists()) == (True, False)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("new guess --player Mary Jane", "in quotes"),
        ("new guess again", '"again" has no meaning'),
        ("new guess Ann", "--player"),
        ("play guess Ann", "--player"),
        ("new guess --daily yesterday", '"yesterday" has no meaning'),
        ("new guess \u2013daily", "has no meaning"),
        ("new guess --level 3", "No such option: --level"),
        ("new guess --fair --rules strict", "one or the other"),
        ("new guess --player Ann --player Bob", "--player is given more than once"),
        ("new guess --seed=1 --seed 2", "--seed is given more than once"),
        ("--db a status --db b", "--db is given more than once"),
        ("play --player Ann guess --player Bob", "more than once"),
        ("play --game 1 guess", "no other word"),
        ("play --game 1 2", "no other word"),
        ("status 1 --game 2", "not both"),
        ("stats Ann --player Bob", "not both"),
        ("status 1 2", "extra argument"),
        ("player Mary Jane", "extra argument"),
        ("review Ann", "--player"),
        ("draw Ann", "not the number of a game"),
        ("delete --yes", "Give the ID"),
        ("new guess --seed x", '"x" is not a whole number'),
        ("start", ": cardgames play\n"),
        ("continue guess", ": cardgames play\n"),
        ("show", ": cardgames status\n"),
        ("scores", ": cardgames stats\n"),
        ("leaderboard", ": cardgames stats\n"),
        ("streak", ": cardgames stats\n"),
        ("--db x share", ": cardgames --db x daily\n"),
        ("qh", ": cardgames guess QH\n"),
        ("ten of clubs --json", ": cardgames guess 10C\n"),
        ("player --json LIST", "not taken for a name"),
        ("player 2", "not taken for a name"),
        ("--player Ann status", "--player goes after the command"),
        ("player clear", "--clear"),
        ("export --force csv", ": cardgames export games.csv\n"),
        ("play game", "Missing argument"),
        ("player rename Ann Bob", ": cardgames player --rename OLD NEW\n"),
        ("export csv", ": cardgames export games.csv\n"),
        ("guess give up", ": cardgames abandon\n"),
    ],
    ids=ascii,
)
def test_a_word_that_is_not_declared_is_wrong_usage(cli, games, line, said):
    assert said in cli.refused(line, code=2)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("guess 1 3s", "one card at a time"),
        ("new draw Ann computer --computers 2", "not both"),
        ("new draw Ann computer --computers 0", "not both"),
        ("new draw vs Bob", "yourself included"),
        ("new draw Bob and", "between two players"),
        ("new draw computer Bob", "Computers sit last"),
        ("new draw computer -- Bob", "Computers sit last"),
        ("new draw Ann vs 2 computers", "--computers"),
        ("new draw --player Mary Jane", '"Mary" is not among the names'),
        ("new draw --player Mary Jane vs computer", '"Mary" is not among the names'),
        ("play --player Mary draw Jane", '"Mary" is not among the names'),
        ("new draw Cy Di --players 3 --player Mary", '"Mary" is not among the names'),
        ("new draw Ann help", "not taken for a name"),
        ("new draw Ann against the computer", '"against" is not taken'),
        ("player --rename Bob -h", "looks like an option"),
        ("new draw Bob \u2013computers 1", "looks like an option"),
        ("new guess --player --daily", "looks like an option"),
        ("player --rename Bob --help", "looks like an option"),
        ("player \u2014clear", "looks like an option"),
        ("player \u2212x", "looks like an option"),
        ("daily monday", "is not a date"),
    ],
    ids=ascii,
)
def test_words_that_do_not_add_up_are_refused(cli, games, line, said):
    assert said in cli.refused(line)


def test_after_two_dashes_every_word_is_a_name(cli):
    names = ["vs", "computer", "-x", "Cy,"]
    cli(["new", "draw", "--", *names])
    assert cli.json("status")["players"] == [{"name": name, "points": 0} for name in names]


@pytest.mark.parametrize("name", ["--db", "\u2013daily", "x" * 60, "help", "list"], ids=ascii)
def test_a_stored_name_can_always_be_typed(cli, name):
    cli.load(guess_game(name=name))
    typed = shlex.quote(name)
    turn = cli(f"--db games.db guess 7S --player={typed}")
    assert "Correct" in cli(cli.printed(turn, "Next").replace("CARD", "6S"))
    assert f"{name} is playing" in cli(f"player -- {typed}")
    assert name in cli(f"new draw -- Bob {typed}")
    assert name in cli(f"stats -- {typed}")
    assert "is now Ann" in cli(f"player --rename {typed} Ann")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_usage_line_has_no_doubled_brackets(cli, command):
    usage = cli(f"{command} --help").splitlines()[0]
    assert usage.startswith(f"Usage: cardgames {command} [OPTIONS]")
    assert not re.search(r"\[\[|\]\]", usage)
