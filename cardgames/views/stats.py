"""Records and best scores."""

from itertools import groupby

from cardgames import clock
from cardgames.games.guess import LEVELS
from cardgames.records import BestScore, DrawRecord, GuessRecord, Stats
from cardgames.views import art
from cardgames.views.screen import Lines, Screen, columns, counted

BAR = 20
GUESS_NOTE = (
    "Played counts games won, lost or abandoned. Means and charts cover games won or lost; "
    "a level's mean covers those that reached it. Best scores also leave out practice: "
    "games with a chosen seed, a deal that the player had met before, or a hint."
)
DRAW_NOTE = (
    "Draw figures cover games that are over, abandoned ones included. "
    "Titles are games won; penalties are penalty cards drawn in completed rounds."
)
STREAK_NOTE = "A streak counts days in a row whose daily deal was played until won or lost."


def report(stats: Stats, screen: Screen) -> Lines:
    for record in stats.guess:
        yield from _guess(record, screen)
        yield ""
    if stats.draw:
        yield from _draw(stats.draw, screen)
        yield ""
    for rules, scores in groupby(stats.best, key=lambda score: score.rules):
        yield screen.paint(f"Best scores, {rules}", "bold")
        yield from _best(list(scores), screen)
        yield ""
    for player, current, longest in stats.streaks:
        yield f"Daily streak of {player}: {counted(current, 'day')} (longest {longest:,})."
    if stats.streaks:
        yield ""
    notes = ((GUESS_NOTE, stats.guess), (DRAW_NOTE, stats.draw), (STREAK_NOTE, stats.streaks))
    yield from (note for note, figures in notes if figures)


def _guess(record: GuessRecord, screen: Screen) -> Lines:
    yield screen.paint(f"{record.player}: guess, {record.rules}", "bold")
    yield (
        f"Played {record.played:,}: won {record.won:,}, lost {record.lost:,}, "
        f"abandoned {record.abandoned:,}. Practice {record.practice:,}. "
        f"Unfinished {record.playing:,}."
    )
    if record.mean_points is None:
        return
    best = "none outside practice" if record.best_points is None else f"{record.best_points:,}"
    yield f"Points: best {best}, mean {record.mean_points:,.0f}."
    means = (f"{level}: {mean:,.0f}" for level, mean in record.mean_points_per_level.items())
    yield f"Mean points at level {'; '.join(means)}."
    yield "Games by level reached"
    yield from _chart(record.level_reached, LEVELS, screen)
    if record.attempts_per_card:
        yield "Cards found by attempts taken"
        yield from _chart(record.attempts_per_card, max(record.attempts_per_card), screen)


def _chart(counts: dict[int, int], last: int, screen: Screen) -> list[str]:
    most = max(counts.values())
    rows = [
        (f"  {step}:", f"{counts.get(step, 0):,}", art.bar(counts.get(step, 0), most, BAR, screen))
        for step in range(1, last + 1)
    ]
    return columns(rows, ">><", gap=" ")


def _draw(records: list[DrawRecord], screen: Screen) -> Lines:
    rows = [(player, *(f"{count:,}" for count in counts)) for player, _, *counts in records]
    yield screen.paint("Draw game", "bold")
    yield from screen.table(
        [("Player", "Games", "Titles", "Rounds won", "Penalties"), *rows], "<>>>>"
    )


def _best(scores: list[BestScore], screen: Screen) -> Lines:
    rows = [
        (
            score.rank,
            f"{score.points:,}",
            score.player,
            score.id,
            score.started_at.astimezone().date() if score.started_at else "",
        )
        for score in scores
    ]
    yield from screen.table([("#", "Points", "Player", "Game", "Date"), *rows], ">><><")


def document(stats: Stats) -> dict[str, object]:
    best = [
        score._asdict() | {"started_at": score.started_at and clock.stamp(score.started_at)}
        for score in stats.best
    ]
    return {
        "guess": [record._asdict() for record in stats.guess],
        "draw": [record._asdict() for record in stats.draw],
        "best": best,
        "streaks": [streak._asdict() for streak in stats.streaks],
    }
