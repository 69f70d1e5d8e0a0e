import re
import shlex
from unittest.mock import ANY

import pytest

from cardgames import __version__
from cardgames.coach import solver
from cardgames.games.guess import GuessPosition, Rules
from tests.bots import WORKED_GAME, draw_game, guess_game
from tests.commands import COMMANDS
from tests.games.test_names import ORDINARY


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
    ("line", "cause", "code"),
    [
        ("guess", "No card", "bad-card"),
        ("guess 7S", "already tried", "repeat"),
        ("guess QH --game 2", "is a draw game", "wrong-game"),
        ("draw --game 1", "is a guess game", "wrong-game"),
        ("draw --game 3", "is over", "game-over"),
        ("hint --game 2", "is a draw game", "wrong-game"),
        ("status 9", "no game 9", "no-game"),
        ("status 0", "no game 0", "no-game"),
        ("status --player Bob", "Bob has no game yet", "no-game"),
        (f"history {10**30}", "no game", "no-game"),
        (f"delete {10**30} --yes", "no game", "no-game"),
        (f"new guess --seed {10**29}", "15 digits", "bad-input"),
        ("new draw --seed -1", "15 digits", "bad-input"),
        ("new guess --player ''", "blank", "bad-name"),
        ("history --player '\udcff'", "is not UTF-8 text", "bad-name"),
        ("guess 'Q\udcffH'", "is not UTF-8 text", "bad-card"),
        ("abandon 2", "abandon 2 --yes", "not-confirmed"),
        ("delete 1", "delete 1 --yes", "not-confirmed"),
        ("new draw 3", "a name or the number of players", "bad-input"),
        ("new draw --player 3", "a name or the number of players", "bad-input"),
        ("review 1", "unfinished", "wrong-game"),
        ("review 2", "all luck", "wrong-game"),
        ("player ' '", "blank", "bad-name"),
        ("player --rename Nobody Ann", "Nobody here is called", "no-player"),
        ("player --rename '\udcff' Ann", "Nobody here is called", "no-player"),
        ("player --rename 'Player 1' ''", "blank", "bad-name"),
        ("daily 2999-01-01", "still to come", "bad-date"),
        ("daily 01/02/2027", "ambiguous", "bad-date"),
        ("import missing", "could not be read", "file"),
        ("import games.db", "is a database", "bad-backup"),
        ("--db . status", "is a folder", "database"),
    ],
    ids=ascii,
)
def test_bad_input_names_its_cause_and_changes_nothing(cli, line, cause, code):
    cli.load(guess_game(moves="7S"), draw_game(uid="2"), draw_game(uid="3").abandon())
    cli("player --rename Ann 'Player 1'")
    cli("player --rename Bob 'Player 2'")
    assert cause in cli.refused(line)
    assert cli.error_code(line) == code


@pytest.mark.parametrize(
    "line",
    [
        "histry",
        "delete abc",
        "play guess --json",
        "player Ann --clear",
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
    for line in ("guess QH", "hint", "odds", "abandon", "abandon --yes", "play --game 1"):
        assert "Game 1 is over" in cli.refused(line)
    cli(f"new guess --seed {game['seed']}")
    assert "Correct!" in cli(f"guess {game['answer']}")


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
    assert "now a practice game" in cli("hint")
    cli("new guess")
    again = cli("hint --game 1")
    assert "now a practice game" not in again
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
    assert (review["id"], len(review["moves"]), review["costliest"]) == (1, 18, 12)


def test_the_bare_command_shows_the_commands_and_how_to_start(cli):
    output = cli("")
    assert all(f"\n  {name} " in output for name in COMMANDS if " " not in name)
    assert (cli("help"), cli("help draw")) == (output, cli("draw --help"))
    assert "cardgames play" in output
    assert cli("--version") == f"cardgames {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example_and_opens_no_database(cli, db, command):
    output = cli(f"{command} --help")
    assert f"Example:\n    cardgames {command}" in output
    assert "<" not in output
    assert not db.exists()


def test_every_figure_of_a_hint_and_of_the_odds(cli):
    cli.load(guess_game(moves="6S 5C 7H"))  # 17 cards left, and 4 attempts for them
    expected = 3000 + (1 * 666 + 5 * 500 + 11 * 400) / 17
    later = float(solver.expected_score(GuessPosition(Rules.CLASSIC, level=3)))
    assert cli.json("hint") == {
        "id": 1,
        "guess": ANY,
        "candidates": [f"{n}{s}" for n in "A23456" for s in "CDS" if f"{n}{s}" != "5C"],
        "card": 1,
        "level": 1,
        "expected_guesses": pytest.approx((1 + 5 * 2 + 11 * 3) / 17),
        "expected_points": ANY,
        "practice": True,
    }
    assert cli.json("hint")["expected_points"] == cli.json("odds")["expected_points"]
    assert cli.json("odds")["expected_points"] == pytest.approx(expected + later)


def test_a_hint_tells_the_chance_of_the_card_from_that_of_the_level(cli):
    cli.load(guess_game(moves="6S"))
    for shown in (cli.json("hint"), cli.json("odds")):
        assert (shown["card"], shown["level"]) == (1, pytest.approx(0.304299, abs=5e-7))


def test_the_list_says_of_a_game_what_the_game_says(cli):
    for line in ("new guess --daily", "new draw --seed 1", "draw", "draw", "abandon -y"):
        cli(line)
    for entry in cli.json("history"):
        assert entry.items() <= ({"rules": None} | cli.json(f"status {entry['id']}")).items()


def test_the_ways_to_start_come_first_and_then_the_turns(cli):
    listed = re.findall(r"^  (\w+) ", cli("").partition("Commands:")[2], re.MULTILINE)
    assert listed[:6] == ["play", "new", "daily", "guess", "draw", "status"]
