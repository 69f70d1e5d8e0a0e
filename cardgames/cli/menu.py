"""What `play` asks when it is told nothing."""

from collections.abc import Callable
from functools import partial

from cardgames.cli import prompts
from cardgames.cli.desk import Desk
from cardgames.cli.new import start_draw, start_guess
from cardgames.games.draw import MAX_SEATS, MIN_SEATS
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.names import read_name
from cardgames.games.seating import default_name, seated
from cardgames.store import saves
from cardgames.views import game as views
from cardgames.views.rules import RULE_SETS

OFFERED = 5  # unfinished games


def pick_game(desk: Desk) -> Game:
    farewell = desk.screen.command("No game started. To come back", "play")
    with prompts.leaving_with(desk, farewell):
        game = _main_menu(desk)()
    desk.show([""])
    return game


def _main_menu(desk: Desk) -> Callable[[], Game]:
    entries: list[tuple[str, str, Callable[[], Game]]] = [
        ("guess", "New guess game: find the hidden cards", partial(_guess, desk)),
        ("draw", "New draw game: race to 21", partial(_draw, desk)),
    ]
    unfinished = saves.load_unfinished(desk.database, OFFERED + 1)
    for game in unfinished[:OFFERED]:
        view = game.view()
        where = f"{views.VIEWS[view.kind].STAGE} {view.position.stage}"
        label = f"Continue {views.heading(view, desk.screen)}, {where}"
        entries.append(("continue", label, partial(saves.load, desk.database, game.id)))
    if len(unfinished) > OFFERED:
        desk.show([desk.screen.command("Older unfinished games", "history --status playing")])
    desk.show(["What would you like to play?"])
    return _pick(desk, "Your choice", entries, default=3 if len(entries) > 2 else 1)


def _guess(desk: Desk) -> Game:
    entries = [(rules.value, f"{rules}: {RULE_SETS[rules]}", rules) for rules in Rules]
    rules = _pick(desk, "Rules", entries, default=1)
    name = prompts.ask(desk, "Your name", default_name(), read_name)
    return start_guess(desk, name, rules, None, daily=False)[0]


def _draw(desk: Desk) -> Game:
    seats = _number(desk, "How many players", MIN_SEATS, MAX_SEATS)
    computers = _number(desk, "How many of them are computers", 0, seats - 1)
    names: list[str] = []
    for seat in range(1, seats - computers + 1):
        default = default_name(names, seat)
        table = prompts.ask(desk, f"Name {seat}", default, lambda name: seated([*names, name]))
        names.append(table[-1].name)
    return start_draw(desk, names, seats, computers, None)


def _pick(
    desk: Desk, question: str, entries: list[tuple[str, str, prompts.T]], default: int
) -> prompts.T:
    """A numbered list. An entry also answers to its word, and to that word's first letter."""
    desk.show(f"  {number}  {label}" for number, (_, label, _) in enumerate(entries, 1))
    choices: dict[str, prompts.T] = {}
    for number, (word, _, value) in enumerate(entries, 1):
        choices = dict.fromkeys((str(number), word, word[0]), value) | choices
    return prompts.choose(desk, question, str(default), choices, f"1 to {len(entries)}, or quit")


def _number(desk: Desk, question: str, least: int, most: int) -> int:
    choices = {str(number): number for number in range(least, most + 1)}
    span = f"{least} to {most}"
    return prompts.choose(desk, f"{question} ({span})", str(least), choices, f"{span}, or quit")
