"""A test for each of the guess game's twenty rules, then the readings of docs/rules.md."""

import pytest

from cardgames.errors import GameOver, IllegalMove
from cardgames.games.cards import PACK, PENALTY
from cardgames.games.guess import Rules, feedback
from cardgames.games.public import public
from tests.bots import WORKED_GAME, cards, guess_game, hidden, miss, perfect, played


def at_level(level, rules=Rules.CLASSIC, seed=42):
    return played(guess_game(seed, rules), perfect, sum(range(level)))


def win(cli):
    cli("new guess --seed 42")
    return cli.guesses(" ".join(card.code for card in played(guess_game(), perfect).cards))


def test_rule_1_the_game_starts_at_level_1(cli):
    assert cli.json("new guess")["level"] == 1


def test_rule_2_a_level_opens_with_its_number_and_card_count(cli):
    assert "Level 1 of 5: 1 hidden card." in cli("new guess --seed 42")
    assert "Level 2 of 5: 2 hidden cards." in cli("guess 6S")


def test_rule_3_the_cards_are_random_and_differ_within_a_level():
    assert {hidden(guess_game(seed)) for seed in range(500)} == set(PACK)
    for seed in range(50):
        assert len(set(played(guess_game(seed), perfect).cards[-5:])) == 5


@pytest.mark.parametrize("level", range(1, 6))
def test_rule_4_three_guesses_for_each_card(level):
    assert at_level(level).position.attempts_left == 3 * level
    assert at_level(level, Rules.STRICT).position.attempts_left == 3


def test_rule_5_a_guess_is_a_suit_and_a_value(cli):
    cli("new guess")
    assert "no suit" in cli.refused("guess queen")
    assert "no value" in cli.refused("guess hearts")


def test_rule_6_the_third_chance_still_counts_and_there_is_no_fourth():
    assert guess_game(moves="7S 6H 6S").position.level == 2
    with pytest.raises(GameOver, match="over"):
        guess_game(moves="7S 6H 5S 6S")


def test_rule_7_one_right_is_a_miss_and_does_not_say_which(cli):
    for right_in_one_way in ("7S", "6H"):
        cli("new guess --seed 42")
        assert ": one right (suit or value), " in cli(f"guess {right_in_one_way}")
        assert cli.json("status")["moves"][0]["result"] == "one-right"
    assert "both wrong" in cli("guess 9D")


@pytest.mark.parametrize(
    ("guess", "value"), [("AC", "higher"), ("9C", "higher"), ("10C", "same"), ("JC", "lower")]
)
def test_rule_8_every_miss_says_higher_or_lower_with_ace_low(guess, value):
    assert feedback(*cards(f"{guess} 10H")).value == value
    assert feedback(*cards("JC QH")).value == feedback(*cards("QC KH")).value == "higher"


def test_rule_9_a_find_shows_the_points_gained_and_the_total(cli):
    cli("new guess --seed 42")
    turn = cli.guesses("6S 5C")
    assert "Correct! The Five of Clubs, in 1 attempt: +2,000 points." in turn
    assert "Total: 3,000 points." in turn


def test_rule_10_the_last_find_of_a_level_opens_the_next():
    assert guess_game(moves="6S 5C").position.level == 2
    assert guess_game(moves="6S 5C 2C").position.level == 3


def test_rule_11_attempts_are_tracked_for_each_card(cli):
    cli("new guess --seed 42")
    assert "2 used on this card" in cli.guesses("6S 9D 5C 7H 8H")
    assert "in 3 attempts" in cli("guess 2C")


def test_rule_12_running_out_shows_game_over_then_the_total(cli):
    cli("new guess --seed 42")
    ending = cli.guesses(WORKED_GAME).partition(
        "Game Over. The hidden card was the Eight of Hearts."
    )
    assert ["Total", "18", "2,099"] in [line.split() for line in ending[2].splitlines()]


def test_rule_13_finishing_level_5_is_congratulated(cli):
    assert "Congratulations: you won the game!" in win(cli)


def test_rule_14_the_end_shows_the_table_and_asks_to_play_again(cli):
    output = cli("play guess --seed 42", input=WORKED_GAME.replace(" ", "\n") + "\nn\n")
    rows = [line.split() for line in output[output.index("Game Over") :].splitlines()[5:9]]
    assert [(row[0], row[-1]) for row in rows] == [
        ("1", "333"),
        ("2", "833"),
        ("3", "933"),
        ("Total", "2,099"),
    ]
    assert "Play again?" in output


@pytest.mark.parametrize(("answer", "games"), [("y", 2), ("n", 1)])
def test_rule_15_again_starts_at_level_1_and_exit_ends(cli, answer, games):
    cli("play guess --seed 42 --rules strict --player Ann", input=f"6S\nAC\nAD\nAH\n{answer}\n")
    game = cli.json("status")
    assert (game["id"], game["rules"], game["players"][0]["name"]) == (games, "strict", "Ann")
    assert (game["level"], game["seed"]) == ((1, None) if answer == "y" else (2, 42))


def test_rule_16_a_level_has_as_many_cards_as_its_number():
    scores = played(guess_game(), perfect).position.levels()
    assert [score.found for score in scores] == [1, 2, 3, 4, 5]


def test_rule_17_level_4_has_twelve_attempts():
    assert played(at_level(4), miss, 11).status == "playing"
    assert played(at_level(4), miss, 12).status == "lost"


def test_rule_18_points_are_level_times_1000_over_attempts_used_in_the_level():
    finds = [
        guess.points for guess in guess_game(moves=WORKED_GAME).position.guesses if guess.points
    ]
    assert finds == [333, 500, 333, 600, 333]


def test_rule_19_five_levels_win():
    assert played(guess_game(), perfect, 14).status == "playing"
    game = played(guess_game(), perfect, 15)
    assert game.status == "won"
    assert [score.points for score in game.position.levels()] == [1000, 3000, 5500, 8333, 11416]
    assert game.position.points == 29_249


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.parametrize("rules", Rules)
def test_rule_20_running_out_at_any_level_loses(level, rules):
    game = played(at_level(level, rules), miss)
    allowed = {"classic": 3 * level, "strict": 3, "fair": 4 * level}[rules]
    assert (game.status, game.position.level, game.position.used) == ("lost", level, allowed)


def test_the_worked_game():
    game = guess_game(moves=WORKED_GAME)
    assert [str(guess.clue) for guess in game.position.guesses[:9]] == [
        "one right, lower",
        "one right, neither higher nor lower",
        "found",
        "both wrong, lower",
        "one right, higher",
        "one right, higher",
        "found",
        "both wrong, lower",
        "found",
    ]
    assert [score.points for score in game.position.levels()] == [333, 833, 933]
    assert (game.status, game.position.points, public(game).answer.code) == ("lost", 2099, "8H")


def test_under_strict_the_same_guesses_lose_at_the_four_of_clubs():
    game = guess_game(rules=Rules.STRICT, moves="7S 6H 6S 9D 3C 4C")
    assert (game.status, game.position.points) == ("lost", 333)


def test_strict_gives_each_card_three_fresh_attempts():
    game = guess_game(rules=Rules.STRICT, moves="6S 9D 3C 5C")
    assert game.position.attempts_left == 3


def test_a_repeat_is_refused_with_its_earlier_answer_but_only_at_the_same_card():
    with pytest.raises(IllegalMove, match="both wrong, lower"):
        guess_game(moves="6S 9D 9D")
    assert guess_game(moves="6S 9D 5C 9D 5C").position.used == 4


def test_the_penalty_card_is_no_guess():
    with pytest.raises(IllegalMove):
        guess_game().play(PENALTY)
