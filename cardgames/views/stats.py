"""Everyone's figures on one screen, or one player's in full."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType

from cardgames import clock
from cardgames.coach.review import GameResult
from cardgames.games.names import name_key
from cardgames.store.records import BestScore, Charts, DrawStats, GuessStats, Stats
from cardgames.views.layout import View, art, bold
from cardgames.views.pictures import bar
from cardgames.views.tables import Table
from cardgames.views.words import best_of_all, counted

BAR = 8
SCREEN = 23  # lines, with the shell's prompt to follow


def summary(stats: Stats) -> View:
    rows = [_guess_row(each) for each in stats.guess if each.played]
    rows += [_draw_row(each) for each in stats.draw if not each.computer]
    if not rows:
        yield "No game is over yet."
        return
    rows.sort(key=lambda row: name_key(row[0]))
    yield Table(["~Player", "<Game", ">Played", ">Won", ">Best"], rows)
    running = [f"{name} {days.current:,}" for name, days in stats.streaks.items() if days.current]
    if running:
        yield f"Daily streaks, in days: {', '.join(running)}."
    if stats.best:
        spare_lines = SCREEN - len(rows) - 7  # headings, streaks and the command that follows
        each = min(max(spare_lines // len({score.rules for score in stats.best}), 1), 3)
        yield ""
        yield from _best(score for score in stats.best if score.rank <= each)


def _guess_row(stats: GuessStats) -> list[str]:
    best = f"{stats.best_points:,}" if stats.best_points else "-"
    return [stats.player, stats.rules, f"{stats.played:,}", _rate(stats.won, stats.played), best]


def _draw_row(stats: DrawStats) -> list[str]:
    return [stats.player, "draw", f"{stats.games:,}", _rate(stats.titles, stats.games), ""]


def _rate(won: int, played: int) -> str:
    """Never 0% or 100% unless it is."""
    if 0 < won < played / 100:
        return "<1%"
    return ">99%" if played * 0.99 < won < played else f"{won / played:.0%}"


def _best(scores: Iterable[BestScore]) -> View:
    rows = [
        [
            score.rules if score.rank == 1 else "",
            f"{score.points:,}",
            score.player,
            str(score.id),
            str(clock.local(score.started_at).date()),
        ]
        for score in scores
    ]
    yield bold("Best scores")
    yield Table(["<Rules", ">Points", "~Player", ">Game", "<Date"], rows)


def of_player(stats: Stats, recent: Sequence[GameResult]) -> View:
    blocks = [_guess(*pair) for pair in zip(stats.guess, stats.charts, strict=True)]
    blocks += [_draw(each) for each in stats.draw]
    if recent:
        blocks.append(_recent(recent))
    if stats.best:
        blocks.append(_best(stats.best))
    for number, block in enumerate(blocks):
        if number:
            yield ""
        yield from block
    for days in stats.streaks.values():
        yield ""
        yield f"Daily streak: {counted(days.current, 'day')} (longest {days.longest:,})."


def _guess(stats: GuessStats, charts: Charts) -> View:
    yield bold(f"{stats.player}: guess, {stats.rules}")
    counts = {
        "won": stats.won,
        "lost": stats.lost,
        "abandoned": stats.abandoned,
        "unfinished": stats.playing,
    }
    games = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    yield f"Games: {games}." + (f" Practice: {stats.practice:,}." if stats.practice else "")
    if stats.mean_points is None:
        return
    best = f"best {stats.best_points:,}, " if stats.best_points else ""
    yield f"Points: {best}mean {stats.mean_points:,.0f}."
    levels = [
        ([str(level), f"{mean:,.0f}"], charts.level_reached.get(level, 0))
        for level, mean in charts.mean_points_per_level.items()
    ]
    yield _chart([">Level", ">Mean points", ">Ended here"], levels)
    if finds := charts.attempts_per_card:
        attempts = [([str(took)], finds.get(took, 0)) for took in range(1, max(finds) + 1)]
        yield _chart([">Attempts", ">Cards found"], attempts)


def _chart(columns: list[str], counts: list[tuple[list[str], int]]) -> RenderableType:
    """A row for each count: its cells, then the count in figures and as a bar."""
    most = max((n for _, n in counts), default=0)
    rows = [([*cells, f"{n:,}"], n / most if most else 0) for cells, n in counts]
    return _with_bars(columns, rows, indent=2)


def _with_bars(
    columns: list[str], rows: list[tuple[list[str], float]], indent: int = 0
) -> RenderableType:
    """Each row's cells, then a bar for its share."""

    def chart(mark: str) -> Table:
        cells = ([*cells, bar(share, 1, BAR, mark)] for cells, share in rows)
        return Table([*columns, "<"], cells, indent)

    return art(chart("■"), plain=chart("#"))


def _draw(stats: DrawStats) -> View:
    yield bold(f"{stats.player}: draw")
    yield (
        f"Won {stats.titles:,} of {counted(stats.games, 'game')}, and "
        f"{counted(stats.rounds_won, 'round')}. Drew {counted(stats.penalties, 'penalty card')}."
    )


def _recent(results: Sequence[GameResult]) -> View:
    rows = [
        (
            [str(game.id), game.position.rules, f"{game.position.points:,}", best_of_all(review)],
            review.best_guesses / len(review.verdicts),
        )
        for game, review, _ in results
        if review and review.verdicts
    ]
    yield bold("Best guesses lately, oldest first")
    yield _with_bars([">Game", "<Rules", ">Points", ">Best"], rows)
