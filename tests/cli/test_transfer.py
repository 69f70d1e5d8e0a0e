import csv
import io

import pytest

from cardgames.formats.backup import to_line
from cardgames.games.deck import Deal
from cardgames.store import transfer
from tests.bots import WORKED_GAME, draw_game, guess_game, random_games
from tests.processes import finish, start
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
    assert cli.json("import one.jsonl") == {"added": 0, "extended": 0, "diverged": 0, "known": 35}


def test_a_bad_line_imports_nothing(cli):
    cli("new guess")
    lines = [*map(to_line, random_games(20)), "\n", to_line(draw_game(draws=1)).replace("JH", "QH")]
    assert "Line 22: Move 1 is not legal" in cli.refused("import -", input="".join(lines))


def test_a_longer_copy_extends_and_a_shorter_one_changes_nothing(cli):
    cli.load(guess_game(moves="7S")._replace(hinted=True))
    assert "1 brought up to date" in cli.load(guess_game(moves=WORKED_GAME))
    assert "1 already here" in cli.load(guess_game(moves="7S 6H"))
    [game] = cli.json("history")
    assert (game["status"], game["players"][0]["points"], game["practice"]) == ("lost", 2099, True)
    assert [level["points"] for level in cli.json("history 1")["levels"]] == [333, 833, 933]


@pytest.mark.parametrize(
    "other", [guess_game(moves="7S 5S"), guess_game(moves="7S").abandon(), guess_game(43)]
)
def test_copies_that_diverged_are_both_kept_once(cli, other):
    cli.load(guess_game(moves="7S 6H"))
    assert "1 kept beside a copy that differs" in cli.load(other)
    assert "2 already here" in cli.load(other, guess_game(moves="7S 6H"))
    assert [move["guess"] for move in cli.json("status 1")["moves"]] == ["7S", "6H"]


def test_copies_within_one_file_merge_too(cli):
    cli.load(*(draw_game(draws=draws) for draws in (1, 5, 3, 9)))
    assert (len(cli.json("history")), cli.json("status 1")["round"]) == (1, 5)


def test_one_uid_for_very_many_games_is_refused(cli):
    lines = "".join(to_line(guess_game(seed)) for seed in range(101))
    assert "Line 101" in cli.refused("import -", input=lines)


def test_import_does_not_change_where_the_next_move_goes(cli):
    cli.load(draw_game())
    assert "Still unfinished: game 1." in cli.refused("draw")
    cli("new draw")
    cli.load(draw_game(draws=3), draw_game(uid="another"))
    assert cli.json("status")["id"] == cli.json("draw")["id"] == 2


def test_a_game_imported_on_a_computers_turn_plays_on(cli):
    cli.load(draw_game(seats=3, computers=2).play(draw_game(draws=1).cards[0]))
    assert cli.json("draw --game 1")["turn"] == "Ann"


def test_import_says_what_a_wrong_file_is(cli):
    cli("new guess")
    cli("export games.csv")
    assert "CSV" in cli.refused("import games.csv")
    assert "is a database" in cli.refused("import games.db")
    assert "missing.jsonl could not be read" in cli.refused("import missing.jsonl")
    assert "no games" in cli("import -", input="\n")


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


def test_csv_is_safe_to_open(cli):
    cli("new guess --seed 42 --player Zoë")
    cli.guesses(WORKED_GAME)
    cli(["new", "draw", "--seed", "42", "--", "=1+1", "-a", 'O\'B, "Jo"', "007"])
    data = cli.invoke("export --format csv").stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["player"], row["stage"], row["points"], row["seed"]) for row in rows] == [
        ("Zoë", "1", "333", "42"),
        ("Zoë", "2", "833", "42"),
        ("Zoë", "3", "933", "42"),
        *((name, "1", "0", "") for name in ("'=1+1", "'-a", 'O\'B, "Jo"', "'007")),
    ]


def test_a_long_run_shows_progress_and_ctrl_c_leaves_no_file(cli, tmp_path):
    games = (draw_game(seed, draws=1, uid=str(seed)) for seed in range(6000))
    (tmp_path / "backup").write_text("".join(map(to_line, games)))
    importing = Terminal("import", "backup")
    importing.wait("100%")
    assert importing.finish() == 0
    exporting = Terminal("export", "copy")
    exporting.wait("%")
    exporting.child.sendintr()
    assert exporting.finish() == 130
    assert "\x1b[?25h" in exporting.output  # the cursor is back
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "games.db"]


def test_a_backup_is_not_replaced_by_one_that_lacks_a_damaged_game(cli, sql, tmp_path):
    cli.load(guess_game(moves="7S"), draw_game(uid="sound"))
    cli("export backup")
    good = (tmp_path / "backup").read_bytes()
    sql("DELETE FROM moves")
    assert "only good copy of damaged game 1" in cli.refused("export backup --force")
    assert (tmp_path / "backup").read_bytes() == good
    assert cli.invoke("export rest").exit_code == 1
    assert (tmp_path / "rest").read_text() == to_line(draw_game(uid="sound"))
    cli("delete 1 --yes")
    assert "1 added" in cli("import backup")
    assert not cli.json("status 3")["practice"]


def test_a_replaced_backup_stays_private(cli, tmp_path):
    (tmp_path / "backup").touch(0o600)
    cli("export backup --force")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


def test_a_file_that_appears_during_an_export_is_kept(cli, tmp_path, monkeypatch):
    def slow(database):
        (tmp_path / "backup").write_text("precious")
        yield from ()

    monkeypatch.setattr(transfer, "every_game", slow)
    assert "already exists" in cli.refused("export backup")
    assert (tmp_path / "backup").read_text() == "precious"


def test_a_copy_written_another_way_is_the_same_game(cli):
    cli.load(guess_game(moves="7S", deal=Deal.CHOSEN))
    assert "1 brought up to date" in cli.load(guess_game(moves="7S 6H", name="ANN"))
    game = cli.json("status 1")
    assert (game["players"][0]["name"], game["deal"], len(game["moves"])) == ("Ann", "chosen", 2)
