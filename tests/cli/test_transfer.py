import os
import signal
import stat

import pytest

from cardgames.formats.backup import to_line
from cardgames.store import transfer
from tests import needs_posix
from tests.bots import draw_game, guess_game, random_games
from tests.processes import finish, run, start
from tests.terminal import Terminal


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(transfer, "BATCH", 7)


def test_export_import_export_gives_the_same_bytes(cli, tmp_path):
    cli.load(*random_games(30), guess_game(moves="7S"), guess_game(moves="8S"))
    for command in ("new guess --daily", "hint", "new guess --daily --rules strict", "abandon -y"):
        cli(command)
    cli("new draw Zoë --computers 2 --seed 5")
    cli("draw")
    assert cli("export one.jsonl") == "Exported 35 games to one.jsonl.\n"
    cli("--db other.db import one.jsonl")
    cli("--db other.db export two.jsonl")
    assert (tmp_path / "one.jsonl").read_bytes() == (tmp_path / "two.jsonl").read_bytes()
    for command in ("history --all", "stats", "status 35"):
        assert cli.json(f"--db other.db {command}") == cli.json(command)
    assert cli.json("import one.jsonl") == {
        "added": 0,
        "extended": 0,
        "diverged": 0,
        "known": 35,
        "mended": 0,
    }


def test_a_bad_line_imports_nothing(cli):
    cli("new guess")
    lines = [*map(to_line, random_games(20)), "\n", to_line(draw_game(draws=1)).replace("JH", "QH")]
    assert "Line 22: Move 1 is not legal" in cli.refused("import -", input="".join(lines))


def test_import_says_what_a_wrong_file_is(cli):
    cli("new guess")
    cli("export games.csv")
    assert "CSV" in cli.refused("import games.csv")
    assert "is a database" in cli.refused("import games.db")
    assert "missing.jsonl could not be read" in cli.refused("import missing.jsonl")
    assert "no games" in cli("import -", input="\n")


@needs_posix
def test_export_replaces_a_file_only_when_told_and_the_database_never(cli, db, tmp_path):
    cli("new guess")
    (tmp_path / "old").write_text("precious")
    (tmp_path / "link").symlink_to(db)
    assert "--force" in cli.refused("export old")
    assert (tmp_path / "old").read_text() == "precious"
    for name in ("games.db", "link", "games.db-journal"):
        assert "the database itself" in cli.refused(f"export {name} --force")
    assert "CSV" in cli.refused("export games.xlsx")
    assert "folder" in cli.refused("export . --force")
    assert "could not be written" in cli.refused("export nowhere/backup")
    cli("export old --force")
    assert (tmp_path / "old").read_text() == cli("export")


def test_export_piped_into_import_on_one_database_does_not_deadlock(cli):
    cli.load(*random_games(600))
    with start("export") as export:
        assert "600 already here" in finish(start("import", "-", stdin=export.stdout)).stdout


def test_a_long_run_shows_progress_and_ctrl_c_leaves_no_file(cli, tmp_path):
    games = (draw_game(seed, draws=1, uid=str(seed)) for seed in range(4000))
    (tmp_path / "backup").write_text("".join(map(to_line, games)))
    importing = Terminal("import", "backup")
    importing.wait("100%")
    assert (importing.finish(), importing.output.count("%")) == (0, 40)
    exporting = Terminal("export", "copy")
    exporting.wait("%")
    exporting.child.sendintr()
    assert exporting.finish() == 130
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "games.db"]


def test_a_backup_is_not_replaced_by_one_that_lacks_a_damaged_game(cli, sql, tmp_path):
    cli.load(guess_game(moves="7S"), draw_game(uid="sound"))
    cli("export backup")
    good = (tmp_path / "backup").read_bytes()
    sql("UPDATE moves SET card = 'XX'")
    assert "only good copy of damaged game 1" in cli.refused("export backup --force")
    assert (tmp_path / "backup").read_bytes() == good
    assert cli.invoke("export rest").exit_code == 1
    assert (tmp_path / "rest").read_text() == to_line(draw_game(uid="sound"))
    assert "1 already here, 1 mended" in cli("import backup")
    assert cli("export").encode() == good


@needs_posix
def test_a_replaced_backup_stays_private(cli, tmp_path):
    cli("new guess")
    (tmp_path / "backup").touch(0o600)
    cli("export backup --force")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


def test_a_file_that_appears_during_an_export_is_kept(cli, tmp_path, monkeypatch):
    def slow(database):
        (tmp_path / "backup").write_text("precious")
        yield 1, guess_game()

    cli("new guess")
    monkeypatch.setattr(transfer, "every_game", slow)
    assert "already exists" in cli.refused("export backup")
    assert (tmp_path / "backup").read_text() == "precious"


@pytest.mark.parametrize("database", ["typo.db", "emptied.db"])
def test_an_export_of_no_games_replaces_nothing(cli, tmp_path, database):
    cli("--db emptied.db new guess")
    cli("--db emptied.db delete 1 --yes")
    (tmp_path / "good").write_text("precious")
    assert "There are no games in" in cli.refused(f"--db {database} export good --force")
    assert (tmp_path / "good").read_text() == "precious"
    assert sorted(os.listdir()) == ["emptied.db", "good"]


@needs_posix
def test_the_database_is_known_through_a_link_and_back_out_of_it(cli, tmp_path):
    (tmp_path / "deep/er").mkdir(parents=True)
    (tmp_path / "link").symlink_to("deep/er")
    cli("--db link/../g.db new guess")
    assert not (tmp_path / "g.db").exists()
    assert "the database itself" in cli.refused("--db link/../g.db export deep/g.db --force")
    cli("--db link/../g.db export g.db --force")
    assert cli.json("--db link/../g.db status")["id"] == 1


@needs_posix
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_file_that_the_shell_has_opened_is_not_replaced(cli, tmp_path, stream):
    cli("new guess")
    (tmp_path / "log").write_text("precious\n")
    with (tmp_path / "log").open("a") as log:
        assert run("export", f"/dev/{stream}", "--force", **{stream: log}).returncode == 1
    assert (tmp_path / "log").read_text().startswith("precious\n")


@needs_posix
def test_the_file_is_synced_and_then_its_folder(cli, tmp_path, monkeypatch):
    cli("new guess")
    synced = []

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), (tmp_path / "b").exists()))

    monkeypatch.setattr(os, "fsync", note)
    cli("export b")
    assert synced == [(False, False), (True, True)]


@pytest.mark.parametrize("number", [signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGINT)])
def test_an_interrupted_export_leaves_no_part_file(cli, monkeypatch, number):
    def interrupted(database):
        yield 1, guess_game()
        signal.raise_signal(number)

    cli("new guess")
    monkeypatch.setattr(transfer, "every_game", interrupted)
    if signal.getsignal(number) is signal.SIG_IGN:
        pytest.skip("the tests were started with this signal ignored")
    assert cli.invoke("export backup").exit_code == 128 + number
    assert os.listdir() == ["games.db"]


def test_a_backup_survives_a_console_code_page_and_powershells_utf_16(cli, tmp_path):
    cli("new guess --player Zoë")
    printed = cli.invoke("export").stdout_bytes.decode("cp437").replace("\n", "\r\n")
    (tmp_path / "backup").write_bytes(printed.encode("utf-16"))
    assert "1 already here" in cli("import backup")
    cli("--db other.db import backup")
    assert cli.json("--db other.db status")["players"][0]["name"] == "Zoë"


@pytest.mark.parametrize("brackets", ["[]", ('{"a":', "}")], ids=["lists", "objects"])
def test_an_extra_key_may_be_nested_up_to_a_stated_limit(cli, brackets):
    def nested(depth):
        extra = brackets[0] * (depth - 1) + "1" + brackets[1] * (depth - 1)
        return to_line(guess_game()).replace("{", f'{{"extra": {extra}, ', 1)

    for depth in (101, 700, 15_000):
        assert "limit of 100 levels" in cli.refused("import -", input=nested(depth))
    assert "1 added" in cli("import -", input=nested(100))


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    cli("new guess")
    cli("export ~/x.jsonl")
    assert "1 added" in cli("--db ~/x.db import ~/x.jsonl")
    assert sorted(os.listdir("home")) == ["x.db", "x.jsonl"]
