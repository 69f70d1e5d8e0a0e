"""Several people on one computer: who is playing, and the daily deal."""

import re
from datetime import UTC, datetime

import pytest

from cardgames import clock
from cardgames.cli.terminal import output
from cardgames.coach.review import review
from cardgames.games.daily import daily_seed
from tests.bots import codes, daily_game, guess_game, miss, perfect, played
from tests.terminal import Terminal

ANN = daily_game()
SPOILER = "It may show today's cards. Go on? (y/n)"


@pytest.fixture(autouse=True)
def the_second_of_january(set_time):
    set_time()


def name(game):
    return game["players"][0]["name"]


def play_daily(cli, game):
    """By single commands. Gives the ending."""
    player = f"--player {game.setup.players[0].name}"
    cli(f"daily {player}")
    return [cli(f"guess {card.code} {player}") for card in game.cards][-1]


def test_the_option_wins_over_the_variable_which_wins_over_the_choice(cli, monkeypatch):
    assert name(cli.json("new guess")) == "Player 1"
    cli("player Ann")
    assert name(cli.json("new guess")) == name(cli.json("new draw")) == "Ann"
    assert name(cli.json("new draw Cy Di")) == "Cy"
    monkeypatch.setenv("CARDGAMES_PLAYER", "Bob")
    assert name(cli.json("new guess")) == cli.json("player")["current"] == "Bob"
    assert "CARDGAMES_PLAYER is set" in cli("player Ann")
    assert name(cli.json("new guess --player Cy")) == "Cy"
    monkeypatch.delenv("CARDGAMES_PLAYER")
    assert cli.json("player --clear")["current"] is None
    assert name(cli.json("new guess")) == "Player 1"


def test_the_list_of_players(cli):
    cli("new draw Zoë Ann --computers 1")
    cli("new guess --player ANN")
    assert cli.json("player ann") == {
        "current": "Ann",
        "players": [{"name": "Ann", "games": 2}, {"name": "Zoë", "games": 1}],
    }
    assert cli("player Bob").splitlines()[2:] == [
        "  Ann: 2 games",
        "* Bob: 0 games (playing)",
        "  Zoë: 1 game",
    ]


@pytest.mark.parametrize("command", ["guess 7S", "hint", "odds", "status", "abandon --yes"])
def test_a_command_takes_the_known_players_game_and_never_anothers(cli, command):
    cli("daily --player Ann")
    cli("daily --player Bob")
    cli("player Ann")
    assert cli(command).startswith("Game 1 (daily 2027-01-02, fair")
    assert ": Ann\n" in cli("status 1")
    assert not cli.json("status 2")["practice"]
    assert "Cy has no" in cli.refused(f"{command} --player Cy")


def test_draw_review_and_dead_ends_keep_to_the_player_too(cli):
    cli.load(daily_game("Ann", miss, seed=20270101), daily_game("Bob", miss, seed=20270101))
    cli("new draw Ann Cy")
    cli("new draw Bob Di")
    cli("new guess --player Bob")
    assert cli.json("draw --player cy")["id"] == 3
    assert cli.json("review --player Ann")["id"] == 1
    assert "Still unfinished" not in cli.refused("guess 7S --player Ann")
    cli("player Ann")
    assert len(cli.json("history")) == 5
    assert {each["player"] for each in cli.json("stats")["guess"]} == {"Ann", "Bob"}


def test_next_names_the_game_whenever_it_might_miss(cli):
    def next_after(line):
        return cli.printed(cli(line), "Next")

    assert next_after("new guess") == next_after("new guess") == "guess CARD"
    assert next_after("new draw") == "draw"
    assert next_after("status 1") == "guess CARD --game 1"
    assert next_after("new guess --player Ann") == "guess CARD --player Ann"
    assert next_after("status 2 --player Ann") == "guess CARD --game 2 --player Ann"
    cli("player Bob")
    assert next_after("status 4") == "guess CARD --game 4"
    assert next_after("new guess") == "guess CARD --game 5"


def test_renaming_and_merging_survive_an_older_backup(cli):
    cli("player Anne")
    cli("new guess --seed 42")
    cli("new draw Anne Bob")
    cli("new guess --player Ann")
    backup = cli("export")
    assert cli.json("player --rename anne ann") == {
        "current": "Ann",
        "players": [{"name": "Ann", "games": 3}, {"name": "Bob", "games": 1}],
    }
    assert cli.json("draw")["id"] == 2
    cli("player --rename Bob BOB")
    assert "3 already here" in cli("import -", input=backup)
    assert [each["name"] for each in cli.json("player")["players"]] == ["Ann", "BOB"]


@pytest.mark.parametrize("other", ["Bob", "'computer 1'"])
def test_two_who_sat_at_one_table_cannot_be_merged(cli, other):
    cli("new draw Ann Bob --computers 1")
    assert "sat at one table in game 1" in cli.refused(f"player --rename Ann {other}")


def test_a_family_over_three_days(cli, set_time):
    for day, names in ((1, ["Ann", "Bob"]), (2, ["Ann"]), (3, ["Bob", "Ann"])):
        set_time(f"2027-01-0{day} 12:00")
        for player in names:
            move = {"Ann": perfect, "Bob": miss}[player]
            ending = play_daily(cli, daily_game(player, move, seed=20270100 + day))
    assert "Streak: 3 days. Place: 1st of 2." in ending
    assert "Streak: 1 day. Place: 2nd of 2." in cli("status --player Bob")
    assert "Streak: 1 day." in cli("daily --player Bob")
    before = cli("export")
    earlier = cli("daily yesterday --player Bob")
    assert [line.split()[:4] for line in earlier.splitlines()[2:-1]] == [
        ["1st", "Ann", "won", "29,249"]
    ]
    assert cli.json("daily 2027-01-02 --player Bob")["game"] is None
    assert cli("export") == before
    game = cli.json(cli.printed(earlier, "Practise it"))
    assert (game["seed"], game["rules"], name(game)) == (20270102, "fair", "Bob")


def test_the_days_table_has_wins_then_points_then_practice(cli):
    high_loss = played(daily_game("Bob", perfect, 14), miss)
    cli.load(daily_game("Cy", perfect)._replace(hinted=True), daily_game("Di", limit=1), high_loss)
    cli.load(ANN, ANN._replace(uid="again", met_before=True), daily_game("Al"))
    cli.load(daily_game("Ed", miss, 1).abandon(), daily_game("Flo", miss))
    day = cli.json("daily --player Ann")
    assert (day["date"], day["streak"], day["game"]) == ("2027-01-02", 1, cli.json("status 4"))
    assert high_loss.position.points > ANN.position.points
    verdicts, guesses = review(high_loss.position), len(ANN.cards)
    assert day["results"][2] == {
        "player": "Bob",
        "id": 3,
        "status": "lost",
        "points": high_loss.position.points,
        "given_away": float(verdicts.given_away),
        "practice": False,
        "guesses": len(high_loss.cards),
        "best_guesses": len(high_loss.cards) - len(verdicts.mistakes),
        "place": 3,
    }
    assert day["results"][3].items() >= {"given_away": None, "best_guesses": None}.items()
    table = cli("daily --player Ann").splitlines()[4:12]
    assert [line.split()[:3] for line in table] == [
        *(["1st", name, "won"] for name in ("Al", "Ann")),
        *(["3rd", "Bob", "lost"], ["4th", "Di", "playing"]),
        *(["4th", "Ed", "abandoned"], ["4th", "Flo", "lost"]),
        *(["*", "Cy", "won"], ["*", "practice,", "which"]),
    ]
    assert table[0].endswith(f" {guesses} of {guesses}")
    assert table[3].endswith(" -")
    assert "Place: 3rd of 6." in cli("status 3")
    assert "Practice has no place." in cli("status 1")


def test_the_lines_to_share_hold_counts_and_no_card(cli):
    game = played(guess_game(20270102, "fair", "7C 7C 7S JS 9S 2H 3H 8S"), miss)
    share = play_daily(cli, game).partition("To share:\n")[2].splitlines()[:6]
    assert share == [
        "cardgames daily 2027-01-02 (fair)",
        "Level 1: 1",
        "Level 2: 1 6",
        "Level 3: 12 (not found)",
        "Lost: 3,285 points",
        f"Best guesses: {20 - len(review(game.position).mistakes)} of 20",
    ]


def test_a_daily_is_named_by_the_date_of_its_deal(cli):
    cli.load(daily_game(seed=20261130, limit=2))  # started on 1 December
    for line in ("history", "history 1", "status", "guess KS", "odds", "play --player Ann"):
        assert "daily 2026-11-30" in cli(line, input=""), line


@pytest.mark.parametrize("command", ["status", "review"])
def test_a_bare_command_does_not_fall_on_anothers_daily(cli, command):
    cli("daily --player Bob")
    play_daily(cli, daily_game(move=miss))
    assert "--player" in cli.refused(command)
    assert cli.error_code(command) == "which-player"
    assert cli.json(f"{command} --player Ann")["id"] == cli.json(f"{command} 2")["id"] == 2
    cli("abandon --player Bob --yes")
    assert cli.json("status")["id"] == 2


@pytest.fixture
def todays(cli, monkeypatch):
    """Ann's finished daily, by the real clock that a process of its own will see."""
    monkeypatch.setattr(clock, "now", lambda: datetime.now(UTC))
    game = daily_game(seed=daily_seed(clock.today()))
    cli.load(game)
    return game


def test_on_a_terminal_anothers_daily_asks_first(todays):
    for reply, shown in (("", False), ("y", True)):
        terminal = Terminal("history", 1)
        terminal.answer(SPOILER, reply)
        assert terminal.finish() == (0 if shown else 1)
        assert ("were best" in terminal.screen()) == shown


def test_a_family_at_the_prompt(cli, todays):
    bob = Terminal("play")
    bob.answer("Your name or number [Ann]: ", "Bob")
    bob.answer("Your choice [1]: ", "")
    for code in codes(todays).split():
        bob.answer("Your guess: ", code)
    bob.answer("Play again? (y/n, review) [n]: ", "review")
    bob.answer("Play again? (y/n, review) [n]: ", "n")
    assert bob.finish() == 0
    screen = bob.screen()
    assert "Streak: 1 day. Place: 1st of 2." in screen
    assert "What would Bob" not in screen  # it was cleared, with whatever Ann left on it
    assert "You played perfectly" in screen
    assert bob.output.count("🟩") == 15
    assert bob.output.count("⬜") == len(todays.cards) - 15
    ann = Terminal("play")
    ann.answer("Your choice [2]: ", "4")
    ann.answer("Your name or number [Bob]: ", "1")
    ann.answer("Your choice [2]: ", "1")
    ann.answer("Your choice [2]: ", "quit")
    ann.finish()
    assert ann.screen().count("  2  New guess game") == 3
    assert "Ann has played today's deal" in ann.screen()


def test_the_menu_knows_the_player_their_games_and_their_rules(cli):
    for line in (
        "new guess --player Ann",
        "new guess --player Bob --fair",
        "new draw Bob Cy",
        "player Ann",
    ):
        cli(line)
    menu = cli("play", input="guess\n\n")
    assert "  1  Daily deal of 2027-01-02\n" in menu
    assert re.findall(r"Continue game (\d).*, (\S+)\n", menu) == [("1", "2027-01-02")]
    assert "strict" not in menu
    assert (name(game := cli.json("status")), game["rules"]) == ("Ann", "classic")
    cli("play", input="player\n2\nguess\n\n")
    assert (name(game := cli.json("status 5")), game["rules"]) == ("Bob", "fair")
    assert cli.json("player")["current"] == "Bob"
    cli("player Ann")
    cli("play", input="draw\n2\n0\n2\n")
    assert [each["name"] for each in cli.json("status")["players"]] == ["Ann", "Cy"]


def test_the_days_table_does_not_turn_a_player_from_the_game_under_way(cli):
    for line in ("daily", "new guess --daily --rules classic", "guess 7S"):
        cli(line)
    assert cli.json("daily")["game"]["id"] == 2
    assert not cli.json("guess 9H")["practice"]


def test_looking_at_a_finished_daily_does_not_move_the_next_guess(cli):
    for line in ("daily", "abandon --yes", "new guess", "daily"):
        cli(line)
    assert cli.json("guess 7S")["id"] == 2


def test_a_move_never_slips_into_an_older_game_after_a_rename(cli):
    for line in ("player Ann", "new guess", "new guess", "delete 2 -y", "player --rename Ann Anna"):
        cli(line)
    assert "Game 2, the last one played, was deleted" in cli.refused("guess 7S")


def test_a_players_own_second_daily_is_no_rival_and_has_no_place(cli):
    cli.load(daily_game(), daily_game(move=perfect, uid="from elsewhere"), daily_game("Bob"))
    assert "Place: 1st of 2." in cli("status 1")
    assert "A second go has no place." in cli("status 2")


def test_the_commands_under_a_daily_say_whose_it_is(cli):
    left = cli("play daily --player Ann", input="7S\n")
    assert left.endswith("To resume: cardgames play --game 1 --player Ann\n")
    assert cli.printed(cli("abandon --player Ann --yes"), "Review") == "review 1 --player Ann"


def test_an_earlier_day_offers_to_finish_it(cli):
    cli.load(daily_game(seed=20270101, limit=2))
    assert cli.printed(cli("daily yesterday --player Ann"), "Finish yours") == (
        "play --game 1 --player Ann"
    )
    assert "still to come" in cli.refused("daily tomorrow")


def test_a_number_that_is_not_on_the_list_is_no_name(cli):
    cli("new guess --player Ann")
    result = cli.invoke("play", input="4\n1\nquit\n")
    assert "Nobody has the number 4" in result.stderr
    assert "What would Ann like" in result.stdout


def test_a_spoilt_name_key_does_not_keep_the_players_from_being_listed(cli, sql):
    for name in ("Ann", "Bob"):
        cli(f"new guess --player {name}")
    sql("UPDATE players SET name_key = CAST(name_key AS BLOB) WHERE game_id = 1")
    assert {person["name"] for person in cli.json("player")["players"]} == {"Ann", "Bob"}


CLEAR = "\x1b[2J"


@pytest.mark.parametrize(
    ("line", "cleared"),
    [
        ("play daily --player Bob", True),
        ("play 2 --player Bob", True),
        ("play 1 --player Cy", False),
    ],
)
def test_play_clears_the_screen_of_anothers_daily(cli, monkeypatch, line, cleared):
    monkeypatch.setattr(output, "is_terminal", lambda stream: True)
    monkeypatch.setenv("TERM", "xterm")
    cli.load(daily_game("Cy", limit=2), daily_game("Bob", limit=0))
    assert cli(line, input="").startswith(CLEAR) == cleared
    assert CLEAR not in cli("play guess --player Bob", input="")
    monkeypatch.setenv("CARDGAMES_PLAIN", "1")
    assert cli(line, input="").startswith("\n" * 24) == cleared


def test_a_pipe_is_never_cleared(cli):
    cli.load(ANN)
    assert cli("play daily --player Bob", input="").startswith("Bob is a new player here.")


def test_only_anothers_unfinished_game_of_that_kind_puts_the_id_in_next(cli):
    cli.load(guess_game(name="Cy").abandon())
    for line in ("new draw Cy Di", "new guess"):
        cli(line)
    assert cli.printed(cli("new guess"), "Next") == "guess CARD"
    assert cli.printed(cli("new draw Cy Di"), "Next") == "draw --game 5"
