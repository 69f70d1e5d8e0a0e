import io
import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from cardgames.cli import next_steps, screens
from cardgames.cli.context import Context
from cardgames.coach.review import reviewed
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.players import draw_table
from cardgames.games.public import public
from cardgames.views import console, layout
from cardgames.views.game import title
from cardgames.views.review import report
from cardgames.views.tables import Table
from cardgames.views.words import chance, ordinal
from tests import LONG, POSIX
from tests.bots import (
    WORKED_GAME,
    casual,
    daily_game,
    game_of,
    guess_game,
    miss,
    perfect,
    played,
    random_games,
)
from tests.terminal import Terminal

LONG_NAMES = ["Bartholomew Featherstonehaugh", "Wilhelmina van der Westhuizen", "美咲" * 5, "Di"]


@pytest.fixture
def on_screen(monkeypatch):
    """The lines that views take on a terminal of some width."""

    def render(width, *parts):
        monkeypatch.setenv("COLUMNS", str(width))
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("NO_COLOR", "1")
        stream = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
        console.show(parts, stream, terminal=True)
        stream.seek(0)
        return stream.read().splitlines()

    return render


def height(lines, width):
    return sum(max(1, -(-cell_len(line) // width)) for line in lines)


def turns(game, move):
    game = game._replace(id=123)
    while not game.over:
        before, game = game, move(game)
        yield before, game


def hard_turns():
    rng = random.Random(0)
    for seed in range(15 if LONG else 4):
        table = [player.name for player in draw_table(LONG_NAMES[seed % 4 :], 4, seed % 4)]
        yield from turns(game_of(Kind.DRAW, seed, table, computers=seed % 4), Game.draw)
        yield from turns(guess_game(seed, "fair"), casual(rng))
    for rules in ("classic", "fair"):
        for deal in (SeedSource.DAILY, SeedSource.RANDOM):
            yield list(turns(guess_game(20270102, rules, deal=deal), perfect))[-1]
            for found in (3, 10, 14):
                yield from turns(
                    played(guess_game(20270102, rules, deal=deal), perfect, found), miss
                )


@pytest.mark.parametrize("width", [40, 80])
def test_a_turn_fits_on_the_screen(cli, on_screen, width):
    cli("new guess")
    context = Context(SimpleNamespace(params={}, parent=None))
    for before, after in hard_turns():
        parts = [*screens.turn(context, before, after), *next_steps.after(context, after)]
        lines = on_screen(width, title(public(after)), *parts)
        assert height(lines, width) <= 24, "\n".join(lines)
        copied = ("cardgames", "⬜")
        assert all(cell_len(line) <= width or any(c in line for c in copied) for line in lines)
        assert all(line == line.rstrip() for line in lines)
        usual = not after.over and len(getattr(after.position, "misses", ())) <= 4
        assert height(lines, width) <= 16 or not usual, "\n".join(lines)
    context.database.close()


@pytest.mark.parametrize("width", [40, 80])
def test_any_review_fits_in_40_lines(on_screen, width):
    def wasteful(game):
        """Every attempt that the level can spare goes on a card that cannot be right."""
        position = game.position
        return (
            miss(game)
            if position.attempts_left > position.level - len(position.found)
            else perfect(game)
        )

    rng = random.Random(0)
    for seed in range(10):
        for move in (wasteful, casual(rng)):
            game = played(guess_game(seed, "fair", name=LONG_NAMES[0]), move, 55 + seed)
            shown = public(game if game.over else game.abandon())
            lines = on_screen(width, *report(shown, reviewed(shown)))
            assert height(lines, width) <= 40, "\n".join(lines)


def test_a_miss_says_its_clue_once(cli):
    cli("new guess --seed 42")
    assert cli("guess 7S").count("lower") == 1
    assert cli("guess 9S").count("lower") == 2
    assert cli("status").count("lower") == 2


@pytest.mark.parametrize(
    "command",
    [
        "history",
        "history --levels",
        "history 1",
        "history 2",
        "stats",
        "stats Ann",
        "review 1 --all",
        "daily 2020-01-01",
        "player",
    ],
)
def test_no_digit_is_lost_at_40_columns(cli, narrowed, command):
    def figures(text):
        return Counter(re.findall(r"\d[\d,.]*\d|\d", text))

    four = played(game_of(Kind.DRAW, 1, LONG_NAMES, uid="four"), Game.draw)
    cli.load(guess_game(moves=WORKED_GAME), four, *random_games(40))
    cli.load(daily_game(LONG_NAMES[0], perfect, seed=20200101)._replace(hinted=True))
    piped = cli(command)
    narrowed(40)
    narrow = cli(command)
    assert all(cell_len(line) <= 40 or "cardgames" in line for line in narrow.splitlines())
    assert not figures(piped) - figures(narrow) - Counter("12345" * ("--levels" in command))


def shown_on_a_terminal(cli, **env):
    cli("new draw Ann Bob --seed 42")
    cli("draw")
    terminal = Terminal("draw", **env)
    terminal.finish()
    return terminal


def test_a_terminal_gets_the_cards_and_a_scoreboard(cli):
    terminal = shown_on_a_terminal(cli)
    assert terminal.screen().splitlines() == [
        "Game 1 · draw · practice",
        "Ann   Bob",
        "╭───╮ ╭───╮",
        "│J  │ │3  │",
        "│  ♥│ │  ♦│",
        "╰───╯ ╰───╯",
        "Ann wins round 1.",
        "  Ann  2  +2  ■■···················",
        "  Bob  0      ·····················",
        "Round 2: Ann's turn.",
        "Next: cardgames draw",
    ]
    styles = set(";".join(re.findall(r"\x1b\[([\d;]*)m", terminal.output)).split(";"))
    assert styles == {"0", "1", "31", "32"}  # no background, and nothing faint


def test_no_color_keeps_the_art_and_drops_the_escapes(cli):
    shown = shown_on_a_terminal(cli, NO_COLOR="1").output
    assert "♥" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("env", [{"CARDGAMES_PLAIN": "1"}, {"TERM": "dumb"}])
def test_plain_has_no_art_and_no_escapes(cli, env):
    shown = shown_on_a_terminal(cli, **env).output
    assert shown.replace("\r\n", "").isprintable()
    assert shown.isascii()


def test_the_rules_fit_on_one_screen():
    for args, columns in ((["rules"], 80), (["rules", "guess"], 40), (["rules", "draw"], 40)):
        terminal = Terminal(*args, columns=columns)
        assert terminal.finish() == 0
        assert len(terminal.screen().splitlines()) < 24


def test_wrapping_counts_wide_letters_and_leaves_commands_whole(on_screen):
    assert on_screen(40, "美咲" * 9 + " 1,000") == ["美咲" * 9, "1,000"]
    assert on_screen(40, layout.command("Next", "x " * 30 + "y")) == ["Next:", "x " * 30 + "y"]


def test_computers_are_told_apart_on_a_narrow_screen(cli):
    cli("new draw Ann --computers 3")
    terminal = Terminal("draw", columns=40)
    terminal.finish()
    assert "Ann       Compute…1 Compute…2 Compute…3" in terminal.screen()


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0%"), (1, "100%"), (0.000863, "1 in 1,159"), (0.4038, "40.4%"), (0.99999, "over 99.9%")],
)
def test_a_chance_never_rounds_to_nothing_or_to_certainty(value, text):
    assert chance(value) == text


@pytest.mark.parametrize("command", ["rules", "review 1", "guess 7S", "play --player Ann", "hint"])
def test_below_40_columns_sentences_wrap_at_the_real_width(cli, narrowed, command):
    cli.load(guess_game(moves=WORKED_GAME))
    cli("new guess --seed 42")
    narrowed(30)
    for line in cli(command, input="").splitlines():
        is_a_sentence = re.search(r"[a-z]+ [a-z]+ [a-z]+", line) and "cardgames" not in line
        assert cell_len(line) <= 30 or not is_a_sentence


def test_places_are_ordinals():
    places = "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 103rd 111th"
    assert [ordinal(int(place[:-2])) for place in places.split()] == places.split()


@pytest.mark.skipif(not POSIX, reason="Rich leaves the last column of an old Windows console empty")
def test_a_table_and_an_indented_line_use_the_last_column(on_screen):
    assert on_screen(80, Table(["<", "<"], [["a" * 39, "b" * 39]])) == [f"{'a' * 39}  {'b' * 39}"]
    assert on_screen(40, layout.indented("a " + "b" * 36)) == ["  a " + "b" * 36]
