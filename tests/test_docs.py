"""The docs against the program."""

import re
import shutil

from typer.main import get_command

from cardgames.cli.app import MODULES, app
from cardgames.store.models import Base
from tests import ROOT
from tests.bots import WORKED_GAME


def page(name):
    return (ROOT / name).read_text("utf-8")


def test_every_command_and_option_is_documented():
    root, reference = get_command(app), page("docs/commands.md")
    commands = [root.get_command(None, name) for name in MODULES]
    commands += [sub for group in commands for sub in getattr(group, "commands", {}).values()]
    options = {name for each in [root, *commands] for p in each.params for name in p.opts}
    assert all(f"`{name}" in reference for name in MODULES)
    assert set(re.findall(r"--[a-z][-a-z]+", reference)) - {"--help"} == {
        name for name in options if name.startswith("--")
    }


def test_every_table_and_column_is_documented():
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", page("docs/database.md"), re.MULTILINE))
    for name, table in Base.metadata.tables.items():
        assert all(f"`{column.name}`" in rows[name] for column in table.columns), name


def test_the_queries_give_the_right_answers(cli, sql):
    cli("new guess --player Ann --seed 42")
    cli.guesses(WORKED_GAME)
    cli("play draw Ann Bob --seed 42", input="\n" * 38)
    levels, means, openings, titles = map(
        sql, re.findall(r"```sql\n(.*?)```", page("docs/database.md"), re.DOTALL)
    )
    assert levels == [(1, "Ann", 1, 333), (1, "Ann", 2, 833), (1, "Ann", 3, 933)]
    assert means == [("classic", 1, 333, 1), ("classic", 2, 833, 1), ("classic", 3, 933, 1)]
    assert openings == [("7S", 1)]
    assert titles == [("Bob", 1, 1), ("Ann", 1, 0)]


def test_the_readmes_tour_of_the_samples(cli, tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    lines = re.findall(r"^cardgames (--db samples\.db .*)", page("README.md"), re.MULTILINE)
    imported, history, stats, review = map(cli, lines)
    assert "10 added" in imported
    assert "Zoë" in history
    assert "Best scores, fair" in stats
    assert "Skill" in review
