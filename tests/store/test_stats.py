from collections import Counter
from statistics import mean

import pytest

from cardgames.games.cards import PENALTY
from cardgames.games.deck import SeedSource
from cardgames.games.scores import scores as scores_of
from cardgames.store.records import DrawStats
from cardgames.views.stats import _draw_row
from tests import ROOT
from tests.bots import WORKED_GAME, coached, daily_game, guess_game, miss, played, random_games
from tests.store.test_history import NEW_YORK


@pytest.fixture
def games(cli):
    games = [game._replace(hinted=n % 7 == 0) for n, game in enumerate(random_games(200, seed=3))]
    cli.load(*games)
    return games


def test_guess_records_match_a_plain_count(cli, games):
    records = cli.json("stats")["guess"]
    assert len(records) == 12
    for record in records:
        key = record["player"], record["rules"]
        mine = [game for game in games if (game.setup.players[0].name, game.setup.rules) == key]
        statuses = Counter(game.status for game in mine)
        ended = [game for game in mine if game.status in ("won", "lost")]
        scores = [score for game in ended for score in scores_of(game.position)]
        finds = [move.found_in for game in ended for move in game.position.guesses if move.found_in]
        assert record == {
            "player": key[0],
            "rules": key[1],
            "played": len(mine) - statuses["playing"],
            **{status: statuses[status] for status in ("won", "lost", "abandoned", "playing")},
            "practice": sum(game.hinted for game in mine if game.status != "playing"),
            "best_points": max(game.position.points for game in ended if not game.hinted),
            "mean_points": pytest.approx(mean(game.position.points for game in ended)),
            "mean_points_per_level": {
                str(level): pytest.approx(mean(s.points for s in scores if s.stage == level))
                for level in {score.stage for score in scores}
            },
            "level_reached": Counter(str(game.position.level) for game in ended),
            "attempts_per_card": Counter(map(str, finds)),
        }


def test_draw_records_match_a_plain_count(cli, games):
    over = [
        game.position for game in games if game.setup.kind == "draw" and game.status != "playing"
    ]
    rounds = [ended for position in over for ended in position.rounds]
    assert cli.json("stats --player ANN")["draw"] == [
        {
            "player": "Ann",
            "computer": False,
            "games": len(over),
            "titles": sum(position.champion == 0 for position in over),
            "rounds_won": sum(ended.winner == 0 for ended in rounds),
            "penalties": sum(ended.cards[0] is PENALTY for ended in rounds),
        }
    ]


@pytest.mark.parametrize("rules", ["classic", "strict", "fair"])
def test_the_ten_best_of_each_rule_set(cli, games, rules):
    counted = [g for g in games if g.setup.rules == rules and g.status in ("won", "lost")]
    points = sorted((game.position.points for game in counted if not game.hinted), reverse=True)
    assert [s["points"] for s in cli.json("stats")["best"] if s["rules"] == rules] == [
        n for n in points if n
    ][:10]


def lose(cli):
    for code in ("AC", "AD", "AH", "AS"):
        output = cli(f"guess {code}")
    assert "Game Over" in output
    return output


def test_the_daily_deal_is_the_local_date_once_a_player(cli, sql, set_time):
    set_time("2027-01-03 03:00", NEW_YORK)
    game = cli.json("new guess --daily")
    assert (game["rules"], game["seed"], game["practice"]) == ("fair", None, False)
    assert sql("SELECT seed FROM games") == [(20270102,)]
    cli("new guess")
    assert "already have today's deal" in cli("new guess --daily --player 'PLAYER 1'")
    lose(cli)
    assert cli.json("new guess --daily")["status"] == "lost"
    assert "has played today's deal" in cli("play guess --daily", input="n\n")
    assert not cli.json("new guess --daily --player Bob")["practice"]
    assert cli.json("new guess --daily --rules strict")["practice"]
    assert not cli.json("status 1")["practice"]


@pytest.mark.parametrize(
    "times",
    [  # half an hour from local midnight, around each change of the clocks
        ("2027-03-14 04:30", "2027-03-14 05:30", "2027-03-16 03:30"),
        ("2027-11-06 04:30", "2027-11-08 04:30", "2027-11-08 05:30"),
    ],
)
def test_a_streak_counts_calendar_days_across_daylight_saving(cli, set_time, times):
    for days, time in enumerate(times, 1):
        set_time(time, NEW_YORK)
        game = cli.json("new guess --daily")
        while game["status"] == "playing":
            game = cli.json(f"guess {cli.json('hint')['candidates'][0]}")
        assert cli.json("stats")["streaks"] == [
            {"player": "Player 1", "current": days, "longest": days}
        ]
    set_time("2027-12-01 12:00", NEW_YORK)
    assert "Daily streak: 0 days (longest 3)." in cli("stats --player 'player 1'")


@pytest.mark.parametrize("damage", ["games SET seed", "moves SET found_in", "players SET points"])
def test_a_damaged_game_neither_breaks_the_stats_nor_resists_deleting(cli, sql, damage):
    cli.load(
        *(
            played(guess_game(20270100 + n, "fair", uid=str(n), deal=SeedSource.DAILY), coached)
            for n in (1, 2)
        )
    )
    sql(f"UPDATE {damage} = 'x' WHERE {'id' if 'games' in damage else 'game_id'} = 1")
    assert "Best scores" in cli("stats")
    assert "Best scores" in cli("stats --player Ann")
    cli("delete 1 --yes")
    assert [score["id"] for score in cli.json("stats")["best"]] == [2]


def test_only_a_daily_that_was_won_or_lost_keeps_a_streak(cli, set_time):
    set_time()
    cli.load(
        daily_game(seed=20261227),
        daily_game(seed=20261228, limit=3),
        daily_game(seed=20261229, limit=3).abandon(),
        played(guess_game(20261230, "fair", uid="no daily"), coached),
        daily_game(seed=20261231, move=miss),
        daily_game(seed=20270101),
        daily_game(seed=20270102, limit=3),
        daily_game("Bob"),
    )
    assert cli.json("stats")["streaks"] == [
        {"player": "Ann", "current": 2, "longest": 2},
        {"player": "Bob", "current": 1, "longest": 1},
    ]
    assert cli.json("daily --player Ann")["streak"] == 2


def test_a_flight_west_across_midnight_keeps_the_streak(cli, set_time):
    cli.load(*(daily_game(seed=seed) for seed in (20270101, 20270102, 20270103)))
    set_time("2027-01-03 03:00", NEW_YORK)
    assert cli.json("stats")["streaks"][0]["current"] == 3


def test_everyones_stats_are_a_row_each_and_the_top_scores(cli):
    cli(["import", str(ROOT / "data/format-1.jsonl")])
    rows = [line.split() for line in cli("stats").splitlines()]
    assert ["Ann", "fair", "1", "100%", "8,891"] in rows
    assert ["Ann", "classic", "1", "0%", "-"] in rows
    assert ["Bob", "draw", "1", "100%"] in rows
    assert ["Ann", "draw", "2", "0%"] in rows


def test_a_familys_stats_fit_on_one_screen(cli, games):
    assert len(cli("stats").splitlines()) <= 24


def test_a_players_stats_show_the_best_guesses_of_the_last_ten_games(cli, games):
    mine = [
        number
        for number, game in enumerate(games, 1)
        if game.setup.players == (("Bob", False),) and game.status in ("won", "lost")
    ]
    recent = cli.json("stats --player bob")["recent"]
    assert [game["id"] for game in recent] == mine[-10:]
    lines = cli("stats --player bob").partition("oldest first\n")[2].splitlines()[1:11]
    for game, line in zip(recent, lines, strict=True):
        assert game["given_away"] == cli.json(f"review {game['id']}")["given_away"]
        assert f" {game['best_guesses']} of {game['guesses']}" in line
        assert line.count("#") == pytest.approx(8 * game["best_guesses"] / game["guesses"], abs=1)


def test_empty_blocks_are_left_out(cli):
    cli("new draw")
    cli("abandon --yes")
    assert cli("stats --player 'Player 2'").splitlines() == [
        "Player 2: draw",
        "Won 0 of 1 game, and 0 rounds. Drew 0 penalty cards.",
    ]


def test_a_players_charts(cli):
    cli.load(guess_game(moves=WORKED_GAME), guess_game(1, uid="unfinished")._replace(hinted=True))
    assert cli("stats --player Ann").splitlines()[:13] == [
        "Ann: guess, classic",
        "Games: 1 lost, 1 unfinished.",
        "Points: best 2,099, mean 2,099.",
        "  Level  Mean points  Ended here",
        "      1          333           0",
        "      2          833           0",
        "      3          933           1  ########",
        "  Attempts  Cards found",
        "         1            0",
        "         2            1  ####",
        "         3            1  ####",
        "         4            2  ########",
        "         5            1  ####",
    ]


@pytest.mark.parametrize(
    ("won", "played", "rate"),
    [
        *((0, 500, "0%"), (1, 101, "<1%"), (1, 100, "1%"), (1, 3, "33%")),
        *((99, 100, "99%"), (100, 101, ">99%"), (500, 500, "100%")),
    ],
)
def test_a_win_rate_is_never_nothing_or_everything_unless_it_is(won, played, rate):
    figures = DrawStats("Ann", False, played, won, 0, 0)
    assert _draw_row(figures)[3] == rate
