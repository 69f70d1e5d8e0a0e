"""A player's latest game is the one last started or moved in, here."""

import shutil
from datetime import timedelta

import pytest

from tests import ROOT
from tests.bots import NOON, draw_game, guess_game

FAR_AHEAD = NOON.replace(year=2099)


def test_whoever_starts_a_table_or_draws_at_it_needs_no_seat(cli):
    for line in ("player Sam", "new draw Ann Bob", "new draw Cy Di"):
        cli(line)
    assert cli.json("draw")["id"] == 2
    assert cli.json("draw 1")["id"] == cli.json("status")["id"] == 1
    cli("play 2", input="\n")
    assert cli.json("draw")["id"] == 2
    assert "Continue game 2 (draw): Cy and Di, round 2" in cli("play", input="")
    assert cli.json("new draw Ann Bob --player Ed")["id"] == cli.json("draw --player Ed")["id"]


def test_a_guess_in_anothers_game_does_not_make_it_ones_own(cli):
    for line in ("player Ann", "new guess", "new guess --player Bob", "play 2"):
        cli(line, input="7S\n")
    assert cli.json("status")["id"] == 1


@pytest.mark.parametrize("rename", ["Anne Ann", "Ann Anne"])
@pytest.mark.parametrize("moved_in", [1, 2])
def test_a_merge_keeps_the_later_of_two_whatever_the_clock_says(cli, set_time, rename, moved_in):
    cli("new guess --player Ann")
    cli("new guess --player Anne")
    set_time("2001-01-01 00:00")
    cli(f"guess 7S --game {moved_in}")
    cli("new guess --player Bob")
    cli(f"player --rename {rename}")
    assert cli.json(f"guess 8S --player {rename.split()[1]}")["id"] == moved_in


@pytest.mark.parametrize("rename", ["Anne Ann", "Ann Anne"])
def test_a_merge_of_imported_players_goes_by_time_and_play_here_beats_that(cli, rename):
    merged = f"status --player {rename.split()[1]}"
    cli.load(guess_game(at=NOON + timedelta(1)), guess_game(name="Anne", uid="older"))
    cli(f"player --rename {rename}")
    assert cli.json(merged)["id"] == 1
    cli("new guess --player Cy")
    cli.load(guess_game(name="Di", uid="ahead", at=FAR_AHEAD))
    cli("player --rename Cy Di")
    assert cli.json("status --player Di")["id"] == 3


def test_a_second_import_redirects_nobody(cli):
    cli.load(guess_game())
    cli.load(guess_game(uid="ahead", at=FAR_AHEAD))
    assert cli.json("status")["id"] == cli.json("status --player Ann")["id"] == 1


@pytest.mark.parametrize("released", [1, 2])
def test_after_an_upgrade_an_import_redirects_nobody(cli, db, sql, released):
    shutil.copyfile(ROOT / f"data/format-{released}.db", db)
    played_last = sql(
        "SELECT name, kind, id, max(played_at) FROM games JOIN players ON game_id = id "
        "WHERE NOT computer AND (name_key, kind) NOT IN (SELECT name_key, kind FROM players "
        "JOIN (SELECT kind, game_id FROM latest) USING (game_id)) GROUP BY name_key, kind"
    )
    assert played_last
    cli("history")
    latest = sql("SELECT * FROM latest ORDER BY 1, 2")
    assert {(name.lower(), kind, id_) for name, kind, id_, _ in played_last} <= {
        row[:3] for row in latest
    }
    cli.load(guess_game(uid="new", at=FAR_AHEAD), draw_game(seats=3, at=FAR_AHEAD))
    assert set(latest) <= set(sql("SELECT * FROM latest"))
    assert cli.json("status --player Ann")["id"] <= max(id_ for _, _, id_, _ in latest)


def test_the_upgrade_keeps_the_order_in_which_games_became_latest(cli, db, sql):
    shutil.copyfile(ROOT / "data/format-2.db", db)
    for key, game_id in (("bob", 2), ("ann", 1)):
        sql("INSERT OR REPLACE INTO latest VALUES (?, 'any', ?)", key, game_id)
    sql("DELETE FROM players WHERE game_id IN (SELECT id FROM games WHERE kind = 'draw')")
    sql("UPDATE players SET name = 'Bob', name_key = 'bob' WHERE game_id = 2")
    cli("player --rename Ann Bob")
    assert cli.json("status --player Bob")["id"] == 1
