"""A test for each requirement of the draw game, then the reference results."""

import random
from itertools import pairwise

import pytest

from cardgames.errors import BadInput
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.deck import top_cards
from cardgames.games.draw import DrawPosition, round_winner
from cardgames.games.game import Game
from cardgames.games.players import draw_table
from tests.bots import cards, draw_game, played


def after_round(before, drawn):
    position = DrawPosition(before)
    for card in cards(drawn):
        position = position.after(card)
    return position


def test_interface_the_game_is_played_in_text_from_the_keyboard(cli):
    output = cli("play draw Ann Bob --seed 42", input="\n" * 38)
    assert "Bob is the champion, with 21 points!" in output
    assert output.isascii()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_players_two_to_four_are_chosen_at_the_start_and_begin_at_zero(cli, seats):
    players = cli.json(f"new draw --players {seats}")["players"]
    assert players == [{"name": f"Player {n + 1}", "points": 0} for n in range(seats)]


@pytest.mark.parametrize("table", ["--players 1", "--players 5", "A B C D E", "A --computers 4"])
def test_players_one_or_five_are_refused(cli, table):
    assert "2 to 4 players" in cli.refused(f"new draw {table}")


def test_players_each_have_a_unique_identifier(cli):
    assert "Two players are called" in cli.refused("new draw Zoë ZOE\u0308")


def test_players_scores_never_drop_below_zero():
    for seed in range(60):
        game = played(draw_game(seed, 2 + seed % 3), Game.draw)
        assert min(min(ended.totals) for ended in game.position.rounds) >= 0


def test_players_are_told_their_turn_and_nothing_is_drawn_without_a_key(cli):
    assert "Ann's turn. Press a key." in cli("play draw Ann Bob", input="")
    assert cli.json("status")["drawn"] == []


def test_players_draw_in_the_same_order_every_round(cli):
    cli("new draw A B C")
    assert [cli.json("draw")["turn"] for _ in range(7)] == list("BCABCAB")


def test_deck_has_52_cards_and_four_penalties():
    drawn = [card for seed in range(150) for card in played(draw_game(seed, 4), Game.draw).cards]
    assert set(drawn) == {*PACK, PENALTY}
    assert drawn.count(PENALTY) / len(drawn) == pytest.approx(4 / 56, abs=0.006)


def test_deck_is_shuffled_afresh_for_each_round():
    for ended in draw_game(9, 4, draws=20).position.rounds:
        assert list(ended.cards) == top_cards("draw", 9, ended.number, 4, penalties=4)


def test_deck_each_card_drawn_is_shown(cli):
    cli("new draw Ann Bob --seed 42")
    assert "Ann draws the Jack of Hearts." in cli("draw")


def test_cards_rank_by_value_first_from_two_to_ace():
    for low, high in pairwise("2 3 4 5 6 7 8 9 10 J Q K A".split()):  # noqa: SIM905
        assert round_winner(cards(f"{low}S {high}C")) == 1


def test_cards_of_equal_value_rank_spades_hearts_diamonds_clubs():
    for high, low in pairwise("SHDC"):
        assert round_winner(cards(f"7{low} 7{high}")) == 1


def test_cards_penalties_have_no_rank():
    assert round_winner(cards("P 2C")) == 1
    assert round_winner(cards("P P")) is None


def test_scoring_a_round_shows_its_winner_the_penalised_and_the_totals(cli):
    cli("new draw A B C D --seed 7")
    output = [cli("draw") for _ in range(4)][-1]
    assert "A wins round 1 with the King of Clubs.\nPenalised: D.\nScores:\n  A  2  +2" in output


def test_scoring_21_without_a_lead_of_two_plays_on_and_says_why(cli):
    def deuce(seed):
        game = draw_game(seed)
        while max(game.position.totals) < 21:
            game = game.draw()
        return game if game.status == "playing" else None

    cli.load(next(filter(None, map(deuce, range(200)))))
    assert "Play goes on: 21 needs a lead of 2." in cli("status 1")


@pytest.mark.parametrize(
    ("before", "drawn", "after", "champion"),
    [
        ((0, 0), "AC KS", (2, 0), None),
        ((0, 0, 0, 0), "7C 7D 7S 7H", (0, 0, 2, 0), None),
        ((0, 0), "P 2C", (0, 2), None),
        ((3, 0), "P P", (2, 0), None),
        ((19, 19), "AS 2C", (21, 19), 0),
        ((19, 20), "AS 2C", (21, 20), None),
        ((21, 20), "2C AS", (21, 22), None),
        ((21, 20), "P AS", (20, 22), 1),
        ((21, 20, 5), "2C P AS", (21, 19, 7), 0),
        ((22, 21), "AS 2C", (24, 21), 0),
    ],
)
def test_scoring_reference_rounds(before, drawn, after, champion):
    position = after_round(before, drawn)
    assert (position.totals, position.champion) == (after, champion)


@pytest.mark.parametrize(
    ("seed", "totals", "rounds"),
    [(42, (15, 21), 19), (42, (18, 21, 10, 2), 30), (122, (20, 23), 28)],
)
def test_reference_games(seed, totals, rounds):
    position = played(draw_game(seed, len(totals)), Game.draw).position
    assert (position.totals, position.round_number) == (totals, rounds)


def test_seed_122_has_two_rounds_that_nobody_wins():
    rounds = played(draw_game(122), Game.draw).position.rounds
    assert [ended.number for ended in rounds if ended.winner is None] == [5, 18]


@pytest.mark.parametrize(("seats", "mean"), [(2, 18.874), (3, 26.123), (4, 33.352)])
def test_the_mean_length_of_a_game(seats, mean):
    seeds = random.Random(1).sample(range(10**9), 200)
    lengths = [played(draw_game(seed, seats), Game.draw).position.round_number for seed in seeds]
    assert sum(lengths) / len(lengths) == pytest.approx(mean, rel=0.04)


@pytest.mark.parametrize(
    ("table", "names"),
    [
        (([], None, 0), "Player 1, Player 2"),
        ((["Ann"], None, 0), "Ann, Player 2"),
        ((["player 2"], None, 0), "player 2, Player 3"),
        (([], None, 1), "Player 1, Computer 1"),
        ((["Ann"], None, 3), "Ann, Computer 1, Computer 2, Computer 3"),
        ((["Ann"], 3, 1), "Ann, Player 2, Computer 1"),
    ],
)
def test_seats_without_a_name_get_one(table, names):
    assert ", ".join(player.name for player in draw_table(*table)) == names


@pytest.mark.parametrize(
    "table", [([], 2, 2), ([], None, -1), (["A", "B"], 2, 1), ([], None, 10**20)]
)
def test_an_impossible_table_is_refused(table):
    with pytest.raises(BadInput):
        draw_table(*table)


def test_computers_draw_by_themselves_after_the_people(cli):
    cli("new draw Ann Bob --computers 2 --seed 42")
    assert cli.json("draw")["drawn"] == ["JH"]
    game = cli.json("draw")
    assert (game["rounds"][0]["cards"], game["turn"]) == (["JH", "3D", "2S", "10H"], "Ann")
