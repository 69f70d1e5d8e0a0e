"""`play`, and the other prompts: on a real pseudo-terminal, then through a pipe."""

import re
import shlex
import shutil
import signal
import sqlite3
from contextlib import closing
from operator import methodcaller

import pytest

from cardgames.cli.terminal import prompts, streams
from cardgames.formats.backup import to_line
from cardgames.games.game import Game
from cardgames.store import database, saves
from tests.bots import cards, guess_game, perfect, played
from tests.processes import run
from tests.terminal import PROGRAM, Terminal

GUESS, KEY, AGAIN = "Your guess: ", "Press a key. ", "Play again? (y/n"
UP, LEFT = "\x1b[A", "\x1b[D"


def press(terminal, key):
    terminal.wait(KEY)
    terminal.press(key)


def test_a_whole_guess_game_then_another(cli):
    terminal = Terminal("play", "guess", "--seed", 42, "--player", "Ann")
    for line in ("queen of harts", "help", "status", "odds", "", f"S{LEFT}6"):
        terminal.answer(GUESS, line)
    for card in played(guess_game(), perfect).cards[1:]:
        terminal.answer(GUESS, card.name)
    terminal.answer(AGAIN, "y")
    terminal.answer(GUESS, "hint")
    terminal.answer("Take it? (y/n) [n]: ", "y")
    terminal.answer(GUESS, "quit")
    assert terminal.finish() == 0
    screen = terminal.screen()
    for text in (
        "nearest word is hearts.",
        "Ace is low",
        "1 in 1,159",
        "Congratulations",
        "Best guess",
    ):
        assert text in screen
    assert screen.endswith("Game 2 is saved. To resume: cardgames play --game 2 --player Ann")
    assert cli.json("status 1")["players"] == [{"name": "Ann", "points": 29_249}]


def test_a_whole_draw_game_where_an_arrow_is_one_press(cli):
    terminal = Terminal("play", "draw", "Ann", "Bob", "--seed", 42)
    for key in ["o", "?", *[UP, " ", "\r", "é", "\x1bOQ"] * 7, UP, UP, UP]:
        press(terminal, key)
    terminal.answer(AGAIN, "")
    assert terminal.finish() == 0
    assert "Bob is the champion" in terminal.screen()
    assert len(cli.json("history")) == 1


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0), ("qq", 0), ("\x1b", 0)])
def test_leaving_a_draw_game_restores_the_terminal_and_it_resumes(cli, key, code):
    terminal = Terminal("play", "draw", "Ann", "Bob", "--seed", 42)
    press(terminal, " ")
    press(terminal, key)
    assert (terminal.finish(), terminal.restored) == (code, True)
    assert terminal.screen().endswith("To resume: cardgames play --game 1")
    cli("play --game 1", input="\nQ\n")
    assert cli.json("status")["rounds"][0]["cards"] == ["JH", "3D"]


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0)])
def test_leaving_a_guess_game_restores_the_terminal_and_it_resumes(cli, key, code):
    terminal = Terminal("play", "guess", "--seed", 42)
    terminal.answer(GUESS, "7S")
    terminal.wait(GUESS)
    terminal.settle()
    terminal.press(key)
    assert (terminal.finish(), terminal.restored) == (code, True)
    assert terminal.screen().endswith("To resume: cardgames play --game 1")
    assert "Seven of Spades: one right, lower" in cli("play", input="\n5\n")


@pytest.mark.parametrize("typed", ["5C", "odds", "hint"])
@pytest.mark.parametrize("elsewhere", [methodcaller("play", *cards("7S")), Game.abandon])
def test_a_move_meant_for_an_old_position_is_not_played(
    cli, db, database_at, monkeypatch, elsewhere, typed
):
    def answers():
        moved_on.append(saves.change(database_at(db), 1, elsewhere).after)
        yield from (typed, "quit")

    moved_on, lines = [], answers()
    monkeypatch.setattr(prompts, "_piped_line", lambda prompt: next(lines))
    output = cli("play guess --seed 42")
    assert (
        "\nThis game moved on elsewhere, so nothing was played. It now stands like this:\nGame 1 "
    ) in output
    assert cli("export") == to_line(*moved_on)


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
    terminal.answer(AGAIN, "yes")
    assert terminal.finish() == 0
    assert "Game 2 · strict · Ann" in terminal.screen()


@pytest.mark.parametrize("command", ["abandon", "delete 1", "export old", "hint"])
def test_what_cannot_be_undone_asks_first(cli, db, tmp_path, monkeypatch, command):
    cli("new guess")
    old = tmp_path / "old"
    old.write_text("precious")
    before = db.read_bytes(), old.read_bytes()
    monkeypatch.setattr(streams, "can_ask", lambda: True)
    for reply, code in (("", 1), ("\n", 1), ("y\n", 0)):
        result = cli.invoke(command, input=reply)
        assert (result.exit_code, "(y/n)" in result.stdout) == (code, True)
        assert ((db.read_bytes(), old.read_bytes()) == before) == bool(code)


def test_json_never_prompts(cli):
    cli("new draw")
    assert Terminal("delete", 1, "--json").finish() == 1


def test_the_menu_asks_for_what_a_guess_game_needs(cli):
    cli("play", input="Zoë\n9\n2\n\n")
    game = cli.json("status")
    assert (game["kind"], game["rules"], game["players"][0]["name"]) == ("guess", "fair", "Zoë")


def test_the_menu_asks_for_what_a_draw_game_needs_and_asks_again(cli):
    cli("play", input="Ann\ndraw\n5\n4\n1\nANN\nBob\n\n\n")
    game = cli.json("status")
    assert [p["name"] for p in game["players"]] == ["Ann", "Bob", "Player 3", "Computer 1"]
    assert len(game["drawn"]) == 1


@pytest.mark.parametrize("lines", ["", "Ann\n", "Ann\n2\n", "Ann\n3\n3\n", "quit\n"])
def test_input_that_ends_in_the_menu_starts_nothing(cli, lines):
    assert "No game started" in cli("play", input=lines)
    assert cli.json("history") == []


def test_piped_input_is_a_line_a_key_and_its_end_leaves(cli):
    result = run("play", "draw", "--computers", 1, input="\nhint\nodds\nanything\n")
    assert (result.returncode, cli.json("status")["round"]) == (0, 3)
    assert "no hints" in result.stderr
    assert result.stdout.endswith(" cardgames play --game 1\n")


def test_an_endless_line_is_refused(cli):
    result = cli.invoke("play draw", input="x" * 10**6)
    assert (result.exit_code, cli.json("status")["drawn"]) == (1, [])
    assert result.stderr == "A line of input is over 10,000 characters. Send shorter ones.\n"


def test_the_menu_says_when_it_cannot_offer_every_unfinished_game(cli):
    for _ in range(6):
        assert "Older unfinished" not in cli("play", input="\n")
        cli("new draw")
    assert "Older unfinished" in cli("play", input="\n")


@pytest.mark.parametrize(("kind", "prompt"), [("guess", GUESS), ("draw", KEY)])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_at_either_prompt_gives_the_terminal_back(kind, prompt, name):
    if (kind, name) == ("guess", "SIGHUP") and "libedit" in pytest.importorskip("readline").__doc__:
        pytest.skip("under this line editor a hangup ends the program on the spot")
    terminal = Terminal("play", kind)
    terminal.wait(prompt)
    terminal.ready()
    terminal.settle()
    terminal.child.kill(signal.Signals[name])
    assert (terminal.finish(), terminal.restored) == (128 + signal.Signals[name], True)
    assert terminal.screen().endswith("To resume: cardgames play --game 1")


@pytest.mark.parametrize(("kind", "prompt"), [("guess", GUESS), ("draw", KEY)])
def test_closing_the_window_at_either_prompt_ends_the_program(kind, prompt):
    terminal = Terminal("play", kind)
    terminal.wait(prompt)
    terminal.ready()
    terminal.settle()
    assert terminal.ends_when_closed()


@pytest.mark.parametrize(("kind", "prompt"), [("guess", GUESS), ("draw", KEY)])
def test_ctrl_z_gives_the_terminal_back_and_fg_asks_again(cli, kind, prompt):
    """Unlike bash, dash does not put the terminal right by itself."""
    shell = shutil.which("dash") or pytest.skip("needs dash")
    terminal = Terminal("-i", program=[shell], PS1="shell> ")
    terminal.answer("shell> ", shlex.join([*PROGRAM, "play", kind]))
    terminal.wait(prompt)
    terminal.settle()
    terminal.press("\x1a")
    terminal.wait("shell> ")
    assert terminal.cooked()
    terminal.type("fg; exit")
    terminal.wait(prompt)
    terminal.press("\x04")
    assert (terminal.finish(), terminal.restored) == (0, True)
    game = cli.json("status")
    assert not game.get("drawn", game.get("moves"))


def test_a_lock_costs_one_move_and_not_the_sitting(cli, db, monkeypatch):
    cli("new guess --seed 42")
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(db)) as other:

        def typed():
            other.execute("BEGIN IMMEDIATE")
            yield "7S"
            other.rollback()
            yield from ("6S", "quit")

        lines = typed()
        monkeypatch.setattr(prompts, "_piped_line", lambda prompt: next(lines))
        result = cli.invoke("play 1")
    assert (result.exit_code, result.stderr.count("The move was not made.")) == (0, 1)
    assert [move["guess"] for move in cli.json("status")["moves"]] == ["6S"]


def test_giving_up_at_the_prompt_asks_first(cli):
    output = cli("play guess --seed 42", input="give up\nn\ncardgames guess 7s\nGive  Up\ny\n")
    game = cli.json("status")
    assert (game["status"], len(game["moves"])) == ("abandoned", 1)
    assert "Game abandoned. The hidden card was the Six of Spades." in output


def test_the_closing_prompt_takes_review_and_offers_fair(cli):
    output = cli("play guess --seed 42 --player Ann", input="2C\n3C\n4C\nreview\nfair\n")
    assert output.count("Play again? (y/n, review, or fair: ") == 2
    assert output.partition("[n]")[0].count("fair") == 1
    assert "Costliest mistake" in output
    game = cli.json("status")
    assert (game["id"], game["rules"], game["players"][0]["name"]) == (2, "fair", "Ann")


@pytest.mark.parametrize("kind", ["guess", "draw"])
@pytest.mark.parametrize(
    ("lines", "status"),
    [("Stop!\n7S\n", "playing"), ("I quit\n7S\n", "playing"), ("i give up.\ny\n", "abandoned")],
)
def test_stop_and_i_give_up_do_what_they_say(cli, sql, kind, lines, status):
    cli(f"play {kind}", input=lines)
    assert sql("SELECT status, moves FROM games") == [(status, 0)]


def test_the_menus_first_four_numbers_never_move(cli, set_time):
    def numbers():
        return re.findall(r"^  (\d)  (\w+ \w+)", cli("play", input=""), re.MULTILINE)

    set_time()
    cli("player Ann")
    before = numbers()
    assert before[1:] == [("2", "New guess"), ("3", "New draw"), ("4", "Change player")]
    for line in ("daily", "abandon --yes", "new draw"):
        cli(line)
    assert numbers() == [*before, ("5", "Continue game")]
    assert "Your choice [5]" in cli("play", input="")


def test_a_database_that_is_replaced_while_the_prompt_waits_gets_the_next_move(cli, db):
    cli("new guess --seed 42")
    terminal = Terminal("play", 1)
    terminal.wait(GUESS)
    shutil.copyfile(db, db.with_name("synced.db")).replace(db)
    terminal.type("7S")
    terminal.answer(GUESS, "quit")
    assert (terminal.finish(), len(cli.json("status")["moves"])) == (0, 1)
