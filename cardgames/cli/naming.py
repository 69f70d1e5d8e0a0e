"""Asking for a name, and making sure that a new one is never a surprise."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from cardgames import store
from cardgames.cli.context import Context
from cardgames.cli.terminal import prompts
from cardgames.cli.terminal.output import show
from cardgames.errors import BadInput
from cardgames.games.kinds import Status
from cardgames.games.names import closest_name, name_key
from cardgames.games.players import DEFAULT_NAME, check_distinct, is_default
from cardgames.store.records import Which
from cardgames.views.layout import Part, View
from cardgames.views.tables import numbered
from cardgames.views.words import counted

OFFERED = 9  # names at a prompt
INTRODUCED = 10  # an import can bring any number


def named(context: Context) -> list[str]:
    """The people here who go by a name of their own."""
    return [each.name for each in store.people.known(context.database) if not is_default(each.name)]


def welcome(context: Context, names: Sequence[str]) -> list[Part]:
    """What to say about those of them who are new. Call it before they are saved."""
    new = [name for name in names if _is_new(context, name)]
    return list(introduce(context, new, named(context), apart=names)) if new else []


def introduce(
    context: Context, new: Sequence[str], known: Sequence[str], apart: Iterable[str] = ()
) -> View:
    """`apart` are known to be other people, so no merge with them is offered."""
    if not known:
        return
    others = set(map(name_key, apart))
    for name in new[:INTRODUCED]:
        if close := closest_name(name, [each for each in known if name_key(each) not in others]):
            yield f"{name} is a new player here, with a name close to {close}."
            yield context.command("If they are one person", "player", "--rename", name, close)
        else:
            yield f"{name} is a new player here."
    if new[INTRODUCED:]:
        yield f"There are {counted(len(new), 'new player')} in all."


def likely_slip(context: Context, name: str | None) -> str:
    """A sentence, if nobody has this name and somebody has one like it."""
    if name and _is_new(context, name) and (close := closest_name(name, named(context))):
        return f"Nobody here has that name; the nearest is {close}."
    return ""


def _is_new(context: Context, name: str) -> bool:
    return not is_default(name) and not store.people.is_known(context.database, name)


def must_ask_who(context: Context) -> bool:
    """Where people go by name, nobody is taken for Player 1 unasked."""
    return context.can_ask and not context.player and bool(named(context))


def before_a_game(context: Context) -> AbstractContextManager[None]:
    """For the questions that come before a game has started."""
    return prompts.leaving_with(context.command("No game started. To come back", "play"))


def ask_who(context: Context) -> str:
    last = store.lookup.load_recent(context.database, Which(), list(Status), 1)
    show("Who is playing?")
    likeliest = last[0].setup.players[0].name if last else DEFAULT_NAME
    return ask_name(context, "Your name", context.player or likeliest)


def remember(context: Context, name: str) -> None:
    """As `player NAME` does, except that Player 1 stands for nobody."""
    news = welcome(context, [name])
    nobody = name_key(name) == name_key(DEFAULT_NAME)
    if not nobody or store.people.chosen(context.database):
        store.people.choose(context.database, None if nobody else name)
    context.switch_to(name, assumed=not nobody or not named(context))
    context.remark(*news[:1])  # any close name has just been turned down


def ask_name(context: Context, question: str, default: str, seated: Sequence[str] = ()) -> str:
    """A known name, by its number or typed, or a new one."""
    people = sorted(store.people.known(context.database), key=lambda person: -person.games)
    free = {name_key(person.name): person.name for person in people}
    for name in seated:
        free.pop(name_key(name), None)
    offered = sorted(list(free.values())[:OFFERED], key=name_key)
    by_number = {str(number): name for number, name in enumerate(offered, 1)}
    if offered:
        show(numbered(offered))

    def read(answer: str) -> str:
        if name := free.get(name_key(answer)) or by_number.get(answer):
            return name
        if answer.isdecimal():
            raise BadInput(f"Nobody has the number {answer}. Type a name.")
        if answer.lower() in ("help", "?"):
            raise BadInput("Type a name to keep your games under, or quit.")
        name = context.read_name(answer)
        check_distinct([*seated, name])
        close = closest_name(name, [each for each in free.values() if not is_default(each)])
        if close and not is_default(name):
            meant = prompts.yes_or_no(f"{name} is new here. Did you mean {close}?")
            return close if meant else name
        return name

    return prompts.ask(f"{question} or number" if offered else question, default, read)
