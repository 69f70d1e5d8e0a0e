"""The prompt loop. Its moves take the same path through the store as the single commands."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import typer

from cardgames import cli, store, views
from cardgames.cli import next_steps, screens
from cardgames.cli.context import Context
from cardgames.cli.play.closing import play_again
from cardgames.cli.rewording import GIVING_UP, OTHER_COMMANDS
from cardgames.cli.terminal import prompts, signals
from cardgames.cli.terminal.output import show
from cardgames.errors import BadInput, GameOver, IllegalMove, Locked
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicDrawGame, public
from cardgames.games.spelling import read_card

CONTROLS = {
    Kind.GUESS: 'Type a card ("Queen of Hearts", or QH), or hint, odds, help, give up or quit.',
    Kind.DRAW: "Any key draws, except o for the odds, ? for help and q or Esc to leave.",
}


class MovedOn(Exception):
    """The game is no longer as the player saw it."""


def play_on(context: Context, first: Game) -> None:
    """Play this game, and any that follow it."""
    game: Game | None = first
    while game:
        show(*screens.overview(context, game))
        if not game.over:
            show(CONTROLS[game.setup.kind])
        with leaving_with(next_steps.resume(context, game)):
            while not game.over:
                game = _take_turn(context, game)
        game = play_again(context, game)


@contextmanager
def leaving_with(farewell: "views.layout.Part") -> Iterator[None]:
    """If the player leaves or the program is stopped, say `farewell` and end the command."""
    try:
        with signals.unwinding():
            yield
    except EOFError:
        show(farewell)
        raise typer.Exit from None
    except signals.Stopped:
        with suppress(OSError):  # the window may be gone
            show(farewell)
        raise


def _take_turn(context: Context, seen: Game) -> Game:
    """The game as the player sees it after one answer."""
    answer = _ask(seen)
    show("")
    try:
        try:
            return _respond(context, seen, answer)
        except (MovedOn, GameOver):
            game = _reload(context, seen)
            show("This game moved on elsewhere, so nothing was played. It now stands like this:")
            show(*screens.overview(context, game))
            return game
    except (BadInput, IllegalMove) as refusal:
        context.complain(refusal)
    except Locked as refusal:
        show(f"The move was not made. {refusal}", error=True)
    return seen


def _ask(game: Game) -> str:
    shown = public(game)
    if not isinstance(shown, PublicDrawGame):
        # People who have played one command a turn go on typing the command.
        return re.sub(r"(?i)^(cardgames\s+)?(guess\s+)?", "", prompts.line("Your guess:"))
    pressed = prompts.key(f"{views.draw.whose_turn(shown)} Press a key.")
    if pressed.lower() in ("q", prompts.ESCAPE):
        raise EOFError
    return "odds" if pressed.lower() == "o" else pressed


def _respond(context: Context, seen: Game, answer: str) -> Game:
    kind = seen.setup.kind
    match " ".join(answer.lower().split()):
        case "help" | "?" | "rules":
            show(*views.rules.how_to_play(kind), CONTROLS[kind])
        case "status":
            seen = _reload(context, seen)
            show(*screens.overview(context, seen))
        case "odds":
            show(*cli.coaching.odds(_unless_moved_on(_reload(context, seen), seen)).text())
        case "hint" if kind is Kind.DRAW:
            raise BadInput("The draw game is all luck, so it has no hints. It does have odds.")
        case "hint":
            must_ask = context.can_ask and not seen.practice
            if not must_ask or prompts.confirm(cli.coaching.hint_question(seen)):
                before, seen = _change(context, seen, Game.take_hint)
                show(*cli.coaching.hint(before, seen).text())
        case word if word in GIVING_UP:
            if prompts.confirm("Give this game up? This cannot be undone."):
                seen = _change(context, seen, Game.abandon).after
                show(*screens.overview(context, seen))
        case "review":
            raise BadInput("A guess game can be reviewed once it is over.")
        case word if word in OTHER_COMMANDS:
            raise BadInput(f"Type quit to leave with the game saved, then: cardgames {word}")
        case _:
            card = read_card(answer) if kind is Kind.GUESS else None
            before, seen = _change(
                context, seen, lambda now: now.play(card) if card else now.draw()
            )
            show(*screens.turn(context, before, seen))
    return seen


def _reload(context: Context, seen: Game) -> Game:
    return store.lookup.load(context.database, store.lookup.Which(seen.id))


def _change(context: Context, seen: Game, act: Callable[[Game], Game]) -> "store.saves.Change":
    which = store.lookup.Which(seen.id)
    return store.saves.change(context.database, which, lambda now: act(_unless_moved_on(now, seen)))


def _unless_moved_on(game: Game, seen: Game) -> Game:
    if not seen.continues(game):
        raise MovedOn
    return game
