"""The guess game on a terminal, and the same in sentences."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.games.cards import PACK
from cardgames.games.guess import GuessPosition, Rules, feedback
from tests.bots import daily_game, guess_game, miss, perfect, played
from tests.terminal import Terminal

CARDS = st.sampled_from(PACK)


@given(CARDS, st.lists(CARDS, max_size=8))
def test_the_strip_blanks_what_a_clue_said_outright_and_never_the_hidden_card(hidden, guesses):
    position = GuessPosition(Rules.FAIR, level=5)
    misses = [card for card in guesses if card is not hidden]
    for card in misses:
        position = position.after(card, feedback(card, hidden))
    assert hidden.rank in position.open_ranks
    assert hidden.suit in position.open_suits
    low = max(
        (card.rank + (card.rank < hidden.rank) for card in misses if card.rank <= hidden.rank),
        default=1,
    )
    high = min(
        (card.rank - (card.rank > hidden.rank) for card in misses if card.rank >= hidden.rank),
        default=13,
    )
    assert position.open_ranks == list(range(low, high + 1))
    wrong = {card.suit for card in misses if card.suit != hidden.suit and card.rank != hidden.rank}
    assert set(position.open_suits) == set("CDHS") - wrong


def test_a_real_terminal_gets_the_board(cli):
    cli.load(guess_game(rules="fair", moves="7S 6S 5C QH"))  # the Two of Clubs is hidden
    terminal = Terminal("guess", "AC", columns=40)
    assert terminal.finish() == 0
    assert terminal.screen().splitlines() == [
        "Game 1 · fair · Ann",
        "Not the Ace of Clubs.",
        "",
        "Level 2 of 5: card 2     2,500 points",
        "╭───╮ ╭───╮    Q♥  both wrong  ▼ lower",
        "│5  │ │░?░│ ▸  A♣  one right   ▲ higher",
        "│  ♣│ │░░░│",
        "╰───╯ ╰───╯",
        "· 2 3 4 5 6 7 8 9 10 J · ·    ♣ ♦ · ♠",
        "●●●●●○○○ 5 attempts left",
        "Next: cardgames guess CARD",
    ]
    assert "\x1b[31m Q♥" in terminal.output


def test_a_turn_status_and_play_show_the_same_board(cli, narrowed):
    cli.load(guess_game(rules="strict", moves="6S"))
    narrowed(80)
    board = cli("guess 5D").splitlines()[3:-1]
    assert board[1:] == [
        "╭───╮ ╭───╮ ▸  5♦  one right   neither ▲ nor ▼",
        "│░?░│ │░░░│",
        "│░░░│ │░░░│",
        "╰───╯ ╰───╯",
        "· · · · 5 · · · ·  · · · ·    ♣ ♦ ♥ ♠",
        "●●○ 2 attempts left for this card",
    ]
    assert cli("status").splitlines()[1:-1] == cli("play 1", input="").splitlines()[1:8] == board


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("misses", [3, 10, 11, 19])
def test_every_guess_at_the_card_is_there_and_the_newest_is_marked(cli, narrowed, width, misses):
    game = played(played(guess_game(rules="fair"), perfect, 10), miss, misses)
    cli.load(game)
    narrowed(width)
    shown = cli("status")
    rows = re.findall(r"(▸?) +(\w+)[♣♦♥♠] +(?:one right|both wrong) +[▲▼=n]", shown)
    assert sorted(value for _, value in rows) == sorted(c.code[:-1] for c in game.cards[10:])
    assert [value for mark, value in rows if mark] == [game.cards[-1].code[:-1]]
    assert bool(re.search("higher|lower", shown)) == (misses <= 10 or width == 80)
    assert ("○" * misses + f" {20 - misses} attempt") in shown


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("7S", "So the value is Ace to Six."),
        ("7H 2D", "So the value is Three to Six, and the suit is not Diamonds or Hearts."),
        ("6H", "So the value is Six."),
    ],
)
def test_a_pipe_gets_the_strip_as_a_sentence(cli, moves, said):
    cli.load(guess_game(moves=moves))
    assert said in cli("status").splitlines()


def test_only_somebodys_first_guess_game_explains_the_clues(cli, narrowed):
    def explains(line):
        return "The middle value is the best guess" in " ".join(cli(line, input="").split())

    cli("new draw Ann Bob")
    narrowed(80)
    assert cli("new guess --player Ann --seed 42").splitlines().index("") == 4
    assert [explains(line) for line in ("status", "guess 7S", "status")] == [True, False, False]
    assert [explains(f"play guess --player {name}") for name in ("ann", "Bob")] == [False, True]


@pytest.mark.parametrize(
    ("rules", "found", "said"),
    [
        ("classic", 0, ["Even best play loses this level 6 times in 10."]),
        ("classic", 3, ["Even best play loses this level 8 times in 10."]),
        ("strict", 10, ["Even best play loses this level 99 times in 100."]),
        ("fair", 0, []),
    ],
)
def test_a_loss_says_when_even_best_play_usually_loses(cli, rules, found, said):
    cli.load(played(played(guess_game(rules=rules), perfect, found), miss))
    ending = cli("status")
    assert re.findall("Even.*", ending) == said
    assert ending.partition("\n")[2].count("fair") == 1
    assert not re.search("Par|flawless|g[ai]ven? away", ending)


def test_giving_up_is_no_loss(cli):
    cli.load(guess_game(moves="7S").abandon())
    assert cli("status").splitlines()[1:3] == [
        "Game abandoned. The hidden card was the Six of Spades.",
        "Your one guess was the best.",
    ]
    assert "fair" not in cli("status")


def test_a_loss_shows_the_card_beside_the_last_guesses(cli, narrowed):
    cli.load(guess_game(1, moves="6C 3D AS"))
    narrowed(41)
    assert cli("status").splitlines()[1:6] == [
        "╭───╮    6♣  both wrong  ▼ lower",
        "│A  │    3♦  both wrong  ▼ lower",
        "│  ♥│ ▸  A♠  one right   neither ▲ nor ▼",
        "╰───╯",
        "Game Over. It was the Ace of Hearts.",
    ]


def test_a_long_daily_turns_its_table_sideways_on_a_narrow_screen(cli, narrowed):
    cli.load(daily_game(move=perfect, seed=20200101))
    narrowed(40)
    assert cli("status").splitlines()[3:6] == [
        "Level      1     2     3     4      5",
        "Points 1,000 3,000 5,500 8,333 11,416",
        "Total  29,249",
    ]
