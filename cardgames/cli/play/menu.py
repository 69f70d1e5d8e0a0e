"""What `play` asks when it is told nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from cardgames import clock, store, views
from cardgames.cli.context import Context
from cardgames.cli.play.loop import leaving_with
from cardgames.cli.terminal import prompts
from cardgames.cli.terminal.output import show
from cardgames.errors import BadInput
from cardgames.games.draw import MAX_SEATS, MIN_SEATS
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.games.players import DEFAULT_NAME, Player, draw_table, read_names, unused_name
from cardgames.games.public import public

OFFERED_GAMES = 5
OFFERED_NAMES = 9

T = TypeVar("T")


class Entry(NamedTuple, Generic[T]):
    """It answers to its number and to its word."""

    word: str
    label: str
    value: T


def pick_game(context: Context) -> Game:
    with leaving_with(context.command("No game started. To come back", "play")):
        game = _main_menu(context, context.player or _who(context))
    show("")
    return game


def settle_player(context: Context) -> None:
    """Where people go by name, ask who this is before starting a daily for Player 1."""
    if context.player or not context.can_ask:
        return
    if any(person.name != DEFAULT_NAME for person in store.people.known(context.database)):
        with leaving_with(context.command("No game started. To choose", "player", "NAME")):
            context.player = _who(context)


def _change_player(context: Context) -> Game:
    name = _who(context)
    if context.chosen_player:  # or the next single command would be for another
        context.chosen_player = store.people.choose(context.database, name)
    return _main_menu(context, name)


def _who(context: Context) -> str:
    last = _last_game(context, None, None)
    show("Who is playing?")
    return _name(context, "Your name", last.setup.players[0].name if last else DEFAULT_NAME)


def _main_menu(context: Context, name: str) -> Game:
    database, today = context.database, clock.today()
    daily = store.daily.by_player(database, today).get(name_key(name))
    entries: list[Entry[Callable[[], Game]]] = []
    if not daily or not daily.over:
        label = f"{'Continue the daily' if daily else 'Daily'} deal of {today}"
        entries.append(Entry("daily", label, lambda: store.daily.start(database, today, name)[0]))
    entries += [
        Entry("guess", "New guess game: find the hidden cards", partial(_guess, context, name)),
        Entry("draw", "New draw game: race to 21", partial(_draw, context, name)),
    ]
    which = store.lookup.Which(player=name)
    enough = OFFERED_GAMES + 2  # one may be the daily, and one more shows that there are others
    unfinished = store.lookup.load_recent(database, which, [Status.PLAYING], enough)
    unfinished = [game for game in unfinished if not daily or game.id != daily.id]
    for game in unfinished[:OFFERED_GAMES]:
        resume = partial(store.lookup.load, database, store.lookup.Which(game.id))
        entries.append(Entry("continue", f"Continue {views.game.in_brief(public(game))}", resume))
    if len(unfinished) > OFFERED_GAMES:
        older = ["history", "--status", Status.PLAYING, "--player", name]
        show(context.command("Older unfinished games", *older))
    entries.append(Entry("player", "Change player", partial(_change_player, context)))
    show(f"What would {name} like to play?")
    default = "continue" if unfinished and entries[0].word != "daily" else entries[0].word
    return _pick("Your choice", entries, default)()


def _guess(context: Context, name: str) -> Game:
    last = _last_game(context, Kind.GUESS, name)
    offered = [Rules.FAIR, Rules.CLASSIC]
    default = last.setup.rules if last and last.setup.rules in offered else Rules.FAIR
    entries = [Entry(rules.value, views.rules.rule_set(rules), rules) for rules in offered]
    rules = _pick("Rules", entries, str(default))
    return store.saves.start(context.database, Setup.dealt(Kind.GUESS, rules, (Player(name),)))


def _draw(context: Context, name: str) -> Game:
    seats = _number("How many players", MIN_SEATS, MAX_SEATS)
    computers = _number("How many of them are computers", 0, seats - 1)
    names = [name]
    for number in range(2, seats - computers + 1):
        names.append(
            _name(context, f"Seat {number}: name", unused_name(names, "Player", number), names)
        )
    setup = Setup.dealt(Kind.DRAW, None, draw_table(names, seats, computers))
    return store.saves.start(context.database, setup)


def _last_game(context: Context, kind: Kind | None, name: str | None) -> Game | None:
    which = store.lookup.Which(kind=kind, player=name)
    return next(iter(store.lookup.load_recent(context.database, which, list(Status), 1)), None)


def _name(context: Context, question: str, default: str, seated: Sequence[str] = ()) -> str:
    """A known name, by its number or typed, or a new one."""
    people = sorted(store.people.known(context.database), key=lambda person: -person.games)
    free = {name_key(person.name): person.name for person in people}
    for name in seated:
        free.pop(name_key(name), None)
    offered = sorted(list(free.values())[:OFFERED_NAMES], key=name_key)
    _show_numbered(offered)
    numbered = {str(number): name for number, name in enumerate(offered, 1)}

    def read(answer: str) -> str:
        if name_key(answer) in free:
            return free[name_key(answer)]
        if offered and answer.isdecimal() and answer not in numbered:
            raise BadInput(f"Nobody has the number {answer}. Type one from the list, or a name.")
        return numbered.get(answer) or read_names([*seated, answer])[-1]

    return prompts.ask(f"{question} or number" if offered else question, default, read)


def _pick(question: str, entries: Sequence[Entry[T]], default: str) -> T:
    _show_numbered([entry.label for entry in entries])
    choices: dict[str, T] = {}
    for number, entry in enumerate(entries, 1):
        choices[str(number)] = entry.value
        choices.setdefault(entry.word, entry.value)
    number = [entry.word for entry in entries].index(default) + 1
    return prompts.choose(question, str(number), choices, f"1 to {len(entries)}, or quit")


def _show_numbered(labels: Sequence[str]) -> None:
    if labels:
        rows = [(str(number), label) for number, label in enumerate(labels, 1)]
        show(views.layout.indented(views.tables.table([">", "~"], rows)))


def _number(question: str, least: int, most: int) -> int:
    choices = {str(number): number for number in range(least, most + 1)}
    span = f"{least} to {most}"
    return prompts.choose(f"{question} ({span})", str(least), choices, f"{span}, or quit")
