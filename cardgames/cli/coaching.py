"""Hints and odds, as single commands and `play` both give them: a view, and a JSON document."""

from cardgames.coach import draw_odds, solver
from cardgames.formats import documents
from cardgames.formats.documents import Document
from cardgames.games.game import Game
from cardgames.games.public import PublicDrawGame, public, public_guess
from cardgames.views import coach
from cardgames.views.layout import View


def hint(before: Game, after: Game) -> tuple[View, Document]:
    shown = public_guess(after)
    best = solver.hint(shown.position)
    return coach.hint(shown.position, best, not before.practice), documents.hint(shown, best)


def odds(game: Game) -> tuple[View, Document]:
    shown = public(game)
    if isinstance(shown, PublicDrawGame):
        titles = draw_odds.odds(shown.position)
        return coach.draw_odds(shown, titles), documents.draw_odds(shown, titles)
    chances = solver.odds(shown.position)
    return coach.guess_odds(shown.position, chances), documents.guess_odds(shown, chances)
