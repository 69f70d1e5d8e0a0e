"""Real processes, racing and being killed. With -s, the tests print what the kills hit."""

import json
import random
import shutil
import time
from collections import Counter

import pytest

from cardgames.formats.backup import to_line
from tests import LONG, ROOT, needs_posix
from tests.bots import draw_game, random_games
from tests.conftest import query
from tests.processes import finish, start

RACERS = 16 if LONG else 6


def test_many_first_runs_at_once(sql):
    results = list(map(finish, [start("new", "guess", "--json") for _ in range(RACERS)]))
    assert [result.stderr for result in results] == [""] * RACERS
    assert sorted(json.loads(result.stdout)["id"] for result in results) == list(
        range(1, RACERS + 1)
    )
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_many_draws_at_once_each_make_one_move_in_order(cli, sql):
    cli("new draw --seed 42")
    results = list(map(finish, [start("draw", "--json") for _ in range(RACERS)]))
    assert [result.stderr for result in results] == [""] * RACERS
    games = [json.loads(result.stdout) for result in results]
    assert sorted(2 * len(game["rounds"]) + len(game["drawn"]) for game in games) == [
        *range(1, RACERS + 1)
    ]
    expected = [(card.code,) for card in draw_game(draws=RACERS).cards]
    assert sql("SELECT card FROM moves ORDER BY number") == expected


def kill_near_a_write(process, db, delay, sign="-journal"):
    """Kill `delay` after the file with that ending appears or, with none, the database changes.

    Gives the output, and what the kill left behind.
    """
    journal, watched = db.with_name(f"{db.name}-journal"), db.with_name(db.name + sign)
    if sign:
        while not watched.exists() and process.poll() is None:
            pass
    else:
        written = db.stat().st_mtime_ns
        while db.stat().st_mtime_ns == written and process.poll() is None:
            pass
    deadline = time.perf_counter() + delay
    while time.perf_counter() < deadline:
        pass
    process.kill()
    return finish(process).stdout, journal.exists(), db.read_bytes()


def kills(wanted, hits):
    """Go on until enough kills have landed inside a transaction for a fault to show."""
    for attempt in range(wanted * 20):
        if attempt >= wanted and hits["inside"] >= wanted / 4:
            print(f"\n{attempt} kills: {dict(hits)}")
            return
        yield attempt
    raise AssertionError(f"too few kills landed inside a transaction: {hits}")


def tally(hits, inside, left, db):
    hits["inside"] += inside
    hits["rolled back"] += left != db.read_bytes()  # the file itself had been part-written
    db.with_name(f"{db.name}-journal").unlink(missing_ok=True)  # one that held nothing yet


@needs_posix
@pytest.mark.parametrize(
    ("sign", "mean_delay", "long_run"), [("-journal", 0.002, 1000), ("", 0.0003, 200)]
)
def test_a_kill_loses_no_move_that_was_shown_and_half_makes_none(
    cli, db, sql, sign, mean_delay, long_run
):
    rng, hits = random.Random(0), Counter()
    game = {"status": None}
    for _ in kills(long_run if LONG else 4, hits):
        if game["status"] != "playing":
            game = cli.json(f"new draw --players 2 --seed {rng.getrandbits(32)}")
        before = 2 * len(game["rounds"]) + len(game["drawn"])
        process = start(*rng.choice([["draw"], ["play", "--game", game["id"]]]))
        process.stdin.write("\n" * 3)
        process.stdin.flush()
        process.stdin.close()
        process.stdin = None
        output, inside, left = kill_near_a_write(process, db, rng.expovariate(1 / mean_delay), sign)
        game = cli.json("status")  # replays the moves
        tally(hits, inside, left, db)
        made = 2 * len(game["rounds"]) + len(game["drawn"]) - before
        assert made - output.count(" draws ") in (0, 1)
        points = sql("SELECT points FROM players WHERE game_id = ?", game["id"])
        assert points == [(player["points"],) for player in game["players"]]
        assert sql("SELECT count(*) FROM scores WHERE game_id = ?", game["id"]) == [
            (2 * len(game["rounds"]),)
        ]
        assert sql("PRAGMA integrity_check") == [("ok",)]


@needs_posix
def test_a_killed_import_adds_everything_or_nothing(cli, db, sql, tmp_path):
    count = 4000 if LONG else 600
    (tmp_path / "backup").write_text("".join(map(to_line, random_games(count))), "utf-8")
    cli("new guess")
    original = db.read_bytes()
    rng, hits = random.Random(0), Counter()
    for _ in kills(50 if LONG else 2, hits):
        db.write_bytes(original)
        _, inside, left = kill_near_a_write(
            start("import", "backup"), db, rng.random() * count / 2000
        )
        games = len(cli.json("history --all"))
        tally(hits, inside, left, db)
        assert games == 1 if inside else games == 1 + count
        assert sql("PRAGMA integrity_check") == [("ok",)]
        assert sql("PRAGMA foreign_key_check") == []


@needs_posix
def test_a_killed_first_migration_is_made_again(cli, db, sql):
    rng, hits = random.Random(0), Counter()
    for _ in kills(100 if LONG else 3, hits):
        db.unlink(missing_ok=True)
        _, inside, _ = kill_near_a_write(start("player", "Ann"), db, rng.random() * 0.01)
        hits["inside"] += inside
        assert cli.json("new draw")["id"] == 1
        assert sql("PRAGMA integrity_check") == [("ok",)]


@needs_posix
@pytest.mark.parametrize("sign", [".format-0001.part", "-journal"])
def test_a_killed_upgrade_loses_nothing(cli, db, sql, sign):
    """One run aims at the safety copy, and one at the migration."""
    shutil.copyfile(ROOT / "data/format-1.db", db)
    backup = cli("export")
    rng, hits = random.Random(0), Counter()
    for _ in kills(150 if LONG else 2, hits):
        for leftover in db.parent.iterdir():
            leftover.unlink()
        shutil.copyfile(ROOT / "data/format-1.db", db)
        delay = rng.random() * (0.025 if sign == "-journal" else 0.004)
        _, inside, _ = kill_near_a_write(start("history"), db, delay, sign)
        copying = any(db.parent.glob("*.part"))
        assert cli("export") == backup
        hits["inside"] += inside or copying
        assert sql("PRAGMA integrity_check") == [("ok",)]
        assert list(db.parent.glob("*.bak"))
        assert not list(db.parent.glob("*.part*"))
        for copy in db.parent.glob("*.bak"):
            assert query(copy, "SELECT count(*), version_num FROM games, alembic_version") == [
                (9, "0001")
            ]
