"""What `play` asks when it is told nothing."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from cardgames import clock, store
from cardgames.cli import naming, screens
from cardgames.cli.context import Context
from cardgames.cli.play.loop import play_daily, play_on, resume
from cardgames.cli.starting import start
from cardgames.cli.terminal import prompts
from cardgames.cli.terminal.output import show
from cardgames.games.draw import MAX_SEATS, MIN_SEATS
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.games.players import Player, draw_table, unused_name
from cardgames.games.public import public
from cardgames.store.records import Which
from cardgames.views.game import in_brief
from cardgames.views.rules import rule_set
from cardgames.views.tables import numbered

OFFERED_GAMES = 5

T = TypeVar("T")


class Entry(NamedTuple, Generic[T]):
    """It answers to its number and to its word."""

    word: str
    label: str
    value: T


def play_from_menu(context: Context) -> None:
    with naming.before_a_game(context):
        if not context.player:
            naming.remember(context, naming.ask_who(context))
        choice = _choose_a_game(context)
    show("")
    match choice:
        case Setup():
            play_on(context, start(context, choice))
        case int():
            resume(context, choice)
        case _:
            play_daily(context)


def _choose_a_game(context: Context) -> Setup | int | str:
    """A new game, the id of an unfinished one, or "daily"."""
    while True:
        dailies = store.daily.by_player(context.database, clock.today())
        daily = dailies.get(name_key(context.name))
        match _main_menu(context, daily):
            case "guess":
                return _guess(context)
            case "draw":
                return _draw(context)
            case "player":
                naming.remember(context, naming.ask_who(context))
            case "daily" if daily and daily.over:
                show("", *screens.daily_done(context, daily), "")
            case choice:
                return choice


def _main_menu(context: Context, daily: Game | None) -> int | str:
    """The first four entries never move, so that fingers can learn them."""
    unfinished = _unfinished(context, daily)
    if daily and daily.over:
        first, default = "Daily deal: played; see the table", "continue" if unfinished else "guess"
    else:
        first = f"{'Continue the daily' if daily else 'Daily'} deal of {clock.today()}"
        default = "daily"
    fixed = {
        "daily": first,
        "guess": "New guess game: find the hidden cards",
        "draw": "New draw game: race to 21",
        "player": "Change player",
    }
    entries: list[Entry[int | str]] = [Entry(word, label, word) for word, label in fixed.items()]
    for game in unfinished[:OFFERED_GAMES]:
        entries.append(Entry("continue", f"Continue {in_brief(public(game))}", game.id))
    if len(unfinished) > OFFERED_GAMES:
        older = ["history", "--status", Status.PLAYING, f"--player={context.name}"]
        show(context.command("Older unfinished games", *older))
    show(f"What would {context.name} like to play?")
    return _pick("Your choice", entries, default)


def _unfinished(context: Context, daily: Game | None) -> list[Game]:
    enough = OFFERED_GAMES + 2  # one may be the daily, and one more shows that there are others
    which = Which(player=context.name)
    games = store.lookup.load_recent(context.database, which, [Status.PLAYING], enough)
    return [game for game in games if not daily or game.id != daily.id]


def _guess(context: Context) -> Setup:
    which = Which(kind=Kind.GUESS, player=context.name)
    last = store.lookup.load_recent(context.database, which, list(Status), 1)
    offered = [Rules.FAIR, Rules.CLASSIC]
    default = Rules.CLASSIC if last and last[0].setup.rules == Rules.CLASSIC else Rules.FAIR
    rules = _pick("Rules", [Entry(each, rule_set(each), each) for each in offered], default)
    return Setup.dealt(Kind.GUESS, rules, (Player(context.name),))


def _draw(context: Context) -> Setup:
    seats = _number("How many players", MIN_SEATS, MAX_SEATS)
    computers = _number("How many of them are computers", 0, seats - 1)
    names = [context.name]
    for number in range(2, seats - computers + 1):
        default = unused_name(names, "Player", number)
        names.append(naming.ask_name(context, f"Seat {number}: name", default, names))
    return Setup.dealt(Kind.DRAW, None, draw_table(names, seats, computers))


def _pick(question: str, entries: Sequence[Entry[T]], default: str) -> T:
    show(numbered([entry.label for entry in entries]))
    choices: dict[str, T] = {}
    for number, entry in enumerate(entries, 1):
        choices[str(number)] = entry.value
        choices.setdefault(entry.word, entry.value)
    number = [entry.word for entry in entries].index(default) + 1
    return prompts.choose(
        question, str(number), choices, f"a number from 1 to {len(entries)}, or quit"
    )


def _number(question: str, least: int, most: int) -> int:
    choices = {str(number): number for number in range(least, most + 1)}
    span = f"{least} to {most}"
    return prompts.choose(f"{question} ({span})", str(least), choices, f"{span}, or quit")
