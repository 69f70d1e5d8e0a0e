"""Importing copies of one game."""

import json
import random
import sqlite3
from datetime import timedelta
from itertools import permutations
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from cardgames import clock
from cardgames.formats.backup import to_line
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game, Setup
from cardgames.games.kinds import Kind
from cardgames.games.players import Player
from cardgames.store import saves, transfer
from tests import LONG
from tests.bots import NOON, WORKED_GAME, coached, draw_game, guess_game, miss, played


def exported(cli):
    return [json.loads(line) for line in cli("export").splitlines()]


def test_a_longer_copy_extends_and_a_shorter_one_changes_nothing(cli):
    later = NOON + timedelta(hours=1)
    cli.load(guess_game(moves="7S"))
    assert "1 brought up to date" in cli.load(
        guess_game(moves=WORKED_GAME)._replace(played_at=later)
    )
    assert "1 already here" in cli.load(guess_game(moves="7S 6H"))
    [game] = cli.json("history")
    assert (game["status"], game["players"][0]["points"]) == ("lost", 2099)
    assert cli.json("history 1")["played_at"] == "2026-12-01T13:00:00Z"


def test_giving_up_extends_a_copy(cli):
    cli.load(guess_game(moves="7S"))
    assert "1 brought up to date" in cli.load(guess_game(moves="7S").abandon())
    assert cli.json("status 1")["status"] == "abandoned"


@pytest.mark.parametrize("mark", ["hinted", "met_before"])
@pytest.mark.parametrize("marked_moves", ["7S", "7S 6H", "7S 6H 6S"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_mark_on_either_copy_counts(cli, mark, marked_moves, order):
    copies = [guess_game(moves="7S 6H"), guess_game(moves=marked_moves)._replace(**{mark: True})]
    for copy in copies[::order]:
        cli.load(copy)
    [game] = exported(cli)
    assert {key for key in ("hinted", "met_before") if game[key]} == {mark}
    assert cli.json("history")[0]["practice"]


def test_a_mark_goes_to_every_branch_after_it_and_to_no_other(cli, db):
    root = guess_game(moves="7S")._replace(hinted=True)
    others = [guess_game(moves=moves) for moves in ("7S 6H", "7S 5S", "8S")]
    for order in permutations([root, *others]):
        db.unlink(missing_ok=True)
        cli.load(*order)
        marks = {" ".join(game["moves"]): game["hinted"] for game in exported(cli)}
        assert marks == {"7S 6H": True, "7S 5S": True, "8S": False}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (guess_game(moves="7S 6H"), guess_game(moves="7S 5S")),
        (guess_game(moves="7S 6H"), guess_game(moves="7S").abandon()),
        (guess_game(moves="7S").abandon(), guess_game(moves="8S").abandon()),
        (guess_game(moves="7S").abandon(), guess_game(moves="7S 6H").abandon()),
        (guess_game(moves="7S"), guess_game(43)),
        (guess_game(moves="7S"), guess_game(rules="fair")),
        (draw_game(), draw_game(seats=3)),
    ],
)
def test_copies_that_diverged_are_both_kept_once(cli, one, other):
    cli.load(one)
    assert "1 kept beside a copy that differs" in cli.load(other)
    assert "2 already here" in cli.load(other, one)
    assert cli("export") == to_line(one) + to_line(other)


def test_copies_within_one_file_merge_too(cli):
    cli.load(*(draw_game(draws=draws) for draws in (1, 5, 3, 9)))
    assert (len(cli.json("history")), cli.json("status 1")["round"]) == (1, 5)


def test_one_uid_for_very_many_games_is_refused(cli):
    cli("new guess")
    lines = "".join(to_line(guess_game(seed)) for seed in range(101))
    assert "Line 101" in cli.refused("import -", input=lines)


def test_names_are_no_part_of_what_makes_a_copy(cli):
    cli.load(guess_game(moves="7S", name="Zoë", deal=SeedSource.CHOSEN))
    assert "1 brought up to date" in cli.load(guess_game(moves="7S 6H", name="Zo├½"))
    game = cli.json("status 1")
    assert (game["players"][0]["name"], game["deal"], len(game["moves"])) == ("Zoë", "chosen", 2)
    cli.load(guess_game(moves="8S", name="Zo├½"))
    assert cli.json("player")["players"] == [{"name": "Zoë", "games": 2}]


def test_import_does_not_change_where_the_next_move_goes(cli):
    cli("new draw")
    cli.load(draw_game(draws=3, at=NOON.replace(year=2099)))
    assert cli.json("status")["id"] == cli.json("draw")["id"] == 1


def test_after_an_import_into_a_new_database_the_last_game_played_is_at_hand(cli):
    cli.load(guess_game(moves="7S", at=NOON + timedelta(1)), guess_game(uid="older"))
    assert cli.json("status")["id"] == cli.json("guess 6S")["id"] == 1


def test_an_imported_game_never_takes_a_deleted_ones_id(cli):
    cli("new guess")
    cli("delete 1 --yes")
    cli.load(guess_game())
    assert cli.json("new draw")["id"] == 3


def test_a_game_imported_on_a_computers_turn_plays_on(cli):
    cli.load(draw_game(seats=3, computers=2).play(draw_game(draws=1).cards[0]))
    assert cli.json("draw --game 1")["turn"] == "Ann"


def play_at_random(rng, database):
    games = [game for _, game in transfer.every_game(database) if not game.over]
    if not games or rng.random() < 0.3:
        player = Player(rng.choice(["Ann", "Bob"]))
        seed = 20270101 + rng.randrange(3)
        saves.start(database, Setup(Kind.GUESS, "classic", (player,), seed, SeedSource.DAILY))
        return
    finish = lambda game: played(game, coached)  # noqa: E731
    acts = [coached, coached, miss, finish, finish, finish, Game.abandon, Game.take_hint]
    saves.change(database, rng.choice(games).id, rng.choice(acts))


@pytest.mark.parametrize("seed", range(200 if LONG else 6))
def test_two_databases_that_import_each_other_agree(cli, database_at, monkeypatch, seed):
    rng = random.Random(seed)
    # Few distinct times, in any order: the clocks disagree, and games tie.
    monkeypatch.setattr(clock, "now", lambda: NOON + timedelta(hours=rng.randrange(3)))
    monkeypatch.setattr(saves, "uuid4", lambda: rng.getrandbits(64))
    monkeypatch.setattr(transfer, "BATCH", 3)
    paths = Path("a.db"), Path("b.db")
    databases = [database_at(path) for path in paths]
    for database in databases:
        play_at_random(rng, database)
    for _ in range(30):
        if rng.random() < 0.15:
            cli.copy(*rng.sample(paths, 2))
        else:
            play_at_random(rng, rng.choice(databases))
    for database in databases:
        database.close()
    monkeypatch.setattr(clock, "now", lambda: NOON + timedelta(days=40))
    saved, ends = [path.read_bytes() for path in paths], []
    for one, other in permutations(paths):
        for path, data in zip(paths, saved, strict=True):
            path.write_bytes(data)
        cli.copy(one, other)
        cli.copy(other, one)
        for path in paths:
            best = [score | {"id": None} for score in cli.json(f"--db {path} stats")["best"]]
            days = [cli.json(f"--db {path} daily 2027-01-0{day}")["results"] for day in (1, 2, 3)]
            tables = [[result | {"id": None} for result in results] for results in days]
            ends.append((sorted(cli(f"--db {path} export").splitlines()), best, tables))
    assert all(end == ends[0] for end in ends)


@pytest.mark.parametrize("hours", [(1, 2), (2, 1)])
def test_the_same_moves_made_in_two_places_date_from_the_first(cli, hours):
    for later in hours:
        cli.load(guess_game(moves="7S")._replace(played_at=NOON + timedelta(hours=later)))
    assert cli.json("status 1")["played_at"] == "2026-12-01T13:00:00Z"


def test_another_game_under_the_same_uid_keeps_its_own_player(cli):
    cli.load(guess_game(1, name="Ann"), guess_game(2, name="Bob"))
    assert cli.json("status 2")["players"][0]["name"] == "Bob"


def test_importing_what_is_already_here_leaves_the_file_as_it_was(cli, db):
    games = [guess_game(moves=WORKED_GAME), draw_game(draws=9, uid="draw")]
    cli.load(*games)
    before = db.read_bytes()
    assert "2 already here" in cli.load(*games)
    assert db.read_bytes() == before


def test_a_saved_game_is_not_taken_to_replay_because_its_copy_does(cli, sql):
    game = guess_game(moves=WORKED_GAME)
    cli.load(game)
    sql("UPDATE games SET seed = 43")
    assert "1 mended" in cli.load(game)


def test_an_index_of_the_players_own_changes_no_game(cli, sql):
    cli.load(guess_game(moves="7S 2C KH"), draw_game(draws=9, uid="draw"))
    backup = cli("export")
    sql("CREATE INDEX by_card ON moves (game_id, card)")
    sql("CREATE INDEX by_name ON players (game_id, name DESC)")
    assert "1 already here" in cli.load(guess_game(moves="7S"))
    assert cli("export") == backup


def test_an_import_never_takes_the_id_of_a_saved_game(cli, sql):
    cli("new draw")
    sql("DELETE FROM sqlite_sequence")
    cli.load(guess_game())
    assert sql("SELECT id, kind FROM games ORDER BY id") == [(1, "draw"), (2, "guess")]


def test_copies_of_a_daily_that_went_different_ways_give_one_table(cli, set_time):
    set_time()
    cli("--db A daily")
    cli.copy("A", "B")
    cli("--db A guess 7C")
    cli("--db B guess 2H")
    cli.copy("A", "B")
    cli.copy("B", "A")
    a, b = (cli.json(f"--db {each} daily")["results"] for each in "AB")
    assert [result["points"] for result in a] == [result["points"] for result in b]


def test_an_import_binds_no_more_values_than_an_old_sqlite_can(cli):
    def as_in_3_30(connection, _):
        connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)

    hinted = [guess_game(uid=str(n))._replace(hinted=True) for n in range(500)]
    longer = [guess_game(uid=str(n), moves=move) for n in range(500) for move in ("2C", "3C")]
    event.listen(Engine, "connect", as_in_3_30)
    try:
        cli.load(*longer)
        assert "500 already here" in cli.load(*hinted)
        assert all(game["practice"] for game in cli.json("history --all"))
    finally:
        event.remove(Engine, "connect", as_in_3_30)
