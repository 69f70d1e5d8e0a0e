"""A game of either kind: the frame is written here, and its kind's view fills it in."""

from typing import Any, Protocol

from cardgames import clock
from cardgames.games.deck import Deal
from cardgames.games.game import View
from cardgames.games.shared import Kind, Status
from cardgames.views import draw, guess
from cardgames.views.screen import Lines, Screen, listed

AnyView = View[Any]


class KindView(Protocol):
    STAGE: str

    def turn(self, view: AnyView, since: int, screen: Screen) -> Lines:
        """What happened after the first `since` moves."""

    def standing(self, view: AnyView, screen: Screen) -> Lines: ...
    def record(self, view: AnyView, screen: Screen) -> Lines: ...
    def next_move(self, view: AnyView, game_option: str, screen: Screen) -> Lines: ...
    def afterwards(self, view: AnyView, screen: Screen) -> Lines: ...
    def options(self, view: AnyView) -> list[str]: ...
    def details(self, view: AnyView) -> dict[str, object]: ...


VIEWS: dict[str, KindView] = {Kind.GUESS: guess, Kind.DRAW: draw}


def title(view: AnyView, screen: Screen) -> str:
    daily = "daily" if view.deal is Deal.DAILY else None
    tags = filter(None, (view.kind, view.position.rules, daily, view.practice and "practice"))
    return screen.paint(f"Game {view.id} ({', '.join(map(str, tags))})", "bold")


def heading(view: AnyView, screen: Screen) -> str:
    return f"{title(view, screen)}: {listed(p.name for p in view.players)}"


def standing(view: AnyView, screen: Screen) -> Lines:
    yield heading(view, screen)
    yield from VIEWS[view.kind].standing(view, screen)


def turn(view: AnyView, since: int, screen: Screen) -> Lines:
    return VIEWS[view.kind].turn(view, since, screen)


def record(view: AnyView, screen: Screen) -> Lines:
    over = view.status is not Status.PLAYING
    yield heading(view, screen)
    yield (
        f"Started {clock.local(view.started_at)}, "
        f"{view.status if over else 'last played'} {clock.local(view.played_at)}."
    )
    if view.practice:
        yield f"Practice: {listed(view.practice)}."
    yield ""
    yield from VIEWS[view.kind].record(view, screen)
    yield from next_step(view, screen, again=False)
    if over:
        yield screen.command("Same deal", _new(view, f"--seed {view.seed}"))


def next_step(view: AnyView, screen: Screen, again: bool = True) -> Lines:
    if view.status is Status.PLAYING:
        game_option = "" if view.current else f" --game {view.id}"
        yield from VIEWS[view.kind].next_move(view, game_option, screen)
        return
    yield from VIEWS[view.kind].afterwards(view, screen)
    if again:
        yield screen.command("Play again", _new(view))


def _new(view: AnyView, *options: str) -> str:
    return " ".join(["new", view.kind, *options, *VIEWS[view.kind].options(view)])


def document(view: AnyView) -> dict[str, object]:
    position = view.position
    return {
        "id": view.id,
        "kind": view.kind,
        "status": view.status,
        **({"rules": position.rules} if position.rules else {}),
        "seed": view.seed,
        "deal": view.deal,
        "practice": bool(view.practice),
        "started_at": clock.stamp(view.started_at),
        "played_at": clock.stamp(view.played_at),
        "players": [
            {
                "name": player.name,
                "points": points,
                **({"computer": True} if player.computer else {}),
            }
            for player, points in zip(view.players, position.totals, strict=True)
        ],
        **VIEWS[view.kind].details(view),
    }
