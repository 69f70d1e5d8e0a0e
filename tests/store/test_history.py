from itertools import product

import pytest
from sqlalchemy import Engine, event

from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from tests.bots import (
    WORKED_GAME,
    daily_game,
    draw_game,
    game_of,
    guess_game,
    miss,
    perfect,
    played,
    random_games,
)

NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"


def ids(cli, options=""):
    return [game["id"] for game in cli.json(f"history {options}")]


def test_twenty_newest_first_and_how_many_more(cli):
    cli.load(*random_games(25))
    assert ids(cli) == list(range(25, 5, -1))
    assert "5 older games not shown" in cli("history")
    assert ids(cli, "--limit 2") == [25, 24]
    assert ids(cli, "--all") == ids(cli, f"--limit {10**30}") == list(range(25, 0, -1))
    assert "not shown" not in cli("history --limit 25")


def test_the_filters_combine(cli, set_time):
    set_time()
    games = list(enumerate(random_games(160), 1))
    cli.load(*(game for _, game in games))
    filters = {
        "--kind draw": lambda game: game.setup.kind == "draw",
        "--status won": lambda game: game.status == "won",
        "--player ZOE\u0308": lambda game: "Zoë" in [player.name for player in game.setup.players],
        "--since 2026-12-01": lambda game: game.started_at.month == 12,
    }
    for chosen in product((False, True), repeat=len(filters)):
        used = [option for option, on in zip(filters, chosen, strict=True) if on]
        expected = [id_ for id_, game in games[::-1] if all(filters[each](game) for each in used)]
        assert ids(cli, " ".join(["--all", *used])) == expected
        assert f"{len(expected) - 1} older games" in cli(" ".join(["history --limit 1", *used]))


def test_times_are_stored_in_utc_and_days_are_local(cli, sql, set_time):
    for time in ("2027-01-01 04:59", "2027-01-02 04:59", "2027-01-02 05:00"):
        set_time(time, NEW_YORK)
        cli("new draw")
    assert sql("SELECT datetime(started_at) FROM games WHERE id = 2") == [("2027-01-02 04:59:00",)]
    assert cli.json("history")[1]["started_at"] == "2027-01-02T04:59:00Z"
    assert "2027-01-01 23:59" in cli("history")
    assert ids(cli, "--since today") == ids(cli, "--since 2027-01-02") == [3]
    assert ids(cli, "--since Yesterday") == [3, 2]
    assert (ids(cli, "--since 0001-01-01"), ids(cli, "--since 9999-12-31")) == ([3, 2, 1], [])


@pytest.mark.parametrize(
    ("date", "fault"), [("01/02/2027", "ambiguous"), ("2027-02-30", "not a date")]
)
def test_a_bad_date_gets_a_message(cli, date, fault):
    assert fault in cli.refused(f"history --since {date}")


@pytest.mark.parametrize(
    "command",
    ["history --all", "history --levels --all", "stats", "export", "draw --game 1", "status 1"],
)
def test_more_games_take_no_more_statements(cli, command):
    def statements():
        seen = []

        def note(*_):
            seen.append(1)

        event.listen(Engine, "before_cursor_execute", note)
        cli(command)
        event.remove(Engine, "before_cursor_execute", note)
        return len(seen)

    for line in ("new draw --players 4", "draw", "new guess"):
        cli(line)
    few = statements()
    cli.load(*random_games(60))
    assert statements() == few > 0


@pytest.mark.parametrize(
    ("zone", "day", "first_minute"),
    [
        ("<-04>4<-03>,M9.1.6/24,M4.1.6/24", "2027-09-05", "04:00"),  # Santiago skips midnight
        ("CST5CDT,M3.2.0/0,M11.1.0/1", "2027-11-07", "04:00"),  # Havana has it twice
    ],
)
def test_a_day_starts_when_it_does_where_clocks_change_at_midnight(
    cli, set_time, zone, day, first_minute
):
    for time in ("03:30", first_minute):
        set_time(f"{day} {time}", zone)
        cli("new draw")
    assert ids(cli, f"--since {day}") == [2]


@pytest.mark.parametrize("levels", ["", "--levels"])
def test_a_long_list_streams_the_same_words_as_a_short_one(cli, levels):
    cli.load(*(game._replace(hinted=True) for game in random_games(201, draw_share=0)))
    short, long = (cli(f"history {levels} {how}").splitlines() for how in ("--limit 200", "--all"))
    expected = short[0 if levels else 1 : 201]
    assert [line.split() for line in long[: len(expected)]] == [line.split() for line in expected]
    assert long[-2] == short[-3] == "* practice"


def test_points_by_level(cli, set_time):
    set_time()
    cli.load(guess_game(moves=WORKED_GAME), draw_game(uid="draw"), daily_game("Bob", perfect))
    assert cli("history --levels").splitlines()[:3] == [
        "ID Date       Player Rules   Result     1     2     3     4      5  Total",
        " 3 2026-12-01 Bob    fair    won    1,000 3,000 5,500 8,333 11,416 29,249",
        " 1 2026-12-01 Ann    classic lost     333   833   933               2,099",
    ]
    for entry, plain in zip(
        cli.json("history --levels"), cli.json("history --kind guess"), strict=True
    ):
        assert entry == plain | {"levels": cli.json(f"status {entry['id']}")["levels"]}
        assert "levels" not in plain
    assert ids(cli, "--levels --player ann") == ids(cli, "--levels --status lost") == [1]
    assert (ids(cli, "--levels --limit 1"), ids(cli, "--levels --since today")) == ([3], [])
    for line in ("history --levels --kind draw", "history 1 --levels"):
        cli.refused(line, code=2)


def test_a_game_takes_one_line_of_80_columns_with_ordinary_names(cli, set_time):
    set_time("2026-12-01 13:00")
    lost = played(daily_game("Grandmother", perfect, 14, seed=20261201), miss)
    cli.load(lost._replace(hinted=True), guess_game(name="Player 1", moves="6S").abandon())
    assert cli("history").splitlines()[:4] == [
        "ID  Started           Game     Status     Points",
        " 2  2026-12-01 12:00  classic  abandoned  Player 1: 1,000 (level 2)",
        " 1  2026-12-01 12:00  daily    lost*      Grandmother: 28,249 (level 5)",
        "* practice",
    ]
    for names, computers in (("Alice Robert Grandma Samuel", 0), ("Alice C1 C2 C3", 3)):
        table = game_of(Kind.DRAW, 1, names.split(), computers=computers, uid=names)
        cli.load(played(table, Game.draw))
    for command in ("history", "history --levels --player 'Player 1'"):
        assert max(map(len, cli(command).splitlines())) <= 80


@pytest.mark.parametrize(
    ("command", "growth"),
    [
        ("guess 7S", 1),
        ("draw --player Ann", 1),
        ("status", 1),
        ("daily", 1),
        ("new guess", 1),
        ("stats --player Ann", 4),
        ("review --player Bob", 4),
        ("play --player Bob", 4),
        ("player", 4),
    ],
)
def test_four_times_the_games_take_no_more_work_than_they_must(cli, db, command, growth):
    """Counted in SQLite's own steps. A turn takes no more, and a report at most four times."""

    def steps(games):
        db.unlink(missing_ok=True)
        cli.load(*random_games(games))
        for line in ("player Ann", "new draw", "new guess"):
            cli(line)
        seen = []

        def watch(connection, _):
            connection.set_progress_handler(lambda: seen.append(1), 1)

        event.listen(Engine, "connect", watch)
        cli(command, input="")
        event.remove(Engine, "connect", watch)
        return len(seen)

    assert steps(160) <= steps(40) * growth * 1.3
