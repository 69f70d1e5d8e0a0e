"""The list of games. Its columns are fixed, so that any number of games can stream."""

from collections.abc import Iterable

from cardgames import clock
from cardgames.deal import Deal
from cardgames.games.shared import Status
from cardgames.records import Summary
from cardgames.views.game import VIEWS
from cardgames.views.screen import Lines, Screen, Verbatim, counted


def listing(games: Iterable[Summary], total: int, screen: Screen) -> Lines:
    wide = not screen.narrow
    digits = max(len(str(total)) + 1, 3)
    if wide:
        heading = f"{'ID':>{digits}}  {'Started':16}  {'Game':13}  {'Status':9}  Points"
        yield screen.paint(heading, "bold")
    shown = 0
    for game in games:
        shown += 1
        if game.started_at is None:
            yield f"{game.id:>{digits}}  This game is damaged."
            continue
        started, kind = clock.local(game.started_at), f"{game.kind} {game.rules or ''}".strip()
        if wide:
            yield f"{game.id:>{digits}}  {started}  {kind:13}  {game.status:9}  {_result(game)}"
        else:
            yield Verbatim(f"{screen.paint(str(game.id), 'bold')} {started} {kind}")
            yield f"    {game.status}: {_result(game)}"
    if total > shown:
        yield f"{counted(total - shown, 'older game')} not shown: add --all or --limit N."
    yield screen.command("One game in full", "history ID")


def _result(game: Summary) -> str:
    scores = ", ".join(f"{player.name} {player.points:,}" for player in game.players)
    notes = [
        *([f"{VIEWS[game.kind].STAGE} {game.stage}"] if game.status != Status.WON else []),
        *(["daily"] if game.deal == Deal.DAILY else []),
        *(["practice"] if game.practice else []),
    ]
    return f"{scores} ({', '.join(notes)})" if notes else scores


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
