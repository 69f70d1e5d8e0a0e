"""The prompt loop of `play`. It moves through the same store call as the single commands."""

import os
from collections.abc import Callable
from typing import Any

from cardgames.cli import interrupts, prompts
from cardgames.cli.coach import show_hint, show_odds
from cardgames.cli.desk import Desk
from cardgames.errors import BadInput, IllegalMove
from cardgames.games.game import Game, View
from cardgames.games.shared import Kind, Status
from cardgames.games.spelling import read_card
from cardgames.store import saves
from cardgames.views import game as views
from cardgames.views.draw import whose_turn
from cardgames.views.rules import HOW_TO_PLAY

KEYS = {"q": "quit", "o": "odds", "?": "help"}
CONTROLS = {
    Kind.GUESS: 'Type a card ("Queen of Hearts", or QH), or hint, odds, status, help or quit.',
    Kind.DRAW: "Any key draws, except o for the odds, ? for help and q to leave.",
}


class MovedOn(Exception):
    """The game is no longer as the player saw it."""


def sit(desk: Desk, game: Game) -> None:
    while True:
        desk.show(views.standing(game.view(), desk.screen))
        game = _play_out(desk, game)
        desk.show(views.next_step(game.view(), desk.screen, again=False))
        if not prompts.confirm(desk, "Play again?"):
            return
        game = saves.start(desk.database, game.setup.again())
        desk.show([""])


def _play_out(desk: Desk, game: Game) -> Game:
    farewell = desk.screen.command(f"Game {game.id} is saved. To resume", f"play --game {game.id}")
    if game.status is Status.PLAYING:
        desk.show([CONTROLS[game.setup.kind]])
    with (
        prompts.leaving_with(desk, farewell),
        interrupts.last_act(lambda: os.write(1, f"\n{farewell}\n".encode())),
    ):
        while game.status is Status.PLAYING:
            game = _turn(desk, game)
    return game


def _turn(desk: Desk, seen: Game) -> Game:
    answer = _listen(desk, seen.view())
    try:
        return _obey(desk, seen, answer)
    except BadInput as refusal:
        desk.complain(refusal)
        return seen
    except (MovedOn, IllegalMove) as refusal:
        game = saves.load(desk.database, seen.id)
        if isinstance(refusal, IllegalMove) and seen.continues(game):
            desk.complain(refusal)
        else:
            remark = "This game moved on elsewhere, so nothing was played. It now stands like this:"
            desk.show([remark], views.standing(game.view(), desk.screen))
        return game


def _listen(desk: Desk, view: View[Any]) -> str:
    if view.kind is Kind.GUESS:
        answer = prompts.line(desk, "Your guess:")
    else:
        pressed = prompts.key(desk, f"{whose_turn(view)} Press a key.")
        answer = KEYS.get(pressed.lower(), pressed)
    if answer.lower() in prompts.QUIT:
        raise EOFError
    desk.show([""])
    return answer


def _obey(desk: Desk, seen: Game, answer: str) -> Game:
    kind, screen = seen.setup.kind, desk.screen
    match answer.lower():
        case "help" | "?" | "rules":
            desk.show(HOW_TO_PLAY[kind], [CONTROLS[kind]])
        case "status":
            seen = saves.load(desk.database, seen.id)
            desk.show(views.standing(seen.view(), screen))
        case "odds":
            show_odds(desk, _as_seen(saves.load(desk.database, seen.id), seen))
        case "hint" if kind is Kind.DRAW:
            raise BadInput("The draw game is all luck, so it has no hints. It does have odds.")
        case "hint":
            show_hint(desk, *_change(desk, seen, Game.take_hint))
        case _:
            card = read_card(answer) if kind is Kind.GUESS else None
            _, after = _change(desk, seen, lambda game: game.play(card) if card else game.draw())
            desk.show(views.turn(after.view(), len(seen.position.moves), screen))
            return after
    return seen


def _change(desk: Desk, seen: Game, act: Callable[[Game], Game]) -> tuple[Game, Game]:
    return saves.change(desk.database, seen.id, None, lambda game: act(_as_seen(game, seen)))


def _as_seen(game: Game, seen: Game) -> Game:
    if not seen.continues(game):
        raise MovedOn
    return game
