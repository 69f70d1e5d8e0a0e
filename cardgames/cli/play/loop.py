"""The prompt loop. Its moves take the same path through the store as the single commands."""

import re
from collections.abc import Callable

from cardgames import clock, store
from cardgames.cli import coaching, naming, next_steps, screens
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.cli.play.closing import play_again
from cardgames.cli.starting import start_daily
from cardgames.cli.terminal import prompts
from cardgames.cli.terminal.output import clear_screen, show
from cardgames.errors import BadInput, GameOver, IllegalMove, Locked
from cardgames.games import spoilers
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicDrawGame, public, public_guess
from cardgames.games.spelling import read_card
from cardgames.store.records import Change, Which
from cardgames.views.coach import hint_question
from cardgames.views.draw import whose_turn
from cardgames.views.rules import how_to_play

GIVING_UP = ("give up", "i give up", "giveup", "abandon", "resign", "forfeit", "surrender")
OTHER_COMMANDS = ("history", "stats", "daily", "delete")
CONTROLS = {
    Kind.GUESS: 'Type a card ("Queen of Hearts", or QH), or hint, odds, help, give up or quit.',
    Kind.DRAW: "Any key draws, except o for the odds, ? for help and q or Esc to leave.",
}


class MovedOn(Exception):
    """The game is no longer as the player saw it."""


def resume(context: Context, game_id: int) -> None:
    game = open_game(context, game_id, in_play=True)
    if spoilers.is_todays(game, clock.today()):
        _clear_others_cards(context, context.player or game.setup.players[0].name)
    play_on(context, game)


def play_daily(context: Context, rules: Rules | None = None) -> None:
    _clear_others_cards(context, None if naming.must_ask_who(context) else context.name)
    game, _ = start_daily(context, rules)
    if game.over:
        screens.show_daily_done(context, game)
    else:
        play_on(context, game)


def _clear_others_cards(context: Context, player: str | None) -> None:
    if spoilers.shown_to_another(store.daily.by_player(context.database, clock.today()), player):
        clear_screen()


def play_on(context: Context, first: Game) -> None:
    """Play this game, and any that follow it."""
    game: Game | None = first
    while game:
        show(*screens.overview(context, game))
        show(CONTROLS[game.setup.kind])
        with prompts.leaving_with(next_steps.resume(context, game)):
            while not game.over:
                game = _take_turn(context, game)
        game = play_again(context, game)


def _take_turn(context: Context, seen: Game) -> Game:
    """The game as the player sees it after one answer."""
    context.database.close()  # the wait may be long, and the file may be replaced meanwhile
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
    pressed = prompts.key(f"{whose_turn(shown)} Press a key.")
    if pressed.lower() in ("q", prompts.ESCAPE):
        raise EOFError
    return "odds" if pressed.lower() == "o" else pressed


def _respond(context: Context, seen: Game, answer: str) -> Game:
    kind = seen.setup.kind
    match prompts.as_words(answer):
        case "help" | "?" | "rules":
            show(*how_to_play(kind), CONTROLS[kind])
        case "status":
            seen = _reload(context, seen)
            show(*screens.overview(context, seen))
        case "odds":
            view, _ = coaching.odds(_unless_moved_on(_reload(context, seen), seen))
            show(*view)
        case "hint" if kind is Kind.DRAW:
            raise BadInput("The draw game is all luck, so it has no hints. It does have odds.")
        case "hint":
            seen = _give_hint(context, seen)
        case word if word in GIVING_UP:
            if prompts.confirm("Give this game up? This cannot be undone."):
                seen = _change(context, seen, Game.abandon).after
                show(*screens.overview(context, seen))
        case "review":
            raise BadInput("A guess game can be reviewed once it is over.")
        case word if word in OTHER_COMMANDS:
            command = context.command_line([word])
            raise BadInput(f"Type quit to leave with the game saved, then: {command}")
        case _:
            card = read_card(answer) if kind is Kind.GUESS else None
            before, seen = _change(
                context, seen, lambda now: now.play(card) if card else now.draw()
            )
            show(*screens.turn(context, before, seen))
    return seen


def _give_hint(context: Context, seen: Game) -> Game:
    must_ask = context.can_ask and not seen.practice
    if must_ask and not prompts.confirm(hint_question(public_guess(seen))):
        return seen
    change = _change(context, seen, Game.take_hint)
    view, _ = coaching.hint(*change)
    show(*view)
    return change.after


def _reload(context: Context, seen: Game) -> Game:
    return store.lookup.load(context.database, Which(seen.id))


def _change(context: Context, seen: Game, act: Callable[[Game], Game]) -> Change:
    return store.saves.change(
        context.database, seen.id, lambda now: act(_unless_moved_on(now, seen)), context.player
    )


def _unless_moved_on(game: Game, seen: Game) -> Game:
    if not seen.continues(game):
        raise MovedOn
    return game
