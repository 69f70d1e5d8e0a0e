from collections import Counter
from statistics import mean

import pytest

from cardgames.games.cards import PENALTY
from cardgames.games.deck import Deal
from tests.bots import coached, guess_game, played, random_games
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
        scores = [score for game in ended for score in game.position.scores()]
        finds = [move.found_in for game in ended for move in game.position.moves if move.found_in]
        assert record == {
            "player": key[0],
            "rules": key[1],
            "played": len(mine) - statuses["playing"],
            **{status: statuses[status] for status in ("won", "lost", "abandoned", "playing")},
            "practice": sum(game.hinted for game in mine if game.status != "playing"),
            "best_points": max(game.position.totals[0] for game in ended if not game.hinted),
            "mean_points": pytest.approx(mean(game.position.totals[0] for game in ended)),
            "mean_points_per_level": {
                str(level): pytest.approx(mean(s.points for s in scores if s.stage == level))
                for level in {score.stage for score in scores}
            },
            "level_reached": Counter(str(game.position.stage) for game in ended),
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
    points = sorted((game.position.totals[0] for game in counted if not game.hinted), reverse=True)
    assert [s["points"] for s in cli.json("stats")["best"] if s["rules"] == rules] == points[:10]


def test_practice_stays_in_history_and_out_of_the_best_scores(cli):
    def finished(uid, seed, **more):
        return played(guess_game(seed, "fair", uid=uid, **more), coached)

    cli.load(
        finished("counts", 1),
        finished("met before", 1),
        finished("another player", 1, name="Bob"),
        finished("chosen", 2, deal=Deal.CHOSEN),
        finished("hinted", 3)._replace(hinted=True),
    )
    assert [score["id"] for score in cli.json("stats")["best"]] == [1, 3]
    assert [game["id"] for game in cli.json("history") if game["practice"]] == [5, 4, 2]
    assert cli("history").count("practice") == 3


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
    share = lose(cli).partition("To share:\n")[2].splitlines()[:3]
    assert share == [
        "cardgames daily 2027-01-02 (fair)",
        "Lost at level 1, 0 points",
        "Attempts by level: 4",
    ]
    assert cli.json("new guess --daily")["status"] == "lost"
    assert "Game Over" in cli("play guess --daily", input="n\n")
    assert not cli.json("new guess --daily --player Bob")["practice"]
    assert cli.json("new guess --daily --rules strict")["practice"]
    assert not cli.json("status 1")["practice"]


@pytest.mark.parametrize(
    "peek",
    [
        ["new guess --seed 20270102"],
        ["new guess --daily", "delete 1 -y"],
        ["new guess --seed 20270102", "delete 1 -y"],
    ],
)
def test_a_daily_deal_met_before_is_practice(cli, set_time, peek):
    set_time()
    for command in peek:
        cli(command)
    assert cli.json("new guess --daily")["practice"]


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
    assert "Daily streak of Player 1: 0 days (longest 3)." in cli("stats")


@pytest.mark.parametrize("peek", ["--seed 20270102", "--daily --rules classic"])
def test_starting_a_deal_again_makes_practice_of_the_unfinished_game(cli, set_time, peek):
    set_time()
    cli("new guess --daily")
    cli(f"new guess {peek} --player Bob")
    assert not cli.json("status 1")["practice"]
    cli(f"new guess {peek}")
    assert cli.json("status 1")["practice"]


@pytest.mark.parametrize("damage", ["games SET seed", "moves SET found_in", "players SET points"])
def test_a_damaged_game_neither_breaks_the_stats_nor_resists_deleting(cli, sql, damage):
    cli.load(
        *(
            played(guess_game(20270100 + n, "fair", uid=str(n), deal=Deal.DAILY), coached)
            for n in (1, 2)
        )
    )
    sql(f"UPDATE {damage} = 'x' WHERE {'id' if 'games' in damage else 'game_id'} = 1")
    assert "Best scores, fair" in cli("stats")
    cli("delete 1 --yes")
    assert [score["id"] for score in cli.json("stats")["best"]] == [2]


def test_a_deleted_daily_game_comes_back_from_its_backup_as_it_was(cli, set_time):
    set_time()
    cli("new guess --daily")
    lose(cli)
    cli("new guess --daily --rules strict")
    backup = cli("export")
    cli("delete 1 --yes")
    cli("import -", input=backup)
    assert [score["id"] for score in cli.json("stats")["best"]] == [3]
