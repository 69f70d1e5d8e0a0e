"""The question after a game."""

from cardgames.cli import next_steps
from cardgames.cli.context import Context
from cardgames.cli.starting import start
from cardgames.cli.terminal import prompts
from cardgames.cli.terminal.output import show
from cardgames.coach.review import has_review, reviewed
from cardgames.errors import Locked
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.public import public, public_guess
from cardgames.views.review import report
from cardgames.views.words import listed

FAIR = "or fair: rules that skill always wins"


def play_again(context: Context, game: Game) -> Game | None:
    """The next game, if one is wanted."""
    extras = []
    if has_review(public(game)):
        extras.append("review")
    if next_steps.fair_would_help(game):
        extras.append("fair")
    choices: dict[str, bool | str] = {**prompts.YES_OR_NO}
    choices |= {spelling: word for word in extras for spelling in (word, word[0])}
    offered = ["y/n", *(FAIR if word == "fair" else word for word in extras)]
    question = f"Play again? ({', '.join(offered)})"
    while True:
        try:
            answer = prompts.choose(question, "n", choices, listed(["y", "n", *extras], "or"))
            if answer == "review":
                show("", *report(public_guess(game), reviewed(public(game))), "")
            elif answer:
                rules = Rules.FAIR if answer == "fair" else game.setup.rules
                setup = Setup.dealt(game.setup.kind, rules, game.setup.players)
                show("")
                return start(context, setup)
            else:
                return None
        except EOFError:
            return None
        except Locked as refusal:
            context.complain(refusal)
