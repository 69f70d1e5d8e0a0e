"""A database that cannot be used gets one sentence, and keeps its bytes."""

import ctypes
import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from cardgames.store import database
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
    "newer": (lambda db, sql: sql("UPDATE alembic_version SET version_num = '0002'"), "newer"),
    "folder": (lambda db, sql: (db.unlink(), db.mkdir()), "is a folder"),
}


@pytest.mark.parametrize("command", ["history", "new guess"])
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_file_that_is_not_ours_to_use(cli, db, sql, spoiler, command):
    spoil, cause = SPOILERS[spoiler]
    cli("new draw")
    spoil(db, sql)
    assert_one_sentence(cli.refused(command), db, cause)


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
    assert (result.exit_code, db.read_bytes()) == (1, before)
    assert_one_sentence(result.stderr, db, "locked by another program")


def obey_permissions():
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_read_only_refuses_moves_and_still_reads(cli, db, locked):
    cli("new guess --seed 42")
    cli.guesses("2C 3C 4C")
    cli("new draw")
    before = db.read_bytes()
    (db if locked == "file" else db.parent).chmod(0o555)
    try:
        result = run("draw", preexec_fn=obey_permissions)
        for command in ("status", "history", "stats", "odds", "review", "export"):
            assert run(command, preexec_fn=obey_permissions).returncode == 0, command
    finally:
        db.parent.chmod(0o755)
    assert (result.returncode, result.stdout, db.read_bytes()) == (1, "", before)
    assert_one_sentence(result.stderr, db, "read-only")


def no_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


def test_a_write_that_fails(cli, db):
    cli("new draw")
    before = db.read_bytes()
    result = run("draw", preexec_fn=no_room)
    assert (result.returncode, result.stdout, db.read_bytes()) == (1, "", before)
    assert_one_sentence(result.stderr, db, "free space", "disk is full")


def test_an_export_that_fails_leaves_no_file(cli, tmp_path):
    for _ in range(6):
        cli("new draw")
    result = run("export", "backup.jsonl", preexec_fn=no_room)
    assert (result.returncode, [path.name for path in tmp_path.iterdir()]) == (1, ["games.db"])
    assert "backup.jsonl could not be written" in result.stderr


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


@pytest.mark.parametrize("name", ["what?.db", "100%20.db", ":memory:", "new folder/é.db"])
def test_an_odd_path_is_that_very_file(cli, tmp_path, name):
    cli(["--db", name, "new", "draw"])
    assert (tmp_path / name).is_file()
    assert "draws" in cli(["--db", name, "draw"])
