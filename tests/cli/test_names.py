"""A new name is never a surprise, and a name typed in the menu is remembered."""

import json
import re

import pytest

from tests.bots import guess_game


@pytest.fixture(autouse=True)
def family(cli, set_time):
    set_time()
    cli.load(*(guess_game(name=name, uid=name) for name in ("Gran", "O'Neil", "Player 1")))


def players(cli):
    return [person["name"] for person in cli.json("player")["players"]]


@pytest.mark.parametrize(
    "line",
    [
        "player grna",
        "new guess --player grna",
        "new draw grna Bob",
        "daily --player grna",
        "new guess --daily --player grna",
        "play daily --player grna",
        "play guess --player grna",
    ],
)
def test_a_slip_is_named_with_the_command_that_mends_it(cli, line):
    output = cli(line, input="")
    assert "grna is a new player here, with a name close to Gran." in output
    assert "new player" not in cli(line, input="")
    cli(cli.printed(output, "If they are one person"))
    assert "grna" not in players(cli)


def test_a_curly_apostrophe_and_the_variable_are_slips_too(cli, monkeypatch):
    monkeypatch.setenv("CARDGAMES_PLAYER", "O\u2019Neil")
    assert "close to O'Neil" in cli("new guess")


def test_a_name_like_no_other_is_only_said_to_be_new(cli):
    assert cli("player show").startswith("show is a new player here.\nshow is playing.\n")
    assert cli("player --rename show Di").startswith("Di is a new player here.\nshow is now Di.\n")
    assert "close to Gran" in cli("player --rename Di Grann")


@pytest.mark.parametrize(
    "line",
    [
        "player GRAN",
        "new draw Gran --players 3 --computers 1",
        "player --rename gran GRAN",
        "--db empty.db new guess --player Ann",
    ],
)
def test_nothing_is_said_of_a_known_name_a_default_or_the_first(cli, line):
    assert "new player" not in cli(line)


def test_two_at_one_table_are_not_offered_a_merge(cli):
    assert "Grant is a new player here.\n" in cli("new draw Gran Grant")


def test_under_json_the_news_goes_to_standard_error(cli):
    result = cli.invoke("new guess --player grna --json")
    assert (json.loads(result.stdout)["id"], "close to Gran" in result.stderr) == (4, True)


def test_an_import_introduces_its_new_names_up_to_a_point(cli):
    assert "Granny is a new player here, with a name close to Gran" in cli.load(
        guess_game(name="Granny"), guess_game(name="gran", uid="known")
    )
    output = cli.load(*(guess_game(name=f"Guest {n}", uid=str(n)) for n in range(11)))
    assert (output.count("is a new player"), "11 new players in all" in output) == (10, True)


@pytest.mark.parametrize("command", ["status", "guess 7S", "stats", "history"])
def test_looking_for_a_slip_names_the_nearest_player(cli, command):
    output = cli.invoke(f"{command} --player grna").output
    assert "the nearest is Gran" in output
    assert "new guess" not in output
    assert "nearest" not in cli.invoke(f"{command} --player Zed").output


@pytest.mark.parametrize(("reply", "chosen"), [("\ny", "Gran"), ("y", "Gran"), ("n", "grna")])
def test_the_menu_asks_about_a_close_name_and_remembers_the_answer(cli, reply, chosen):
    output = cli("play", input=f"grna\n{reply}\n")
    assert "grna is new here. Did you mean Gran? (y/n): " in output
    assert ("grna is a new player" in output) == (reply == "n")
    assert cli.json("player")["current"] == chosen
    assert "Who is playing?" not in cli("play", input="")


def test_taking_the_default_name_chooses_nobody(cli):
    cli("player Gran")
    left = cli("play", input="player\nPlayer 1\ndaily\n")
    assert cli.json("player")["current"] is None
    assert re.search("""play --game 4 --player ['"]Player 1['"]$""", left)
    assert cli("--db new.db play", input="\ndaily\n").endswith("play --game 1\n")
    assert cli.json("--db new.db player")["current"] is None


def test_changing_player_in_the_menu_overrules_the_option_and_the_variable(cli, monkeypatch):
    assert cli("play --player Bob", input="player\nGran\ndaily\n").endswith("play --game 4\n")
    monkeypatch.setenv("CARDGAMES_PLAYER", "Bob")
    assert cli("play", input="player\nGran\ndaily\n").endswith("play --game 4 --player Gran\n")


def test_at_the_name_prompt_enter_changes_nothing_and_q_and_help_are_no_names(cli):
    cli("player Dad")
    result = cli.invoke("play", input="player\nhelp\n\nplayer\nq\n")
    assert (result.stdout.count("[Dad]"), "Type a name" in result.stderr) == (3, True)
    assert result.stdout.endswith("No game started. To come back: cardgames play\n")
    assert players(cli) == ["Dad", "Gran", "O'Neil", "Player 1"]


def test_the_prompt_offers_the_nine_who_have_played_most(cli):
    cli.load(*(guess_game(name=f"Z{n % 9}", uid=str(n)) for n in range(18)))
    offered = re.findall(r"^  \d  (.*)", cli("play", input=""), re.MULTILINE)
    assert offered == [f"Z{n}" for n in range(9)]
