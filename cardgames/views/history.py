"""The list of games. Its columns are fixed, so that any number of games can stream."""

from collections.abc import Iterable

from cardgames import clock
from cardgames.games.deck import Deal
from cardgames.games.shared import Status
from cardgames.records import Summary
from cardgames.views.game import VIEWS
from cardgames.views.screen import Lines, Screen, Verbatim, counted


def listing(games: Iterable[Summary], total: int, largest_id: int, screen: Screen) -> Lines:
    wide = not screen.narrow
    digits = len(str(largest_id)) + 1
    heading = f"{'ID':>{digits}}  {'Started':16}  {'Game':13}  {'Status':9}  "
    points_column = screen._replace(width=screen.width and screen.width - len(heading))
    if wide:
        yield screen.paint(f"{heading}Points", "bold")
    shown = 0
    for game in games:
        shown += 1
        if game.started_at is None:
            yield f"{game.id:>{digits}}  This game is damaged."
            continue
        started, kind = clock.local(game.started_at), f"{game.kind} {game.rules or ''}".strip()
        result = " ".join(_result(game))
        if wide:
            facts = f"{game.id:>{digits}}  {started}  {kind:13}  {game.status:9}"
            first, *rest = [result] if points_column.fits(result) else _result(game)
            yield f"{facts}  {first}"
            yield from (f"{'':{len(facts)}}  {more}" for more in rest)
        else:
            yield Verbatim(f"{screen.paint(str(game.id), 'bold')} {started} {kind}")
            yield f"    {game.status}, {result}"
    if total > shown:
        yield f"{counted(total - shown, 'older game')} not shown: add --all or --limit N."
    yield screen.command("One game in full", "history ID")


def _result(game: Summary) -> list[str]:
    """In parts, which a line may break between."""
    *others, last = (f"{player.name}: {player.points:,}" for player in game.players)
    notes = [
        *([f"{VIEWS[game.kind].STAGE} {game.stage}"] if game.status != Status.WON else []),
        *(["daily"] if game.deal == Deal.DAILY else []),
        *(["practice"] if game.practice else []),
    ]
    return [*(f"{score}," for score in others), last, *[f"({', '.join(notes)})"] * bool(notes)]


def entry(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        "rules": game.rules,
        "deal": game.deal,
        "practice": game.practice,
        "started_at": game.started_at and clock.stamp(game.started_at),
        "players": [{"name": player.name, "points": player.points} for player in game.players],
    }
