"""What only a real process shows: imports, signals, pipes, encodings and completion."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests import LONG, POSIX, needs_posix
from tests.bots import guess_game, random_games
from tests.processes import finish, run, start
from tests.terminal import PROGRAM, Terminal

MODULE = shlex.join([sys.executable, "-m", "cardgames"])


def imported(*args):
    """Every module loaded by the end of a command."""
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script = f"{report}; from cardgames.__main__ import main; main()"
    result = subprocess.run([sys.executable, "-c", script, *args], capture_output=True, text=True)
    assert result.stdout
    return set(result.stderr.splitlines()[-1].split())


@pytest.mark.parametrize("args", ["--version", "--help", "new draw --help", "rules"])
def test_help_and_version_never_import_sqlalchemy(args):
    modules = imported(*args.split())
    assert "typer" in modules
    assert "sqlalchemy" not in modules


def test_a_turn_does_not_import_alembic():
    assert "alembic" in imported("new", "guess")
    modules = imported("guess", "QH")
    assert "sqlalchemy" in modules
    assert "alembic" not in modules


def test_games_go_to_the_users_data_folder_by_default(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDGAMES_DB")
    assert run("new", "guess").returncode == 0
    assert [path.parent.name for path in (tmp_path / "home").rglob("cardgames.db")] == ["cardgames"]


@needs_posix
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
        for args in ("draw", "--help", "export", "status --json"):
            result = run(*args.split(), stdout=full)
            assert (result.returncode, result.stderr.count("\n")) == (1, 1)
            assert result.stderr.endswith("Any move made is saved.\n")
    assert len(cli.json("status")["drawn"]) == 1


@needs_posix
@pytest.mark.parametrize("args", ["draw", "play --game 1"])
def test_ctrl_c_at_any_moment_prints_no_traceback(cli, args):
    """The clock starts once Python has loaded the program: before that, Python has the say."""
    cli("new draw --players 4")
    steps = 100 if LONG else 3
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


@needs_posix
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"] if LONG else ["cp1252"])
def test_a_narrow_encoding_never_crashes(cli, encoding):
    cli("new draw 美咲 Bob --seed 42")
    assert (
        "?? draws the Jack" in run("draw", env=os.environ | {"PYTHONIOENCODING": encoding}).stdout
    )
    terminal = Terminal("draw", PYTHONIOENCODING=encoding)
    assert terminal.finish() == 0
    assert "Bob draws the Three of Diamonds.\n?? wins round 1" in terminal.screen()


@needs_posix
def test_completion_offers_commands_cards_and_game_ids(cli, db, monkeypatch):
    def complete(words):
        with monkeypatch.context() as patch:
            patch.setenv("_CARDGAMES_COMPLETE", "complete_bash")
            patch.setenv("COMP_WORDS", f"cardgames {words}")
            patch.setenv("COMP_CWORD", str(words.count(" ") + 1))
            return cli("").split()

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
    assert complete("--db other.db delete ") == complete("delete --db other.db ") == ["1"]
    assert complete("--db . status ") == complete("--db . player ") == []
    assert complete("guess Q")[0] == "QC"
    cli("player Ann")
    assert complete("player ") == complete("status --player ") == ["Ann"]
    cli("abandon 1 --yes")
    assert (complete("odds "), complete("hint "), complete("start ")[0]) == (["2"], [], "play")


@needs_posix
@pytest.mark.parametrize("stream", [0, 1, 2])
def test_a_closed_stream_does_no_harm(cli, stream):
    cli("new guess --seed 42")
    cli.guesses("2C 3C")
    result = run("guess", "4C", preexec_fn=lambda: os.close(stream))
    assert (result.returncode, result.stderr, cli.json("status")["status"]) == (0, "", "lost")


@pytest.mark.parametrize("columns", ["0", "1"])
def test_any_width_will_do(columns):
    for args in ("--help", "rules"):
        assert run(args, env=os.environ | {"COLUMNS": columns}).returncode == 0


def test_the_null_device_is_no_keyboard(cli):
    assert run("play", "draw", "Ann", "Bob", stdin=subprocess.DEVNULL).returncode == 0
    assert cli.json("status")["drawn"] == cli.json("status")["rounds"] == []


def test_pipes_carry_any_name_and_the_suit_symbols(cli, monkeypatch):
    if not POSIX:
        monkeypatch.delenv("PYTHONUTF8")
    result = run("play", input="\ufeffZoë 李雷\nguess\n\nQ♥\n")
    game = cli.json("status")
    assert (game["players"][0]["name"], game["moves"][0]["guess"]) == ("Zoë 李雷", "QH")
    assert "Zoë 李雷" in result.stdout


def test_the_module_plays_as_the_installed_command_does_and_names_itself(cli):
    def module(*args):
        command = [sys.executable, "-m", "cardgames", *args]
        return subprocess.run(command, capture_output=True, text=True)

    cli("new guess --seed 42")
    played, repeated = module("guess", "7S"), module("guess", "7S")
    assert (played.returncode, played.stderr) == (0, "")
    assert re.search(r"Next: python[\d.]* -m cardgames guess CARD\n", played.stdout)
    assert (repeated.returncode, repeated.stdout) == (1, "")
    assert "already tried" in repeated.stderr


@needs_posix
def test_a_command_that_is_off_the_path_is_named_as_it_was_run(cli, tmp_path):
    def printed(*args):
        env = os.environ | {"PATH": os.defpath}
        result = subprocess.run(
            ["my bin/cardgames", *args], env=env, capture_output=True, text=True
        )
        return result.stdout + result.stderr

    cli("new draw")
    (tmp_path / "my bin").symlink_to(os.path.dirname(PROGRAM[0]))  # noqa: PTH120
    assert "Next: 'my bin/cardgames' draw\n" in printed("status")
    assert "Try ''my bin/cardgames' status --help'" in printed("status", "a", "b")
    assert "'my bin/cardgames' new guess" in printed("--help")


@pytest.mark.parametrize("lines", [b"Zo\xeb\n2\n1\n", b"Ann\n2\n1\nQ\xffH\n"])
def test_bytes_that_are_not_text_end_a_piped_game_and_name_the_encoding(cli, lines):
    result = subprocess.run([*PROGRAM, "play"], input=lines, capture_output=True)
    assert (result.returncode, b"is not UTF-8 text" in result.stderr) == (1, True)
    assert [each["name"] for each in cli.json("player")["players"]] in ([], ["Ann"])
    assert '"moves": ["' not in cli("export")


@needs_posix
def test_an_interrupt_that_the_parent_ignores_stays_ignored():
    process = start("play", "draw", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
    assert process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert finish(process, "\n").returncode == 0


def test_windows_is_offered_no_completion():
    script = "import sys, typer, cardgames.cli.commands.new; sys.platform = 'win32'; "
    script += "from cardgames.cli.app import app; app(['--help'])"
    shown = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert ("--version" in shown, "completion" in shown) == (True, False)


@pytest.mark.parametrize(
    ("shell", "setup"),
    [
        (["bash", "--norc"], f"{MODULE} --install-completion && . ~/.bashrc"),
        (
            ["zsh", "-f"],
            'autoload -Uz compinit; compinit -u; eval "$(cardgames --show-completion)"',
        ),
    ],
    ids=["bash", "zsh"],
)
def test_tab_offers_only_names_that_a_shell_leaves_alone(cli, shell, setup):
    odd = ["x\\$(touch ran)", "O'Brien", "Player 1", "R&D", "-a", "a:b"]
    cli.load(*(guess_game(name=name, uid=name) for name in [*odd, "Zoë-Jo"]))
    if not shutil.which(shell[0]):
        pytest.skip(f"needs {shell[0]}")
    terminal = Terminal(*shell[1:], program=shell[:1], LC_ALL="C.UTF-8")
    terminal.type(f"{setup}; echo ready$?")
    terminal.wait("ready0")
    terminal.type("cardgames stats --player \t; exit")
    assert terminal.finish() == 0
    assert "Zoë-Jo: guess, classic" in terminal.output
    assert "ran" not in os.listdir()


def test_an_unexpected_error_is_named_but_not_shown(cli):
    script = "from cardgames.cli import app; app.run = lambda args: {}['a seed']; "
    script += "from cardgames.__main__ import main; main()"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "cardgames met an unexpected KeyError. "
        "To see it in full for a bug report, run the command again with PYTHONDEVMODE=1.\n",
    )
