"""Records and best scores."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from cardgames import clock
from cardgames.games.guess import LEVELS
from cardgames.records import BestScore, DrawRecord, GuessRecord, Stats
from cardgames.views import art
from cardgames.views.screen import Lines, Screen, columns, counted

BAR = 15
GUESS_NOTE = (
    "Played counts games won, lost or abandoned. Means and charts cover games won or lost. "
    "Mean is the points made at a level by the games that reached it, and Ended counts those "
    "that got no further. Best scores also leave out practice: "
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
    means = record.mean_points_per_level
    levels = {n: (f"{means[n]:,.0f}" if n in means else "-",) for n in range(1, LEVELS + 1)}
    yield from _chart(("Level", "Mean", "Ended"), record.level_reached, levels, screen)
    if finds := record.attempts_per_card:
        attempts = dict.fromkeys(range(1, max(finds) + 1), ())
        yield from _chart(("Attempts", "Cards found"), finds, attempts, screen)


def _chart(
    heading: Sequence[str],
    counts: dict[int, int],
    steps: Mapping[int, Sequence[str]],
    screen: Screen,
) -> Lines:
    """A bar for each step's count, after whatever else that step has to say."""
    most = max(counts.values())
    rows = [(*heading, "")]
    for step, extras in steps.items():
        count = counts.get(step, 0)
        rows.append((str(step), *extras, f"{count:,}", art.bar(count, most, BAR, screen)))
    return (f"  {line}" for line in columns(rows, ">" * len(heading) + "<"))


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
