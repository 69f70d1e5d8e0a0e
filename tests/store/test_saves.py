import random

import pytest

from cardgames.games.game import Game
from cardgames.store import saves
from cardgames.store.database import Database
from tests.bots import casual, random_game


@pytest.mark.parametrize("seed", range(12))
def test_a_reloaded_game_and_its_rows_equal_the_game_in_memory(db, sql, seed):
    rng = random.Random(seed)
    model = random_game(rng, draw_share=0.4)
    in_memory = model._replace(position=model.setup.opening(), abandoned=False)
    database, move = Database(db), casual(rng)
    saves.start(database, model.setup)
    while in_memory.status == "playing":
        in_memory = move(in_memory)
        act = Game.draw if model.setup.kind == "draw" else lambda g: g.play(in_memory.cards[-1])  # noqa: B023
        saves.change(database, None, None, act)
        reloaded, position = saves.load(database, 1), in_memory.position
        assert (reloaded.setup, reloaded.position) == (in_memory.setup, position)
        assert [row[1:] for row in sql("SELECT * FROM scores")] == position.scores()
        assert sql("SELECT status, stage FROM games") == [(in_memory.status, position.stage)]
        assert sql("SELECT sum(points) FROM scores GROUP BY seat") in (
            sql("SELECT points FROM players"),
            [],
        )


def test_a_move_goes_to_the_game_of_its_kind_last_started_or_played(cli):
    for kind in ("guess", "guess", "draw"):
        cli(f"new {kind} --seed 42")
    assert cli.json("guess 2C")["id"] == cli.json("status")["id"] == 2
    assert "guess CARD --game 1" in cli("status 1")
    assert cli.json("guess 2C --game 1")["id"] == cli.json("guess 3C")["id"] == 1
    assert cli.json("draw")["id"] == cli.json("status")["id"] == 3


@pytest.mark.parametrize("ending", ["guess 4C", "abandon --yes", "delete 2 --yes"])
def test_a_move_never_slips_into_an_older_game(cli, ending):
    cli("new guess")
    cli("new guess --seed 42")
    cli.guesses("2C 3C")
    cli(ending)
    assert "Still unfinished: game 1." in cli.refused("guess QH")


def test_ids_are_never_reused_and_a_deleted_game_leaves_no_rows(cli, sql):
    cli("new guess --seed 42")
    cli("guess 6S")
    assert cli.json("delete 1 --yes") == {"id": 1, "deleted": True}
    assert not any(sql(f"SELECT * FROM {name}") for name in ("games", "players", "moves", "scores"))
    assert cli.json("new draw")["id"] == 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET card = 'XX' WHERE game_id = 1",
        "UPDATE moves SET card = 'KS' WHERE game_id = 1",
        "UPDATE moves SET card = CAST(x'ff' AS TEXT) WHERE game_id = 1",
        "DELETE FROM moves WHERE game_id = 1 AND number = 2",
        "DELETE FROM players WHERE game_id = 1",
        "UPDATE players SET points = 'many' WHERE game_id = 1",
        "UPDATE games SET kind = 'snap' WHERE id = 1",
        "UPDATE games SET rules = 'loose' WHERE id = 1",
        "UPDATE games SET seed = 'x' WHERE id = 1",
        "UPDATE games SET status = 'won' WHERE id = 1",
        "UPDATE games SET started_at = 'noon' WHERE id = 1",
    ],
)
def test_one_damaged_game_is_reported_and_the_others_carry_on(cli, sql, damage):
    cli("new guess --seed 42")
    cli.guesses("6S 9D")
    cli("new guess")
    sql(damage)
    assert "Game 1 is damaged" in cli.refused("status 1")
    assert "Game 1 is damaged" in cli.refused("guess QH --game 1")
    assert {game["id"] for game in cli.json("history")} == {1, 2}
    assert len(cli("history").splitlines()) == 4
    assert cli.json("guess QH")["id"] == 2
    assert "Player 1" in cli("stats")
    export = cli.invoke("export")
    assert (export.exit_code, len(export.stdout.splitlines())) == (1, 1)
    assert "damaged: game 1" in export.stderr
    cli("delete 1 --yes")


@pytest.mark.parametrize("name", ["x'00'", "char(27) || '[2J'"])
def test_a_name_edited_in_the_file_is_still_only_text(cli, sql, name):
    cli("new guess")
    sql(f"UPDATE players SET name = {name}")
    for command in ("status", "history", "history --json", "stats"):
        assert cli(command).replace("\n", "").isprintable()


def test_a_commit_is_fully_synced_through_the_rollback_journal(db):
    with Database(db).writing() as connection:
        asked = (f"PRAGMA {name}" for name in ("synchronous", "journal_mode", "foreign_keys"))
        assert [connection.exec_driver_sql(each).scalar() for each in asked] == [3, "delete", 1]


def test_a_failed_write_does_not_tell_the_seed(cli, sql):
    cli("history")
    sql("CREATE TRIGGER no BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'no'); END")
    assert "123456789" not in cli.refused("new guess --seed 123456789")
