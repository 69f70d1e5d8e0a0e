"""What only a real process shows: imports, signals, pipes, encodings and completion."""

import os
import signal
import time

import pytest

from tests import LONG
from tests.bots import random_games
from tests.processes import finish, run, start
from tests.terminal import Terminal


def imported(*args):
    result = run(*args, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.returncode == 0
    return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}


@pytest.mark.parametrize(
    "args", ["--version", "--help", "guess --help", "new draw --help", "rules"]
)
def test_help_and_version_never_import_sqlalchemy(args):
    modules = imported(*args.split())
    assert "typer" in modules
    assert "sqlalchemy" not in modules


def test_a_turn_imports_neither_alembic_nor_the_coach():
    assert "alembic" in imported("new", "guess")
    modules = imported("guess", "QH")
    assert "sqlalchemy" in modules
    assert not modules & {"alembic", "cardgames.coach", "rich.console"}


def test_games_go_to_the_users_data_folder_by_default(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDGAMES_DB")
    assert run("new", "guess").returncode == 0
    assert [path.parent.name for path in (tmp_path / "home").rglob("cardgames.db")] == ["cardgames"]


@pytest.mark.parametrize("args", ["history --all", "history --all --json", "export", "--help"])
def test_a_closed_pipe_prints_no_traceback(cli, args):
    cli.load(*random_games(30))
    reader, writer = os.pipe()
    os.close(reader)
    result = run(*args.split(), stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (-signal.SIGPIPE, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_output_that_cannot_be_written_says_that_the_move_is_saved(cli):
    cli("new draw")
    with open("/dev/full", "w") as full:  # noqa: PTH123
        error = run("draw", stdout=full).stderr
    assert error.endswith("Any move made is saved.\n")
    assert len(cli.json("status")["drawn"]) == 1


@pytest.mark.parametrize("args", ["draw", "play --game 1"])
def test_ctrl_c_at_any_moment_prints_no_traceback(cli, args):
    """The clock starts once Python has loaded the program: before that, Python has the say."""
    cli("new draw --players 4")
    steps = 100 if LONG else 8
    for step in range(steps):
        process = start(*args.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        while not process.stderr.readline().endswith(" cardgames.cli\n"):
            assert process.poll() is None
        time.sleep(0.4 * step / steps)
        process.send_signal(signal.SIGINT)
        result = finish(process)
        assert "Traceback" not in result.stderr
        assert result.returncode in (0, 130, -signal.SIGINT)
    assert cli.json("status")["status"] == "playing"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_encoding_never_crashes(cli, encoding):
    cli("new draw 美咲 Bob --seed 42")
    assert (
        "?? draws the Jack" in run("draw", env=os.environ | {"PYTHONIOENCODING": encoding}).stdout
    )
    terminal = Terminal("draw", PYTHONIOENCODING=encoding)
    assert terminal.finish() == 0
    assert "Bob draws the Three of Diamonds.\n?? wins round 1" in terminal.screen()


def complete(words):
    env = {"_CARDGAMES_COMPLETE": "complete_bash", "COMP_WORDS": f"cardgames {words}"}
    result = run(env=os.environ | env | {"COMP_CWORD": str(words.count(" ") + 1)})
    assert result.stderr == ""
    return result.stdout.split()


def test_completion_offers_commands_cards_and_game_ids(cli, db):
    assert complete("status ") == []
    assert not db.exists()
    cli("new guess")
    cli("new draw")
    cli("--db other.db new draw")
    assert complete("hi") == ["hint", "history"]
    assert complete("guess q") == ["qc", "qd", "qh", "qs"]
    assert len(complete("guess ")) == 52
    assert complete("status ") == ["2", "1"]
    assert (complete("draw --game "), complete("review ")) == (["2"], ["1"])
    assert complete("new guess --rules f") == ["fair"]
    assert complete("--db other.db delete ") == ["1"]


@pytest.mark.parametrize("stream", [0, 1, 2])
def test_a_closed_stream_does_no_harm(cli, stream):
    cli("new guess --seed 42")
    cli.guesses("2C 3C")
    result = run("guess", "4C", preexec_fn=lambda: os.close(stream))
    assert (result.returncode, result.stderr, cli.json("status")["status"]) == (0, "", "lost")
