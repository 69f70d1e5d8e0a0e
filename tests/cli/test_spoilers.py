"""Every command that opens a game keeps today's cards from those who have still to play them."""

import pytest

from cardgames.cli.terminal import prompts, streams
from tests.bots import NOON, daily_game, guess_game, miss
from tests.commands import COMMANDS

ASKED = "It may show today's cards. Go on? (y/n)"
TAKES_A_GAME = [
    name for name, command in COMMANDS.items() if "game" in [each.name for each in command.params]
]


@pytest.fixture(autouse=True)
def on_a_terminal(set_time, monkeypatch):
    """Questions are asked, and answered from the test's input."""
    set_time()
    monkeypatch.setattr(streams, "can_ask", lambda: True)
    monkeypatch.setattr(prompts, "can_ask", lambda: False)


def line_for(command, options):
    return f"{'guess 2H' if command == 'guess' else command} {options}"


def asks(cli, line):
    return ASKED in cli.invoke(line, input="n\n").output


@pytest.mark.parametrize("who", ["", "--player Bob", "--player Cy"])
@pytest.mark.parametrize("command", [name for name in TAKES_A_GAME if name != "draw"])
def test_anothers_daily_asks_first_and_a_no_changes_nothing(cli, db, command, who):
    cli.load(daily_game("Ann", limit=1), daily_game("Bob", limit=1))
    before = db.read_bytes()
    result = cli.invoke(line_for(command, f"--game 1 {who}"), input="n\n")
    assert result.stdout == f"Game 1 is Ann's, on today's daily deal.\n{ASKED} [n]: \n"
    assert (result.exit_code, db.read_bytes()) == (1, before)


def test_a_yes_goes_on_and_so_does_the_option(cli):
    cli.load(daily_game("Ann", limit=1))
    assert "Level" in cli("status 1 --player Bob", input="y\n")
    assert "Level" in cli("status 1 --player Bob --yes")


@pytest.mark.parametrize(
    ("bobs", "asked"),
    [
        (daily_game("Bob", miss), False),
        (daily_game("Bob", limit=0).abandon(), False),
        (daily_game("Bob", limit=3), True),
        (daily_game("Bob", seed=20270101), True),
    ],
    ids=["lost", "abandoned", "unfinished", "yesterday's"],
)
def test_only_finishing_todays_daily_makes_the_others_safe(cli, bobs, asked):
    cli.load(daily_game("Ann"), bobs)
    assert asks(cli, "status 1 --player Bob") == asked
    assert not asks(cli, "status 1 --player ann")


def test_the_rule_goes_by_the_cards_and_not_by_the_kind_of_deal(cli):
    cli.load(guess_game(20270102), daily_game(seed=20270101))
    cli("new draw Ann Cy --seed 20270102")
    assert [asks(cli, f"status {n} --player Bob") for n in (1, 2, 3)] == [True, False, False]


def test_with_nobody_chosen_the_asker_could_be_anyone_known_or_by_id_a_newcomer(cli):
    cli.load(daily_game("Ann"))
    assert (asks(cli, "review"), asks(cli, "review 1")) == (False, True)
    cli.load(daily_game("Bob", seed=20200101, at=NOON.replace(year=2020)))
    assert asks(cli, "review")


@pytest.mark.parametrize("command", ["status", "odds", "hint", "guess", "abandon -y", "review"])
def test_a_bare_command_between_two_dailies_needs_a_name(cli, command):
    cli("daily --player Bob")
    cli("daily --player Ann")
    assert cli.error_code(line_for(command, "")) == "which-player"
    assert "--player" in cli.refused(line_for(command, ""))


@pytest.mark.parametrize("line", ["daily", "new guess --daily", "play daily", "play guess --daily"])
def test_every_way_to_the_daily_asks_who_it_is_for_once_anyone_has_a_name(cli, line):
    assert "Who is playing?" not in cli(f"--db unnamed.db {line}", input="")
    cli.load(daily_game("Ann"))
    assert "No game started" in cli(line, input="")
    cli(line, input="Bob\n")
    assert [game["players"][0]["name"] for game in cli.json("history")] == ["Bob", "Ann"]
    assert "Who is playing?" in cli(line, input="")


@pytest.mark.parametrize("line", ["daily", "new guess --daily", "play daily", "play guess --daily"])
def test_asking_for_a_daily_that_is_over_shows_no_card(cli, line):
    cli.load(daily_game("Player 1", miss))
    output = cli(line, input="")
    assert "Player 1 has played today's deal" in output
    assert "To share" in output
    assert "Clubs" in cli("status")
    assert "Clubs" not in output
    assert cli.printed(output, "For somebody else") == "play daily --player NAME"


@pytest.mark.parametrize("start", ["daily", "new guess --seed 20270102"])
@pytest.mark.parametrize("then", ["guess 2H", "abandon --yes"])
def test_a_daily_that_has_shown_anything_stays_until_its_day_has_passed(cli, set_time, start, then):
    cli(start)
    cli(then)
    assert "second go" in cli.refused("delete 1")
    assert cli.error_code("delete 1 --yes") == "wrong-game"
    set_time("2027-01-03 00:00")
    cli("delete 1 --yes")


def test_a_clock_put_back_does_not_let_a_daily_go_but_a_chosen_seed_is_only_a_number(cli):
    cli.load(daily_game(seed=20270103))
    assert "second go" in cli.refused("delete 1 --yes")
    for line in ("new guess --seed 20270103", "guess 2H", "delete 2 --yes"):
        cli(line)


def test_nobody_gives_up_anothers_daily_under_their_own_name(cli):
    cli.load(daily_game("Ann", limit=1))
    assert "only Ann can give it up" in cli.refused("abandon 1 --yes --player Bob")
    cli("player Bob")
    refusal = cli.invoke("abandon --player ann --json").stderr
    assert cli.json(cli.printed(refusal, "Try"))["status"] == "abandoned"


def test_an_export_to_the_screen_asks_before_it_prints_anothers_daily(cli):
    cli.load(daily_game("Ann"))
    result = cli.invoke("export", input="n\n")
    assert (result.exit_code, "today's cards" in result.stdout, "7C" in result.stdout) == (
        1,
        True,
        False,
    )
    assert "7C" in cli("export --yes")
    cli("player Ann")
    assert "7C" in cli("export")
