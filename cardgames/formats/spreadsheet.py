"""Games as CSV: a row for each game, player and level or round."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cardgames import clock
from cardgames.games.game import View
from cardgames.games.shared import Position, Score, Status

# Without the byte-order mark, Excel reads accents in a legacy code page.
HEADING = (
    "\ufeffgame,kind,rules,status,deal,practice,seed,started_at,"
    "player,seat,stage,points,total,won,card,cards_found,attempts\r\n"
)
# Would be run as a formula, or rewritten as a number or a date.
NOT_TEXT = re.compile(r"[=+\-@\uff1d\uff0b\uff0d\uff20]|\d[\d\s.,:/%eE+-]*$")


def rows(view: View[Position]) -> str:
    seed = None if view.status is Status.PLAYING else view.seed
    game = view.id, view.kind, view.position.rules, view.status, view.deal
    game_cells = *game, int(bool(view.practice)), seed, clock.stamp(view.started_at)
    names = [f"'{p.name}" if NOT_TEXT.match(p.name) else p.name for p in view.players]
    # Before the first round has ended, each player still gets a row.
    scores = view.position.scores() or [Score(1, n + 1, 0, 0, False) for n in range(len(names))]
    return _csv(
        (*game_cells, names[seat - 1], seat, stage, points, total, int(won), *details)
        for stage, seat, points, total, won, *details in scores
    )


def _csv(table: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()
