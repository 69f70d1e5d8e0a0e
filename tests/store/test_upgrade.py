import json
import os
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, inspect

from cardgames.store import database, upgrade
from cardgames.store.models import Base
from tests import ROOT, needs_posix
from tests.conftest import query

FROZEN = ROOT / "data"
TABLES = ("players", "moves", "scores")
REBUILD = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "0004", "0003"

def upgrade():
    keep = {"sqlite_autoincrement": True}
    with op.batch_alter_table("games", recreate="always", table_kwargs=keep) as batch:
        batch.add_column(sa.Column("note", sa.String))
"""


def test_the_head_constant_is_the_newest_migration():
    assert ScriptDirectory(upgrade.MIGRATIONS).get_heads() == [database.HEAD]


def test_the_migration_matches_the_models(db, database_at):
    def shape(connection):
        tables = inspect(connection)
        return [
            (
                tables.get_pk_constraint(name),
                tables.get_foreign_keys(name),
                tables.get_table_options(name),
            )
            for name in Base.metadata.tables
        ]

    engine = create_engine("sqlite://")
    Base.metadata.create_all(engine)
    with database_at(db).writing(create=True) as migrated, engine.connect() as modelled:
        assert compare_metadata(MigrationContext.configure(migrated), Base.metadata) == []
        assert shape(migrated) == shape(modelled)
    engine.dispose()


@pytest.fixture(params=["1.db", "1.jsonl", "2.db", "3.db"])
def frozen(request, cli, db):
    """A released format is loaded, and the games that it should hold are returned."""
    path = FROZEN / f"format-{request.param}"
    if path.suffix == ".db":
        shutil.copyfile(path, db)
    else:
        cli(["import", str(path)])
    return json.loads(path.with_suffix(".history.json").read_text("utf-8"))


def test_a_released_format_keeps_its_history(cli, frozen):
    states = {(game["kind"], game["status"]) for game in frozen}
    assert len(states) == 7  # a draw game cannot be lost
    assert len(cli.json("history --all")) == len(frozen)
    for game in frozen:
        assert cli.json(f"history {game['id']}").items() >= game.items()


def test_its_games_play_on_to_their_end(cli, frozen):
    unfinished = cli.json("history --status playing")
    assert {game["kind"] for game in unfinished} == {"guess", "draw"}
    for game in unfinished:
        which = f"--game {game['id']}"
        while game["kind"] == "guess" and game["status"] == "playing":
            game = cli.json(f"guess {cli.json(f'hint {which}')['guess']} {which}")
        if game["kind"] == "draw":
            cli(f"play {which}", input="\n" * 400)
    assert cli.json("history --status playing") == []


@pytest.fixture
def later_release(db, tmp_path, monkeypatch):
    """A format 1 database, and a program with one more migration whose file is returned."""
    shutil.copyfile(FROZEN / "format-1.db", db)
    scripts = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "100% migrations")
    monkeypatch.setattr(upgrade, "MIGRATIONS", scripts)
    monkeypatch.setattr(database, "HEAD", "0004")
    return scripts / "versions" / "0004_rebuild.py"


def test_a_later_migration_keeps_a_copy_and_every_child_row(cli, db, sql, later_release):
    later_release.write_text(REBUILD)
    rows = [sql(f"SELECT * FROM {table}") for table in TABLES]
    cli("history")
    assert sql("SELECT DISTINCT note, version_num FROM games, alembic_version") == [(None, "0004")]
    assert all(rows)
    assert [sql(f"SELECT * FROM {table}") for table in TABLES] == rows
    cli("history")
    [copy] = db.parent.glob("games.db.format-0001.*.bak")
    assert query(copy, "SELECT * FROM alembic_version") == [("0001",)]
    assert [query(copy, f"SELECT * FROM {table}") for table in TABLES] == rows


def test_a_migration_that_goes_wrong_changes_nothing(cli, later_release):
    later_release.write_text(f"{REBUILD}    op.execute('SELECT nonsense')\n")
    assert "games.db" in cli.refused("history")


@pytest.fixture
def format_1(db):
    shutil.copyfile(FROZEN / "format-1.db", db)


def test_the_upgrade_keeps_every_value_and_what_the_documented_queries_say(cli, sql, format_1):
    queries = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/database.md").read_text("utf-8"), re.S)
    old_columns = ", ".join(column[1] for column in sql("PRAGMA table_info(games)"))
    queries += [f"SELECT {old_columns} FROM games", "SELECT * FROM sqlite_sequence"]
    queries += [f"SELECT * FROM {table}" for table in TABLES]
    before, latest = list(map(sql, queries)), dict(sql("SELECT * FROM latest"))
    assert f"Game {latest['any']}, the last one played, was deleted" in cli.invoke("status").stderr
    assert sql("SELECT * FROM alembic_version") == [(database.HEAD,)]
    assert list(map(sql, queries)) == before
    assert dict(sql("SELECT kind, game_id FROM latest WHERE name_key = ''")) == latest
    assert cli.json("status --player Bob")["id"] == 9


def test_the_upgrade_joins_turkish_spellings_and_a_table_of_both_opens(cli, sql, format_1):
    for seat, name, old_key in ((1, "İpek", "i\u0307pek"), (2, "ipek", "ipek")):
        where = f"WHERE game_id IN (1, 9) AND seat = {seat}"
        sql(f"UPDATE players SET name = ?, name_key = ? {where}", name, old_key)
    assert [game["id"] for game in cli.json("history --player IPEK")] == [9, 1]
    cli("draw --game 9")
    assert cli.copy("games.db", "other.db")["added"] == 9


def test_rows_left_behind_by_a_game_deleted_by_hand_do_not_block_the_upgrade(cli, sql, format_1):
    sql("DELETE FROM games WHERE id = 9")
    assert cli.json("new guess")["id"] == 11


def test_format_2_remembers_its_player(cli, db):
    shutil.copyfile(FROZEN / "format-2.db", db)
    assert cli.json("player")["current"] == "Zoë"
    assert cli.json("status")["players"][0]["name"] == "Zoë"


@needs_posix
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_the_copy_is_as_private_as_the_original(cli, db, format_1, mode):
    db.chmod(mode)
    cli("history")
    [copy] = db.parent.glob("*.bak")
    assert copy.stat().st_mode & 0o777 == mode


@pytest.mark.parametrize("line", ["status 9", "draw 9"])
def test_an_upgrade_behind_a_reader_gives_up_once_and_the_next_command_makes_it(
    cli, db, sql, format_1, monkeypatch, line
):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(db)) as other:
        half_read = other.execute("SELECT * FROM games")
        half_read.fetchone()
        result = cli.invoke(line)
        half_read.close()
    assert (result.exit_code, "locked by another program" in result.stderr) == (1, True)
    assert (os.listdir(), sql("SELECT * FROM alembic_version")) == (["games.db"], [("0001",)])
    cli(line)
    assert sql("SELECT * FROM alembic_version") == [(database.HEAD,)]
    assert len(list(db.parent.glob("*.bak"))) == 1


def test_an_upgrade_that_fails_is_tried_once_a_command_and_leaves_no_copy(
    cli, format_1, monkeypatch
):
    def on_a_full_disk(connection, revision, migrate=upgrade.migrate):
        if connection.engine.url.database != ":memory:":
            tries.append(revision)
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        migrate(connection, revision)

    tries = []
    monkeypatch.setattr(upgrade, "migrate", on_a_full_disk)
    assert "Bob" in cli("status 9")
    assert (len(tries), os.listdir()) == (1, ["games.db"])
    assert "disk is full" in cli.refused("draw 9")
    assert os.listdir() == ["games.db"]


def test_format_3_remembers_who_ran_a_table_and_which_game_came_later(cli, db):
    shutil.copyfile(FROZEN / "format-3.db", db)
    assert cli.json("status --player Sam")["players"][0]["name"] == "Cy"
    cli("player --rename Anne Di")
    assert cli.json("status --player Di")["moves"][0]["guess"] == "7S"
