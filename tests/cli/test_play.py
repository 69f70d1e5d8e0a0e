"""`play`, and the other prompts: on a real pseudo-terminal, then through a pipe."""

import shlex

import pytest

from tests.bots import guess_game, perfect, played
from tests.processes import run
from tests.terminal import PROGRAM, Terminal

GUESS, KEY, AGAIN = "Your guess: ", "Press a key. ", "Play again? (y/n) [n]: "
UP, LEFT = "\x1b[A", "\x1b[D"


def answer(terminal, prompt, line):
    terminal.wait(prompt)
    terminal.type(line)


def press(terminal, key):
    terminal.wait(KEY)
    terminal.press(key)


def test_a_whole_guess_game_then_another(cli):
    terminal = Terminal("play", "guess", "--seed", 42, "--player", "Ann")
    for line in ("queen of harts", "help", "status", "odds", "", f"S{LEFT}6"):
        answer(terminal, GUESS, line)
    for card in played(guess_game(), perfect).cards[1:]:
        answer(terminal, GUESS, card.name)
    answer(terminal, AGAIN, "y")
    answer(terminal, GUESS, "hint")
    answer(terminal, GUESS, "quit")
    assert terminal.finish() == 0
    screen = terminal.screen()
    for text in (
        "did you mean hearts?",
        "Ace is low",
        "1 in 1,159",
        "Congratulations",
        "Best guess",
    ):
        assert text in screen
    assert screen.endswith("Game 2 is saved. To resume: cardgames play --game 2")
    assert cli.json("status 1")["players"] == [{"name": "Ann", "points": 29_249}]


def test_a_whole_draw_game_where_an_arrow_is_one_press(cli):
    terminal = Terminal("play", "draw", "Ann", "Bob", "--seed", 42)
    for key in ["o", "?", *[UP, " ", "\r", "é", "\x1bOQ"] * 7, UP, UP, UP]:
        press(terminal, key)
    answer(terminal, AGAIN, "")
    assert terminal.finish() == 0
    assert "Bob is the champion" in terminal.screen()
    assert len(cli.json("history")) == 1


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0), ("q", 0), ("qq", 0)])
def test_leaving_a_draw_game_restores_the_terminal_and_it_resumes(cli, key, code):
    terminal = Terminal("play", "draw", "Ann", "Bob", "--seed", 42)
    press(terminal, " ")
    press(terminal, key)
    assert (terminal.finish(), terminal.restored) == (code, True)
    assert terminal.screen().endswith("To resume: cardgames play --game 1")
    terminal = Terminal("play", "--game", 1)
    press(terminal, " ")
    press(terminal, "Q")
    terminal.finish()
    assert cli.json("status")["rounds"][0]["cards"] == ["JH", "3D"]


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0)])
def test_leaving_a_guess_game_restores_the_terminal_and_it_resumes(key, code):
    terminal = Terminal("play", "guess", "--seed", 42)
    answer(terminal, GUESS, "7S")
    terminal.wait(GUESS)
    terminal.settle()
    terminal.press(key)
    assert (terminal.finish(), terminal.restored) == (code, True)
    assert terminal.screen().endswith("To resume: cardgames play --game 1")
    terminal = Terminal("play")
    answer(terminal, "Your choice [3]: ", "")
    answer(terminal, GUESS, "quit")
    terminal.finish()
    assert "Seven of Spades: one right, lower" in terminal.screen()


@pytest.mark.parametrize("elsewhere", ["guess 6S", "guess 7S", "abandon --yes"])
def test_a_move_meant_for_an_old_position_is_not_played(cli, elsewhere):
    terminal = Terminal("play", "guess", "--seed", 42)
    terminal.wait(GUESS)
    moved_on = cli.json(elsewhere)
    terminal.type("5C")
    terminal.wait("moved on elsewhere")
    terminal.wait(GUESS, AGAIN)
    terminal.type("quit")
    assert terminal.finish() == 0
    assert cli.json("status") == moved_on


def test_a_key_meant_for_another_players_turn_draws_nothing(cli):
    terminal = Terminal("play", "draw", "Ann", "Bob")
    terminal.wait(KEY)
    cli("draw")
    terminal.press(" ")
    terminal.wait("Bob's turn")
    press(terminal, "q")
    terminal.finish()
    assert len(cli.json("status")["drawn"]) == 1


def test_a_single_guess_that_ends_the_game_asks_to_play_again(cli):
    cli("new guess --seed 42 --rules strict --player Ann")
    cli.guesses("2C 3C")
    terminal = Terminal("guess", "4C")
    answer(terminal, AGAIN, "yes")
    assert terminal.finish() == 0
    assert "Game 2 (guess, strict): Ann" in terminal.screen()


@pytest.mark.parametrize("command", ["abandon", "delete 1", "export old"])
def test_what_cannot_be_undone_asks_first(cli, db, tmp_path, command):
    cli("new draw")
    old = tmp_path / "old"
    old.write_text("precious")
    before = db.read_bytes(), old.read_bytes()
    for reply, code in (("", 1), ("y", 0)):
        terminal = Terminal(*command.split())
        answer(terminal, "(y/n)", reply)
        assert terminal.finish() == code
        assert ((db.read_bytes(), old.read_bytes()) == before) == (reply == "")


def test_json_never_prompts(cli):
    cli("new draw")
    assert Terminal("delete", 1, "--json").finish() == 1


def test_the_menu_asks_for_what_a_guess_game_needs(cli):
    cli("play", input="9\n\nfair\nZoë\n")
    game = cli.json("status")
    assert (game["kind"], game["rules"], game["players"][0]["name"]) == ("guess", "fair", "Zoë")


def test_the_menu_asks_for_what_a_draw_game_needs_and_asks_again(cli):
    cli("play", input="draw\n5\n4\n1\nAnn\nANN\nBob\n\n\n")
    game = cli.json("status")
    assert [p["name"] for p in game["players"]] == ["Ann", "Bob", "Player 3", "Computer 1"]
    assert len(game["drawn"]) == 1


@pytest.mark.parametrize("lines", ["", "1\n", "2\n3\n", "quit\n"])
def test_input_that_ends_in_the_menu_starts_nothing(cli, lines):
    assert "No game started" in cli("play", input=lines)
    assert cli.json("history") == []


def test_piped_input_is_a_line_a_key_and_its_end_leaves(cli):
    result = run("play", "draw", "--computers", 1, input="\nhint\nodds\nanything\r\n")
    assert (result.returncode, cli.json("status")["round"]) == (0, 3)
    assert "no hints" in result.stderr
    assert result.stdout.endswith("To resume: cardgames play --game 1\n")


def test_an_endless_line_is_refused(cli):
    result = cli.invoke("play draw", input="x" * 10**6)
    assert (result.exit_code, cli.json("status")["drawn"]) == (1, [])


def test_ctrl_z_suspends_and_draws_nothing(cli):
    terminal = Terminal("--norc", program=["bash"], PS1="shell> ")
    answer(terminal, "shell> ", shlex.join([*PROGRAM, "play", "draw"]))
    press(terminal, "\x1a")
    answer(terminal, "Stopped", "fg; exit")
    press(terminal, "q")
    terminal.finish()
    assert cli.json("status")["drawn"] == []


def test_the_menu_says_when_it_cannot_offer_every_unfinished_game(cli):
    for _ in range(6):
        assert "Older unfinished" not in cli("play")
        cli("new draw")
    assert "Older unfinished" in cli("play")
