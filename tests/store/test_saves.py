import random

import pytest

from cardgames.games.guess import GuessPosition
from cardgames.games.scores import scores, stage
from cardgames.store import lookup, saves
from cardgames.store.records import Which
from tests.bots import WORKED_GAME, casual, draw_game, guess_game, perfect, played, random_game

TABLES = ("games", "players", "moves", "scores")


def tables(sql):
    return [sql(f"SELECT * FROM {table}") for table in TABLES]


@pytest.mark.parametrize("seed", range(8))
def test_a_game_saved_move_by_move_equals_the_game_in_memory_and_its_import(
    cli, db, database_at, sql, seed
):
    rng = random.Random(seed)
    database, move = database_at(db), casual(rng)
    saves.start(database, random_game(rng, draw_share=0.4).setup)
    while not (game := lookup.load(database, Which(1))).over:
        before, after = saves.change(database, 1, move)
        assert (before, lookup.load(database, Which(1))) == (game, after)
        expected = [score._replace(seat=score.seat + 1) for score in scores(after.position)]
        assert [row[1:] for row in sql("SELECT * FROM scores")] == expected
        assert sql("SELECT status, stage FROM games") == [(after.status, stage(after.position))]
    by_turns, backup = tables(sql), cli("export")
    database.close()
    db.unlink()
    cli("import -", input=backup)
    assert tables(sql) == by_turns


def test_every_stored_result(cli, sql):
    cli.load(guess_game(moves="7S 6S 5C"), draw_game(draws=38, uid="won"))
    columns = "status, stage, moves, practice, abandoned"
    assert sql(f"SELECT {columns} FROM games") == [("playing", 2, 3, 0, 0), ("won", 19, 38, 0, 0)]
    assert sql("SELECT seat, name_key, points, won FROM players") == [
        (1, "ann", 2500, 0),
        (1, "ann", 15, 0),
        (2, "bob", 21, 1),
    ]
    cli.load(played(guess_game(uid="guessed"), perfect))
    assert sql("SELECT points, won FROM players WHERE game_id = 3") == [(29_249, 1)]
    assert sql("SELECT number, stage, card, found_in FROM moves LIMIT 6") == [
        *((1, 1, "7S", None), (2, 1, "6S", 2), (3, 2, "5C", 1)),
        *((1, 1, "JH", None), (2, 1, "3D", None), (3, 2, "AC", None)),
    ]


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
        "UPDATE moves SET card = '9D,2C' WHERE game_id = 1 AND number = 2",
        "UPDATE moves SET card = CAST(card AS BLOB) WHERE game_id = 1 AND number = 2",
        "UPDATE moves SET number = CAST(number AS BLOB) WHERE game_id = 1 AND number = 2",
        "UPDATE moves SET number = 3 WHERE game_id = 1 AND number = 2",
        "DELETE FROM moves WHERE game_id = 1 AND number = 1",
        "DELETE FROM players WHERE game_id = 1",
        "UPDATE players SET seat = 2 WHERE game_id = 1",
        "UPDATE games SET kind = 'snap' WHERE id = 1",
        "UPDATE games SET rules = 'loose' WHERE id = 1",
        "UPDATE games SET seed = 'x' WHERE id = 1",
    ],
)
def test_a_damaged_game_is_reported_the_others_carry_on_and_a_backup_mends_it(cli, sql, damage):
    cli("new guess --seed 42")
    cli.guesses("6S 9D")
    backup, sound = cli("export"), cli.json("status 1")
    cli("new guess")
    sql(damage)
    for line in ("status 1", "guess QH --game 1"):
        error = cli.refused(line)
        assert "Game 1 is damaged" in error
        assert "cardgames import" in error
        assert "delete" not in error.lower()
    assert {game["id"] for game in cli.json("history")} == {1, 2}
    assert len(cli("history").splitlines()) == 5
    assert "Total" in cli("history --levels")
    assert cli.json("guess QH")["id"] == 2
    assert "Player 1" in cli("stats --player 'Player 1'")
    export = cli.invoke("export")
    assert (export.exit_code, len(export.stdout.splitlines())) == (1, 1)
    assert "damaged: game 1" in export.stderr
    assert "1 mended" in cli("import -", input=backup)
    assert (cli.json("status 1"), len(cli.json("history"))) == (sound, 2)
    sql(damage)
    cli("delete 1 --yes")


@pytest.mark.parametrize("mark", ["hinted", "met_before"])
def test_mending_keeps_a_new_name_and_a_later_mark(cli, sql, mark):
    cli.load(guess_game(moves="7S")._replace(**{mark: True}))
    cli("player --rename Ann Anna")
    sql("UPDATE moves SET card = 'XX'")
    cli.load(guess_game(moves="7S"))
    game = cli.json("status 1")
    assert (game["players"][0]["name"], game["practice"]) == ("Anna", True)


@pytest.mark.parametrize("then", ["a move", "an import"])
@pytest.mark.parametrize(
    "drift",
    [
        "UPDATE players SET points = points + 1",
        "UPDATE players SET points = 'many', won = 1, name_key = 'x'",
        "UPDATE scores SET points = 9999",
        "DELETE FROM scores WHERE stage = 1",
        "INSERT INTO scores VALUES (1, 9, 1, 5, 5, 1, NULL, NULL, NULL)",
        "UPDATE moves SET stage = 7, found_in = 7",
        "UPDATE games SET status = 'won', stage = 'x', moves = 0, practice = 1",
        "UPDATE games SET status = 'abandoned'",
    ],
)
def test_a_result_never_overrules_the_facts_and_is_rewritten(cli, db, sql, set_time, drift, then):
    def go_on():
        cli("guess 3C --game 1") if then == "a move" else cli("import -", input=backup)
        return tables(sql)

    set_time()
    cli.load(guess_game(moves="7S 6H 6S 9D"))
    backup, game, sound = cli("export"), cli.json("status 1"), db.read_bytes()
    expected = go_on()
    db.write_bytes(sound)
    sql(drift)
    assert (cli.json("status 1"), cli("export")) == (game, backup)
    assert "Ann" in cli("history")
    cli("stats --player Ann")
    assert go_on() == expected


@pytest.mark.parametrize("time", ["1970-01-01 00:10", "1901-01-01 00:00", "3001-01-01 00:00"])
def test_a_wrong_clock_harms_no_game(cli, set_time, time):
    cli("new guess --seed 42")
    set_time(time)
    cli.guesses(WORKED_GAME)
    cli("daily")
    assert time in cli("history 1")
    assert time in cli("history")
    assert cli.copy("games.db", "other.db")["added"] == 2
    assert cli("--db other.db export") == cli("export")


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE games SET started_at = 'noon', played_at = ''",
        "UPDATE games SET started_at = '0001-01-01 00:00:00', deal = 'x'",
        f"UPDATE players SET name = '{'x' * 500}' WHERE seat = 1",
        "UPDATE players SET name = ' ' WHERE seat = 1",
        "UPDATE players SET name = CASE seat WHEN 1 THEN 'İpek' ELSE 'ipek' END",
    ],
)
def test_no_check_meant_for_typed_input_refuses_what_is_stored(cli, sql, edit):
    cli("new draw")
    sql(edit)
    cli("draw")
    cli("history")
    assert cli.copy("games.db", "other.db")["added"] == 1
    assert cli.copy("other.db", "games.db")["known"] == 1


@pytest.mark.parametrize("bug", [KeyError, TypeError, ValueError])
def test_a_bug_in_the_rules_is_not_reported_as_damage(cli, monkeypatch, bug):
    def broken(*args):
        raise bug

    cli.load(guess_game(moves="7S"))
    monkeypatch.setattr(GuessPosition, "after", broken)
    for line in ("status 1", "export"):
        with pytest.raises(bug):
            cli.invoke(line)


@pytest.mark.parametrize("name", ["x'00'", "char(27) || '[2J'"])
def test_a_name_edited_in_the_file_is_still_only_text(cli, sql, name):
    cli("new guess")
    sql(f"UPDATE players SET name = {name}")
    for command in ("status", "history", "history --json", "stats"):
        assert cli(command).replace("\n", "").isprintable()


def test_a_commit_is_fully_synced_through_the_rollback_journal(db, database_at):
    settings = {"synchronous": 3, "journal_mode": "delete", "foreign_keys": 1, "fullfsync": 1}
    # A reader may have to undo a killed move.
    for transaction in (database_at(db).writing(create=True), database_at(db).reading()):
        with transaction as connection:
            for name, value in settings.items():
                assert connection.exec_driver_sql(f"PRAGMA {name}").scalar() == value


def test_a_failed_write_does_not_tell_the_seed(cli, sql):
    cli("new draw")
    sql("CREATE TRIGGER no BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'no'); END")
    assert "123456789" not in cli.refused("new guess --seed 123456789")


def test_a_move_or_giving_up_is_playing_and_a_hint_is_not(cli, set_time):
    cli.load(guess_game())
    for hour, command, last in ((13, "guess 7S", 13), (14, "hint", 13), (15, "abandon -y", 15)):
        set_time(f"2027-01-02 {hour}:00")
        cli(command)
        assert cli.json("status")["played_at"] == f"2027-01-02T{last}:00:00Z"


def test_a_move_leaves_alone_a_table_of_the_users_that_refers_to_the_game(cli, sql):
    cli("new draw")
    sql("CREATE TABLE notes (game REFERENCES games (id) ON DELETE CASCADE)")
    sql("INSERT INTO notes VALUES (1)")
    cli("draw")
    assert sql("SELECT * FROM notes") == [(1,)]
