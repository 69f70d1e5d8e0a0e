import shlex

import pytest

from cardgames import __version__
from cardgames.cli.app import MODULES
from tests.bots import WORKED_GAME
from tests.games.test_names import ORDINARY

COMMANDS = [*MODULES, "new guess", "new draw", "play guess", "play draw"]


def test_the_guess_games_json(cli):
    cli("new guess --player Ann --seed 42")
    move = {
        "level": 1,
        "card": 1,
        "guess": "7S",
        "result": "one-right",
        "value": "lower",
        "points": 0,
    }
    game = cli.json("guess seven of spades")
    expected = {
        "id": 1,
        "kind": "guess",
        "status": "playing",
        "rules": "classic",
        "seed": 42,
        "players": [{"name": "Ann", "points": 0}],
        "level": 1,
        "card": 1,
        "attempts_left": 2,
        "answer": None,
        "levels": [{"level": 1, "cards_found": 0, "attempts": 1, "points": 0}],
        "moves": [move],
    }
    assert game.items() >= expected.items()
    assert game == cli.json("status") == cli.json("history 1")


def test_the_draw_games_json(cli):
    cli("new draw Ann Bob --seed 42")
    game = [cli.json("draw") for _ in range(3)][-1]
    expected = {
        "id": 1,
        "kind": "draw",
        "status": "playing",
        "seed": 42,
        "players": [{"name": "Ann", "points": 2}, {"name": "Bob", "points": 0}],
        "round": 2,
        "turn": "Bob",
        "drawn": ["AC"],
        "champion": None,
        "rounds": [{"round": 1, "cards": ["JH", "3D"], "winner": "Ann", "points": [2, 0]}],
    }
    assert game.items() >= expected.items()


def test_an_empty_database_gets_a_first_step(cli):
    assert "cardgames new guess" in cli.refused("status")
    assert "cardgames new draw" in cli.refused("draw")
    assert "cardgames play" in cli("history")
    assert "cardgames play" in cli("stats")
    assert cli.json("history") == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("guess", "No card"),
        ("guess 7S", "already tried"),
        ("guess QH --game 2", "is a draw game"),
        ("draw --game 1", "is a guess game"),
        ("hint --game 2", "is a draw game"),
        ("status 9", "no game 9"),
        ("status 0", "no game 0"),
        (f"history {10**30}", "no game"),
        (f"delete {10**30} --yes", "no game"),
        (f"new guess --seed {10**29}", "15 digits"),
        ("new draw --seed -1", "15 digits"),
        ("new guess --player ''", "blank"),
        ("history --player '\udcff'", "not valid Unicode"),
        ("abandon", "abandon 2 --yes"),
        ("delete 1", "delete 1 --yes"),
        ("new draw 3", "a name or the number of players"),
        ("review 1", "unfinished"),
        ("review 2", "all luck"),
    ],
    ids=ascii,
)
def test_bad_input_names_its_cause_and_changes_nothing(cli, line, cause):
    for command in ("new guess --seed 42", "guess 7S", "new draw"):
        cli(command)
    assert cause in cli.refused(line)
    assert cause in cli.refused(f"{line} --json")


@pytest.mark.parametrize(
    "line",
    [
        "histry",
        "status abc",
        "new guess --rules loose",
        "new guess --seed 1 --daily",
        "history 1 --kind draw",
        "history --limit 0",
        "history --limit 1 --all",
        "play guess --game 1 --seed 1",
        "--db '' status",
    ],
)
def test_wrong_usage_exits_2(cli, db, line):
    error = cli.refused(line, code=2)
    assert "Error: " in error
    assert not any(jargon in error for jargon in ("Value error", "parse string"))
    assert not db.exists()


def test_an_abandoned_game_shows_its_secrets_and_takes_no_more_moves(cli):
    cli("new guess")
    game = cli.json("abandon --yes")
    assert (game["status"], game["attempts_left"]) == ("abandoned", 0)
    for line in ("guess QH", "hint", "odds", "abandon --yes", "play --game 1"):
        assert "Game 1 is over" in cli.refused(line)
    cli(f"new guess --seed {game['seed']}")
    assert "Correct!" in cli(f"guess {game['answer']}")


@pytest.mark.parametrize(
    "new", ['guess --rules fair --player "O\'Brien"', "draw --computers 1 -- -a 'B C'"]
)
def test_the_command_for_the_same_deal_works_as_printed(cli, new):
    cli(f"--db 'my games.db' new {new}")
    cli("--db 'my games.db' abandon --yes")
    command = cli("--db 'my games.db' history 1").partition("Same deal: cardgames ")[2]
    cli(command)
    first, second = (cli.json(f"--db 'my games.db' status {n}") for n in (1, 2))
    assert all(first.get(key) == second.get(key) for key in ("seed", "players", "rules"))


@pytest.mark.parametrize("name", ORDINARY)
def test_a_name_prints_as_typed_everywhere(cli, name):
    typed = shlex.quote(name)
    for line in (
        f"new draw {typed} B",
        "draw",
        "odds",
        "abandon -y",
        "history 1",
        "history",
        "stats",
    ):
        assert name in cli(line), line
    assert cli.json(f"history --player {typed}")[0]["players"][0]["name"] == name


def test_the_first_hint_marks_practice_and_says_so_and_odds_mark_nothing(cli, db):
    cli("new guess")
    before = db.read_bytes()
    assert "win the game: 1 in 1,159" in cli("odds")
    assert cli.json("odds")["level"] == 21 / 52
    assert db.read_bytes() == before
    assert "makes this a practice game" in cli("hint")
    cli("new guess")
    again = cli("hint --game 1")
    assert "makes this a practice game" not in again
    assert again.endswith("cardgames guess CARD --game 1\n")
    cli("hint")
    assert cli.json("status")["practice"]
    assert len(cli.json("hint")["candidates"]) == 52


def test_draw_odds_say_when_they_are_an_estimate(cli):
    cli("new draw Ann Bob")
    assert "estimate" not in cli("odds")
    assert cli.json("odds")["players"] == [{"name": n, "chance": 0.5} for n in ("Ann", "Bob")]
    cli("new draw --players 4")
    assert "estimate" in cli("odds")


def test_review_takes_the_guess_game_that_ended_last(cli):
    cli("new guess --seed 42")
    cli("new guess --seed 42")
    cli.guesses("2C 3C 4C")
    cli("guess 7S --game 1")
    assert "cardgames review 1" in cli.guesses(WORKED_GAME.removeprefix("7S"))
    cli("new guess")
    review = cli.json("review")
    assert (review["id"], len(review["moves"]), review["costliest"]) == (1, 18, 2)


def test_the_bare_command_shows_the_groups_and_how_to_start(cli):
    output = cli("")
    assert all(f"\n  {name} " in output for name in MODULES)
    assert "Coach:" in output
    assert (cli("help"), cli("help draw")) == (output, cli("draw --help"))
    assert "cardgames play" in output
    assert cli("--version") == f"cardgames {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example_and_opens_no_database(cli, db, command):
    output = cli(f"{command} --help")
    assert f"Example:\n    cardgames {command}" in output
    assert "<" not in output
    assert not db.exists()
