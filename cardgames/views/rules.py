"""How to play, on one screen."""

from cardgames.games.guess import ALLOWANCES, Rules
from cardgames.games.shared import Kind
from cardgames.views.screen import Lines, Screen

RULE_SETS = {
    rules: f"{per_card} attempts "
    + ("a card, shared by the level" if pooled else "for each card")
    + ("; can always be won" if rules is Rules.FAIR else "")
    for rules, (per_card, pooled) in ALLOWANCES.items()
}
HOW_TO_PLAY = {
    Kind.GUESS: (
        "Clear five levels. Level 1 hides one card, level 2 two, and so on. Guess them one at a "
        "time. A miss tells you whether one of suit and value is right (never which), and whether "
        "the hidden value is higher or lower. Ace is low. A find scores 1,000 x level / attempts "
        "used in the level. Run out of attempts and the game is over.",
        *(f"  {name}: {attempts}" for name, attempts in RULE_SETS.items()),
    ),
    Kind.DRAW: (
        "Two to four players each draw one card a round, from 52 cards and 4 penalty cards, "
        "freshly shuffled. The highest card gains 2 points. Ace is high, and equal values go "
        "Spades, Hearts, Diamonds, Clubs. A penalty card loses 1 point, but never below 0. To "
        "become champion, end a round on 21 or more and at least 2 ahead of everyone else.",
    ),
}


def how_to_play(kind: Kind | None, screen: Screen) -> Lines:
    for number, each in enumerate([kind] if kind else Kind):
        if number:
            yield ""
        yield screen.paint(f"The {each} game", "bold")
        yield from HOW_TO_PLAY[each]
        yield screen.command("Start", f"play {each}")
