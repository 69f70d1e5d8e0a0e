"""The commands printed under a game. Each must do just what its label says, typed as it stands."""

from cardgames import store
from cardgames.cli.context import Context
from cardgames.cli.seating import needs_dashes
from cardgames.coach.review import has_review
from cardgames.errors import Refusal
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.games.public import PublicDrawGame, public
from cardgames.views.draw import whose_turn
from cardgames.views.layout import Part, View


def after(context: Context, game: Game, play_again: bool = True) -> View:
    shown = public(game)
    if not game.over:
        which = [*_id_if_needed(context, game), *context.player_words()]
        if isinstance(shown, PublicDrawGame):
            yield whose_turn(shown)
            yield context.command("Next", "draw", *which)
        else:
            yield context.command("Next", "guess", "CARD", *which)
        return
    if has_review(shown):
        yield context.command("Review", "review", game.id, *context.player_words())
    if play_again and game.setup.seed_source is not SeedSource.DAILY:
        yield context.command("Play again", *_new(context, game))
        if fair_would_help(game):
            yield "Skill always wins with --rules fair."


def resume(context: Context, game: Game) -> Part:
    words = ["play", "--game", game.id, *context.player_words()]
    return context.command(f"Game {game.id} is saved. To resume", *words)


def same_deal(context: Context, game: Game) -> Part:
    return context.command("Same deal", *_new(context, game, "--seed", str(game.setup.seed)))


def fair_would_help(game: Game) -> bool:
    return game.status is Status.LOST and game.setup.rules != Rules.FAIR


def _id_if_needed(context: Context, game: Game) -> list[str]:
    """A move with no id might miss the game now, or once somebody else has taken the keyboard."""
    database = context.database
    try:
        reached = store.lookup.is_latest(database, game, context.player) and (
            context.player_words() or not store.lookup.others_are_playing(database, game)
        )
    except Refusal:  # a move has been saved, so it must be shown whatever happens
        reached = False
    return [] if reached else ["--game", str(game.id)]


def _new(context: Context, game: Game, *options: str) -> list[str]:
    """What sets the same table again."""
    setup = game.setup
    words = ["new", setup.kind, *options]
    if setup.kind is Kind.GUESS:
        rules = ["--rules", setup.rules] if setup.rules and setup.rules != Rules.CLASSIC else []
        return [*words, *context.player_words(setup.players[0].name), *rules]
    people = [player.name for player in setup.players if not player.computer]
    if len(people) > 1 or name_key(context.name) in setup.people:
        words += context.player_words()
    if computers := len(setup.players) - len(people):
        words += ["--computers", str(computers)]
    if len(people) == 1 and people[0].isdecimal():
        words += ["--players", str(len(setup.players))]
    if any(map(needs_dashes, people)):
        words.append("--")
    return words + people
