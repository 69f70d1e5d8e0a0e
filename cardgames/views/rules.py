"""How to play, on one screen."""

from cardgames.games.guess import ALLOWANCES, Rules
from cardgames.games.kinds import Kind
from cardgames.views.layout import View, bold, indented

FIRST_GAME = (
    'A miss gives two clues. "One right" means the suit or the value, but never says which; '
    '"higher" or "lower" points to the hidden value. Ace is low. The middle value is the best '
    "guess, so open with a Seven, like 7H."
)


def rule_set(rules: Rules) -> str:
    per_card, pooled = ALLOWANCES[rules]
    scope = "a card, shared by the level" if pooled else "for each card"
    winnable = "; can always be won" if rules is Rules.FAIR else ""
    return f"{rules}: {per_card} attempts {scope}{winnable}"


def how_to_play(kind: Kind) -> View:
    yield bold(f"The {kind} game")
    if kind is Kind.GUESS:
        yield (
            "Clear five levels. Level 1 hides one card, level 2 two, and so on. Guess them one at "
            "a time. A miss tells you whether one of suit and value is right (never which), and "
            "whether the hidden value is higher or lower. Ace is low. A find scores 1,000 x level "
            "/ attempts used in the level. Run out of attempts and the game is over."
        )
        yield from (indented(rule_set(rules)) for rules in Rules)
    else:
        yield (
            "Two to four players each draw one card a round, from 52 cards and 4 penalty cards, "
            "freshly shuffled. The highest card gains 2 points. Ace is high, and equal values go "
            "Spades, Hearts, Diamonds, Clubs. A penalty card loses 1 point, but never below 0. To "
            "become champion, end a round on 21 or more and at least 2 ahead of everyone else."
        )
