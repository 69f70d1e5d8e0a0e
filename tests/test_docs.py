"""The docs against the program."""

import re
import shutil

from cardgames import errors
from cardgames.store.models import Base
from tests import POSIX, ROOT
from tests.bots import WORKED_GAME
from tests.commands import COMMANDS, OPTIONS


def page(name):
    return (ROOT / name).read_text("utf-8")


def test_every_command_and_option_is_documented():
    reference = page("docs/commands.md")
    assert all(f"`{name}" in reference for name in COMMANDS)
    documented = set(re.findall(r"--[a-z][-a-z]+", reference)) - {"--help"}
    declared = {name for option in OPTIONS for name in option.opts if name != "-y"}
    assert documented - declared == (
        set() if POSIX else {"--install-completion", "--show-completion"}
    )
    assert declared <= documented


def test_every_error_code_is_documented():
    codes = {each.code for each in vars(errors).values() if hasattr(each, "code")}
    listed = page("docs/scripting.md").partition("## Errors")[2]
    assert set(re.findall(r"^\| `([-a-z]+)` \|", listed, re.MULTILINE)) == codes


def test_every_link_leads_to_a_page_and_a_heading():
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
            text = (path.parent / file if file else path).read_text("utf-8")
            headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in slugs, (path.name, anchor)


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
    assert "Best scores" in stats
    assert "Par is" in review
