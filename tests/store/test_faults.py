"""A database that cannot be used gets one sentence, and keeps its bytes."""

import ctypes
import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from cardgames.formats.backup import to_line
from cardgames.store import database, transfer
from tests import LONG, ROOT, needs_posix
from tests.bots import random_games
from tests.processes import run
from tests.terminal import PROGRAM


def assert_one_sentence(error, path, *causes):
    assert error.startswith(f"The database {path} ")
    assert any(cause in error for cause in causes)
    assert error.count("\n") == 1


SPOILERS = {
    "text": (lambda db, sql: db.write_text("shopping list\n" * 500), "not a cardgames database"),
    "one byte": (lambda db, sql: db.write_text("\n"), "not a cardgames database"),
    "half": (lambda db, sql: os.truncate(db, db.stat().st_size // 2), "cut short"),
    "last bytes": (lambda db, sql: os.truncate(db, db.stat().st_size - 10), "cut short"),
    "header only": (lambda db, sql: os.truncate(db, 100), "cut short"),
    "foreign": (lambda db, sql: (db.unlink(), sql("CREATE TABLE games (x)")), "another program"),
    "foreign, same tables": (lambda db, sql: sql("PRAGMA application_id = 0"), "another program"),
    "newer": (lambda db, sql: sql("UPDATE alembic_version SET version_num = '0004'"), "newer"),
    "folder": (lambda db, sql: (db.unlink(), db.mkdir()), "is a folder"),
}


@pytest.mark.parametrize("command", ["history", "new guess"])
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_file_that_is_not_ours_to_use(cli, db, sql, spoiler, command):
    spoil, cause = SPOILERS[spoiler]
    cli("new draw")
    spoil(db, sql)
    assert_one_sentence(cli.refused(command), db, cause)


@needs_posix
def test_a_path_through_a_file(cli, tmp_path):
    (tmp_path / "file").touch()
    assert_one_sentence(cli.refused("--db file/x.db status"), tmp_path / "file/x.db", "its folder")


def test_a_lock_held_too_long(cli, db, monkeypatch):
    cli("new draw")
    before = db.read_bytes()
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(db)) as other:
        other.execute("BEGIN IMMEDIATE")
        result = cli.invoke("draw")
        assert cli.json("status")["drawn"] == []
        assert json.loads(cli.invoke("draw --json").stdout)["error"] == "locked"
    assert (result.exit_code, db.read_bytes()) == (1, before)
    assert result.stderr == (
        f"The database {db} is locked by another program; "
        "let that finish or close it, then try again.\n"
    )


def obey_permissions():
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@needs_posix
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_read_only_refuses_moves_and_still_reads(cli, db, locked):
    cli("new guess --seed 42")
    cli.guesses("2C 3C 4C")
    cli("new draw")
    before = db.read_bytes()
    (db if locked == "file" else db.parent).chmod(0o555)
    try:
        result = run("draw", preexec_fn=obey_permissions)
        readers = ["status", "history", "stats", "odds", "review", "export"]
        for command in readers if LONG else ["stats", "export"]:
            assert run(command, preexec_fn=obey_permissions).returncode == 0, command
    finally:
        db.parent.chmod(0o755)
    assert (result.returncode, result.stdout, db.read_bytes()) == (1, "", before)
    assert_one_sentence(result.stderr, db, "read-only")


def no_room():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


@needs_posix
def test_a_write_that_fails(cli, db):
    cli("new draw")
    before = db.read_bytes()
    result = run("draw", preexec_fn=no_room)
    assert (result.returncode, result.stdout, db.read_bytes()) == (1, "", before)
    assert_one_sentence(result.stderr, db, "free space", "disk is full")


@needs_posix
def test_an_export_that_fails_leaves_no_file(cli, tmp_path):
    for _ in range(6):
        cli("new draw")
    result = run("export", "backup.jsonl", preexec_fn=no_room)
    assert (result.returncode, [path.name for path in tmp_path.iterdir()]) == (1, ["games.db"])
    assert "backup.jsonl could not be written" in result.stderr


@needs_posix
def test_a_disk_that_is_really_full(cli, db, tmp_path):
    (tmp_path / "disk").mkdir()
    private = ["unshare", "-rm", "sh", "-c"]
    mount = "mount -t tmpfs -o size=256k tmpfs disk"
    if not shutil.which("unshare") or subprocess.run([*private, mount]).returncode:
        pytest.skip("this system does not let a test mount a small disk")
    cli("new draw")
    script = f"""{mount}; cp games.db disk; cat /dev/zero > disk/filler 2> /dev/null
        "$@" --db disk/games.db draw; echo $?; cmp games.db disk/games.db"""
    result = subprocess.run([*private, script, "sh", *PROGRAM], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "1\n")
    assert_one_sentence(result.stderr, tmp_path / "disk/games.db", "disk is full")


@needs_posix
@pytest.mark.parametrize("name", ["what?.db", "100%20.db", ":memory:", "new/folder s/é.db"])
def test_an_odd_path_is_that_very_file(cli, tmp_path, name):
    cli(["--db", name, "new", "draw"])
    assert (tmp_path / name).is_file()
    assert "draws" in cli(["--db", name, "draw"])


def test_an_import_behind_an_open_reader_waits_once_and_writes_nothing(cli, db, monkeypatch):
    cli.load(*random_games(5))
    backup, before = "".join(map(to_line, random_games(600, seed=1))), db.read_bytes()
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    # Any write that got under way behind the reader would wait again at every page it spilled.
    monkeypatch.setattr(transfer, "write_games", lambda *_: pytest.fail("it began to write"))
    with closing(sqlite3.connect(db)) as other:
        half_read = other.execute("SELECT * FROM games")
        half_read.fetchone()
        result = cli.invoke("import -", input=backup)
    assert (result.exit_code, db.read_bytes()) == (1, before)
    assert "locked by another program" in result.stderr


@pytest.mark.parametrize(
    "line",
    [
        *("status", "history", "stats", "export", "export b.jsonl", "review", "odds", "player"),
        *("daily yesterday", "play", "guess QH", "draw", "hint", "abandon -y", "delete 1 -y"),
        *("player --clear", "player --rename A B", "import -", "new guess --player ''"),
    ],
)
def test_only_starting_something_makes_a_database(cli, line):
    assert cli.invoke(f"--db new/typo.db {line}", input="").exit_code in (0, 1)
    assert os.listdir() == []


def test_reading_leaves_an_empty_file_empty(cli, db):
    db.touch()
    assert (cli.json("history"), db.read_bytes()) == ([], b"")


@needs_posix
def test_a_read_only_file_of_an_older_format_still_reads(db):
    shutil.copyfile(ROOT / "data/format-1.db", db)
    db.parent.chmod(0o555)
    try:
        export = run("export", preexec_fn=obey_permissions)
        draw = run("draw", preexec_fn=obey_permissions)
    finally:
        db.parent.chmod(0o755)
    assert (export.returncode, len(export.stdout.splitlines()), draw.returncode) == (0, 9, 1)
    assert db.read_bytes() == (ROOT / "data/format-1.db").read_bytes()


def test_an_sqlite_that_is_too_old_is_named(cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 28, 0))
    assert "needs SQLite 3.30 or later" in cli.refused("stats")
