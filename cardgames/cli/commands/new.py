"""Starting a game, under `new` or under `play`."""

from typing import Annotated

import typer

from cardgames.cli import options, screens
from cardgames.cli.context import AFTER_DASHES, Context
from cardgames.cli.play.loop import play_daily, play_on
from cardgames.cli.seating import read_seats
from cardgames.cli.starting import start, start_daily
from cardgames.cli.terminal.output import show
from cardgames.errors import BadInput, quoted
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.names import name_key
from cardgames.games.players import Player, draw_table

RULES_HELP = "The default is classic; fair can always be won."
Seed = Annotated[int | None, options.number_option(help="Choose the deal; that makes it practice.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead (new only).")]


def new(db: options.Db = None) -> None:
    """Start a game, to play one command a turn."""


def guess(
    ctx: typer.Context,
    player: options.Player = None,
    rules: Annotated[Rules | None, options.choice_option("--rules", Rules, RULES_HELP)] = None,
    fair: Annotated[bool, typer.Option("--fair", help="Short for --rules fair.")] = False,
    seed: Seed = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's deal, the same for everyone; fair by default.")
    ] = False,
    json: Json = False,
    db: options.Db = None,
) -> None:
    """Find hidden cards, over five levels."""
    if ctx.args:
        ctx.fail(
            f"{quoted(ctx.args[0])} has no meaning here. A name goes after --player, in quotes if "
            "it has a space. The other choices are --fair, --rules, --seed and --daily."
        )
    if daily and seed is not None:
        ctx.fail("--daily picks the seed, so give one or the other.")
    if fair and rules not in (None, Rules.FAIR):
        ctx.fail("--fair picks the rules, so give one or the other.")
    rules, at_prompt = Rules.FAIR if fair else rules, _under_play(ctx, json)
    with Context(ctx) as context:
        if not daily:
            setup = Setup.dealt(Kind.GUESS, rules or Rules.CLASSIC, (Player(context.name),), seed)
            _go_on(context, start(context, setup), at_prompt)
        elif at_prompt:
            play_daily(context, rules)
        else:
            _show_daily(context, *start_daily(context, rules))


def _show_daily(context: Context, game: Game, is_new: bool) -> None:
    if game.over and not context.json:
        screens.show_daily_done(context, game)
        return
    if not is_new and not context.json:
        show("You already have today's deal. A new one comes at midnight.")
    screens.show_game(context, game)


def draw(
    ctx: typer.Context,
    words: Annotated[list[str] | None, options.argument("NAME")] = None,
    seats: Annotated[
        int | None, options.number_option("--players", help="Seats in all, from 2 to 4.")
    ] = None,
    computers: Annotated[
        int | None, options.number_option(help="Computers in the last seats.")
    ] = None,
    seed: Seed = None,
    player: options.Player = None,
    json: Json = False,
    db: options.Db = None,
) -> None:
    """Race to 21 on the high card, for two to four.

    Name the people in seat order, with "vs", "and" or commas between them if you like. The word
    "computer" seats a computer. There are two seats unless you ask for more.
    """
    at_prompt, words = _under_play(ctx, json), words or []
    with Context(ctx) as context:
        plain = max(len(words) - ctx.meta[AFTER_DASHES], 0)
        typed, named_computers = read_seats(words[:plain], words[plain:])
        if named_computers and computers is not None:
            raise BadInput('Write either "computer" or --computers, not both.')
        by_option = context.name if context.player_words() else ""
        [first, *others] = typed or [by_option]
        if first.isdecimal() and not others and seats is None:
            raise BadInput(
                f"{quoted(first)} could be a name or the number of players. For a number, write "
                "--players before it; for a name, add --players 2."
            )
        names = [context.read_name(name) for name in typed] or list(filter(None, [context.player]))
        table = draw_table(names, seats, computers or named_computers)
        if by_option:
            _check_not_left_out(by_option, names, table)
        _go_on(context, start(context, Setup.dealt(Kind.DRAW, None, table, seed)), at_prompt)


def _check_not_left_out(player: str, names: list[str], table: tuple[Player, ...]) -> None:
    """Somebody may run a full table of others, but `--player Mary Jane` must not seat Jane."""
    full = len(names) == sum(not each.computer for each in table) > 1
    if not full and name_key(player) not in [each.key for each in table]:
        raise BadInput(
            f"{quoted(player)} is not among the names for this table. Name everyone who plays, "
            "and put a name with a space in quotes."
        )


def _under_play(ctx: typer.Context, json: bool) -> bool:
    playing = ctx.parent is not None and ctx.parent.info_name == "play"
    if playing and json:
        ctx.fail("play has no --json. Start the game with new.")
    return playing


def _go_on(context: Context, game: Game, at_prompt: bool) -> None:
    if at_prompt:
        play_on(context, game)
    else:
        screens.show_game(context, game)
