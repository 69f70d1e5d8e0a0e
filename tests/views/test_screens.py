import random
import re
from collections import Counter

import pytest

from cardgames.games.deck import Deal
from cardgames.games.game import Game
from cardgames.games.seating import draw_table
from cardgames.games.shared import Kind
from cardgames.views import game as views
from cardgames.views.coach import chance
from cardgames.views.screen import Screen, Verbatim, cells
from tests.bots import WORKED_GAME, casual, game_of, guess_game, perfect, played, random_games
from tests.games.test_guess import miss
from tests.terminal import Terminal

LONG_NAMES = ["Bartholomew Featherstonehaugh", "Wilhelmina van der Westhuizen", "美咲" * 5, "Di"]


def turns(game, move):
    while game.status == "playing":
        since, game = len(game.position.moves), move(game)
        yield game._replace(id=1234, current=True).view(), since


def hard_turns():
    rng = random.Random(0)
    for seed in range(15):
        table = [player.name for player in draw_table(LONG_NAMES[seed % 4 :], 4, seed % 4)]
        yield from turns(game_of(Kind.DRAW, seed, table, computers=seed % 4), Game.draw)
        yield from turns(guess_game(seed, "fair"), casual(rng))
    for rules in ("classic", "fair"):
        for deal in (Deal.DAILY, Deal.RANDOM):
            for found in (10, 14):
                yield from turns(
                    played(guess_game(20270102, rules, deal=deal), perfect, found), miss
                )


@pytest.mark.parametrize("width", [40, 80])
def test_a_turn_fits_on_the_screen(width):
    screen = Screen(width, art=True, colour=True)
    for view, since in hard_turns():
        lines = [
            views.title(view, screen),
            *views.turn(view, since, screen),
            *views.next_step(view, screen),
        ]
        shown = "\n".join(part for line in lines for part in screen.wrap(line)).splitlines()
        assert sum(max(1, -(-cells(line) // width)) for line in shown) <= 24, "\n".join(shown)
        assert all(cells(line) <= width or "cardgames" in line for line in shown), "\n".join(shown)


@pytest.mark.parametrize("command", ["history", "history 1", "history 2", "stats", "review 1"])
def test_no_digit_is_lost_at_40_columns(cli, command):
    def figures(text):
        return sorted(re.findall(r"\d[\d,.]*\d|\d", text))

    four = played(game_of(Kind.DRAW, 1, LONG_NAMES, uid="four"), Game.draw)
    cli.load(guess_game(moves=WORKED_GAME), four, *random_games(40))
    terminal = Terminal(*command.split(), columns=40)
    terminal.finish()
    assert all(cells(line) <= 40 or "cardgames" in line for line in terminal.output.split("\r\n"))
    assert not Counter(figures(cli(command))) - Counter(figures(terminal.screen()))


def shown_on_a_terminal(cli, **env):
    cli("new draw Ann Bob --seed 42")
    cli("draw")
    terminal = Terminal("draw", **env)
    terminal.finish()
    return terminal


def test_a_terminal_gets_cards_that_are_also_named(cli):
    terminal = shown_on_a_terminal(cli)
    assert terminal.screen().splitlines()[2:14] == [
        "Ann       Bob",
        "╭───╮     ╭───╮",
        "│J  │     │3  │",
        "│  ♥│     │  ♦│",
        "╰───╯     ╰───╯",
        "Jack      Three",
        "Hearts    Diamonds",
        "winner",
        "Ann wins round 1 with the Jack of Hearts.",
        "Scores:",
        "  Ann  2  +2  ■■···················",
        "  Bob  0      ·····················",
    ]
    styles = set(";".join(re.findall(r"\x1b\[([\d;]*)m", terminal.output)).split(";"))
    assert styles == {"0", "1", "31", "32"}  # no background, and nothing faint


def test_no_color_keeps_the_art_and_drops_the_escapes(cli):
    output = shown_on_a_terminal(cli, NO_COLOR="1").output
    assert "♥" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("env", [{"CARDGAMES_PLAIN": "1"}, {"TERM": "dumb"}])
def test_plain_has_no_art_and_no_escapes(cli, env):
    output = shown_on_a_terminal(cli, **env).output
    assert output.replace("\r\n", "").isprintable()
    assert output.isascii()


def test_the_rules_fit_on_one_screen():
    for args, columns in ((["rules"], 80), (["rules", "guess"], 40), (["rules", "draw"], 40)):
        terminal = Terminal(*args, columns=columns)
        assert terminal.finish() == 0
        assert len(terminal.screen().splitlines()) < 24


def test_wrapping_counts_wide_letters_and_leaves_commands_whole():
    screen = Screen(10, art=True)
    assert list(screen.wrap("美咲美咲 and 1,000")) == ["美咲美咲", "and 1,000"]
    assert list(screen.wrap(Verbatim("one long command"))) == ["one long command"]
    assert screen.clip("Computer 2", 8) == "Comput…2"


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0%"), (1, "100%"), (0.000863, "1 in 1,159"), (0.4038, "40.4%"), (0.99999, "over 99.9%")],
)
def test_a_chance_never_rounds_to_nothing_or_to_certainty(value, text):
    assert chance(value) == text
