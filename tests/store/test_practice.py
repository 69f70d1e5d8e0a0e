"""Which games count. A and B are two databases."""

from datetime import timedelta

import pytest

from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from tests.bots import (
    NOON,
    coached,
    codes,
    daily_game,
    draw_game,
    game_of,
    guess_game,
    miss,
    perfect,
    played,
)

HONEST, KNOWN_CARDS = daily_game(), daily_game(move=perfect)


@pytest.fixture(autouse=True)
def the_day_of_that_deal(set_time):
    set_time()


def play(cli, database, game, options=""):
    cli(f"--db {database} play {options or 'daily'}", input=codes(game).replace(" ", "\n"))


def best(cli, database="games.db"):
    return [score["points"] for score in cli.json(f"--db {database} stats")["best"]]


def test_a_win_stays_when_its_copy_was_abandoned_elsewhere(cli):
    cli("--db A daily")
    cli.copy("A", "B")
    play(cli, "A", HONEST)
    cli("--db B abandon --yes")
    cli.copy("A", "B")
    cli.copy("B", "A")
    assert best(cli, "A") == best(cli, "B") == [HONEST.position.points]
    assert cli.json("--db B daily")["results"][0]["status"] == "won"


def test_a_game_whose_seed_a_copy_has_shown_is_practice_from_its_next_move(cli):
    cli("--db A new guess --rules fair")
    cli.copy("A", "B")
    cli("--db A guess 7S")
    cli("--db B abandon --yes")
    cli.copy("B", "A")
    assert cli.json("--db A history 2")["seed"] is not None
    assert not cli.json("--db A status 1")["practice"]
    assert cli.json("--db A guess 8S --game 1")["practice"]
    assert not cli.json("--db A status 2")["practice"]


def test_typing_the_cards_of_a_daily_won_elsewhere_displaces_nothing(cli):
    cli("--db A daily")
    play(cli, "B", HONEST)
    cli.copy("B", "A")
    play(cli, "A", KNOWN_CARDS, "--game 1")
    assert cli.json("--db A status 1")["players"][0]["points"] == 29_249
    cli.copy("A", "B")
    assert best(cli, "A") == best(cli, "B") == [HONEST.position.points]


def test_the_same_deal_with_the_clock_put_back_leaves_the_win_alone(cli, set_time):
    play(cli, "games.db", HONEST)
    set_time("2027-01-02 11:00")
    cli(cli.printed(cli("history 1"), "Same deal"))
    cli("guess 7S")
    assert best(cli) == [HONEST.position.points]


def test_deleting_a_daily_marks_nobody(cli):
    cli("daily --player Anne")
    cli("delete 1 --yes")
    assert not cli.json("daily --player Ann")["game"]["practice"]


@pytest.mark.parametrize(
    ("earlier", "practice"),
    [
        (["new guess --seed 20270102"], False),
        (["new guess --seed 20270102", "hint"], False),
        (["new guess --seed 20270102", "guess 2C"], True),
        (["new guess --seed 20270102", "abandon -y"], True),
        (["new guess --daily --rules strict", "guess 2C"], True),
        (["new guess --seed 20270102 --player 'PLAYER 1'", "guess 2C"], True),
        (["new guess --seed 20270102 --player Bob", "guess 2C"], False),
        (["new guess --seed 20270103", "guess 2C"], False),
        (["new draw --seed 20270102", "draw"], False),
    ],
)
def test_a_deal_is_met_once_that_players_game_on_it_has_a_move_or_is_over(cli, earlier, practice):
    for command in earlier:
        cli(command)
    first = cli.json("status 1")
    assert cli.json("new guess --daily --rules fair")["practice"] == practice
    assert cli.json("status 1") == first


def test_a_game_is_marked_when_it_is_moved_in_and_not_before(cli):
    cli("daily")
    cli("guess 2C")
    cli("new guess --seed 20270102")
    cli("abandon --yes")
    assert not cli.json("status 1")["practice"]
    assert cli.json("guess 3C --game 1")["practice"]


def test_only_the_first_finished_of_a_players_games_on_a_deal_is_a_best_score(cli):
    def at(game, hours, uid):
        return game._replace(played_at=NOON + timedelta(hours=hours), uid=uid)

    cli.load(
        at(KNOWN_CARDS, 2, "a second go"),
        at(HONEST, 1, "the first"),
        at(KNOWN_CARDS._replace(hinted=True), 0, "practice"),
        at(daily_game(limit=3).abandon(), 0, "abandoned"),
        at(daily_game("Bob"), 3, "another player"),
        played(guess_game(2, "fair", uid="chosen", deal=SeedSource.CHOSEN), coached),
    )
    stats = cli.json("stats")
    assert sorted(score["id"] for score in stats["best"]) == [2, 5]
    assert stats["guess"][0]["best_points"] == HONEST.position.points
    assert [game["id"] for game in cli.json("history") if game["practice"]] == [6, 3]


def test_no_score_of_nothing_is_listed_and_it_is_still_the_first_finished(cli):
    cli.load(daily_game(move=miss), HONEST._replace(uid="later", played_at=NOON + timedelta(1)))
    assert best(cli) == []


def test_the_ending_knows_a_personal_best(cli):
    def ending(seed, move, **more):
        game = played(guess_game(seed, "fair", uid=str(seed)), move)._replace(**more)
        cli.load(game._replace(position=game.setup.replay(game.cards[:-1])))
        return cli(f"guess {game.cards[-1].code} --game {seed}")

    cli.load(daily_game("Bob", perfect))
    assert "personal best" not in ending(2, miss)
    assert "guesses were best. A personal best!" in ending(3, coached)
    assert "personal best" not in ending(4, perfect, hinted=True)
    assert "personal best" in ending(5, perfect)
    assert "personal best" not in ending(6, perfect)


@pytest.mark.parametrize(("other", "practice"), [("Ann", True), ("Cy", False)])
def test_a_draw_deal_is_met_by_its_people_and_not_its_computers(cli, other, practice):
    cli.load(game_of(Kind.DRAW, 7, ["Ann", "Hal"], computers=1).draw())
    cli.load(game_of(Kind.DRAW, 7, ["Hal", other], uid="second"))
    assert cli.json("draw --game 2")["practice"] == practice


def test_a_draw_game_on_the_same_seed_is_another_deal(cli):
    cli.load(played(draw_game(20270102, at=NOON - timedelta(1)), Game.draw), HONEST)
    assert best(cli) == [HONEST.position.points]


def test_equal_scores_are_listed_alike_in_any_database(cli):
    older = daily_game("Cy", at=NOON - timedelta(1))
    cli.load(daily_game("Bob"), HONEST, older)
    assert [score["player"] for score in cli.json("stats")["best"]] == ["Cy", "Ann", "Bob"]


def test_a_personal_best_needs_an_earlier_score_under_the_same_rules(cli):
    def lost(seed, days):
        return played(guess_game(seed, "fair", uid=str(seed), at=NOON + timedelta(days)), miss)

    cli.load(played(guess_game(1, "classic", at=NOON - timedelta(1)), perfect), HONEST, lost(2, 1))
    assert "personal best" not in cli("status 2")
    cli.load(lost(3, -1))
    assert "personal best" in cli("status 2")


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_games_finished_at_one_moment_the_same_one_counts_anywhere(cli, order):
    cli.load(*[KNOWN_CARDS._replace(uid="a"), HONEST._replace(uid="b")][::order])
    assert best(cli) == [KNOWN_CARDS.position.points]
