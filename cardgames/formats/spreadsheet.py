"""Games as CSV: a row for each game, player and level or round."""

import csv
import io
import re

from cardgames import clock
from cardgames.games.public import PublicGame, PublicGuessGame
from cardgames.games.scores import Score, scores

# Without the byte-order mark, Excel reads accents in a legacy code page.
HEADING = (
    "\ufeffgame,kind,rules,status,deal,practice,seed,started_at,"
    "player,seat,stage,points,total,won,card,cards_found,attempts\r\n"
)
# Where a cell would start with a formula. Many spreadsheets split at semicolons, even in quotes.
FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')
NUMBER_OR_DATE = re.compile(r"\d[\d\s.,:/%eE+-]*")


def rows(game: PublicGame) -> str:
    rules = game.position.rules if isinstance(game, PublicGuessGame) else None
    about_game = (
        *(game.id, game.kind, rules, game.status, game.seed_source, int(bool(game.practice))),
        game.seed if game.over else None,
        clock.stamp(game.started_at),
    )
    names = [_as_text(player.name) for player in game.players]
    # Before the first round has ended, each player still gets a row.
    unplayed = [Score(1, seat, points=0, total=0, won=False) for seat in range(len(names))]
    text = io.StringIO()
    csv.writer(text).writerows(
        (
            *about_game,
            *(names[score.seat], score.seat + 1, score.stage, score.points, score.total),
            *(int(score.won), score.card, score.cards_found, score.attempts),
        )
        for score in scores(game.position) or unplayed
    )
    return text.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if NUMBER_OR_DATE.fullmatch(name) else FORMULA.sub("'", name)
