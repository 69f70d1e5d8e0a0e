import json
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, inspect

from cardgames.store import database, upgrade
from cardgames.store.database import Database
from cardgames.store.models import Base
from tests import ROOT
from tests.conftest import query

FROZEN = ROOT / "data"
TABLES = ("players", "moves", "scores")
REBUILD = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"

def upgrade():
    keep = {"sqlite_autoincrement": True}
    with op.batch_alter_table("games", recreate="always", table_kwargs=keep) as batch:
        batch.add_column(sa.Column("note", sa.String))
"""


def test_the_head_constant_is_the_newest_migration():
    assert ScriptDirectory(upgrade.MIGRATIONS).get_heads() == [database.HEAD]


def test_the_migration_matches_the_models(db):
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
    with Database(db).reading() as migrated, engine.connect() as modelled:
        assert compare_metadata(MigrationContext.configure(migrated), Base.metadata) == []
        assert shape(migrated) == shape(modelled)
    engine.dispose()


@pytest.fixture(params=["database", "backup"])
def format_1(request, cli, db):
    if request.param == "database":
        shutil.copyfile(FROZEN / "format-1.db", db)
    else:
        cli(["import", str(FROZEN / "format-1.jsonl")])


def test_format_1_keeps_its_history(cli, format_1):
    frozen = json.loads((FROZEN / "format-1.history.json").read_text("utf-8"))
    states = {(game["kind"], game["status"]) for game in frozen}
    assert len(states) == 7  # a draw game cannot be lost
    assert len(cli.json("history --all")) == len(frozen)
    for game in frozen:
        assert cli.json(f"history {game['id']}").items() >= game.items()


def test_format_1_games_play_on_to_their_end(cli, format_1):
    unfinished = cli.json("history --status playing")
    assert {game["kind"] for game in unfinished} == {"guess", "draw"}
    for game in unfinished:
        while game["status"] == "playing":
            which = f"--game {game['id']}"
            move = (
                "draw" if game["kind"] == "draw" else f"guess {cli.json(f'hint {which}')['guess']}"
            )
            game = cli.json(f"{move} {which}")
    assert cli.json("history --status playing") == []


@pytest.fixture
def later_release(db, tmp_path, monkeypatch):
    """A format 1 database, and a program with a second migration whose file is returned."""
    shutil.copyfile(FROZEN / "format-1.db", db)
    scripts = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "100% migrations")
    monkeypatch.setattr(upgrade, "MIGRATIONS", scripts)
    monkeypatch.setattr(database, "HEAD", "0002")
    return scripts / "versions" / "0002_rebuild.py"


def test_a_later_migration_keeps_a_copy_and_every_child_row(cli, db, sql, later_release):
    later_release.write_text(REBUILD)
    rows = [sql(f"SELECT * FROM {table}") for table in TABLES]
    cli("history")
    assert sql("SELECT DISTINCT note, version_num FROM games, alembic_version") == [(None, "0002")]
    assert all(rows)
    assert [sql(f"SELECT * FROM {table}") for table in TABLES] == rows
    cli("history")
    [copy] = db.parent.glob("games.db.format-0001.*.bak")
    assert query(copy, "SELECT * FROM alembic_version") == [("0001",)]
    assert [query(copy, f"SELECT * FROM {table}") for table in TABLES] == rows


@pytest.mark.parametrize("blunder", ["DELETE FROM games", "SELECT nonsense"])
def test_a_migration_that_goes_wrong_changes_nothing(cli, later_release, blunder):
    later_release.write_text(f"{REBUILD}    op.execute({blunder!r})\n")
    assert "games.db" in cli.refused("history")
