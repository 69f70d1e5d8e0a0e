"""The commands printed under a game. Each must do just what its label says, typed as it stands."""

from cardgames import store, views
from cardgames.cli.context import Context
from cardgames.cli.rewording import needs_dashes
from cardgames.cli.spoilers import is_todays
from cardgames.errors import Refusal
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import name_key
from cardgames.games.players import DEFAULT_NAME
from cardgames.games.public import PublicDrawGame, public


def after(context: Context, game: Game, play_again: bool = True) -> "views.layout.View":
    shown = public(game)
    if not game.over:
        game_option = _options_to_reach(context, game)
        if isinstance(shown, PublicDrawGame):
            yield views.draw.whose_turn(shown)
            yield context.command("Next", "draw", *game_option)
        else:
            yield context.command("Next", "guess", "CARD", *game_option)
        return
    if has_review(game):
        yield context.command("Review", "review", game.id, *_owner_if_secret(context, game))
    if play_again and game.setup.seed_source is not SeedSource.DAILY:
        yield context.command("Play again", *_new(context, game))
        if fair_would_help(game):
            yield "Tip: --rules fair can always be won."


def resume(context: Context, game: Game) -> "views.layout.Part":
    words = ["play", "--game", game.id, *_owner_if_secret(context, game)]
    return context.command(f"Game {game.id} is saved. To resume", *words)


def same_deal(context: Context, game: Game) -> "views.layout.Part":
    return context.command("Same deal", *_new(context, game, "--seed", str(game.setup.seed)))


def has_review(game: Game) -> bool:
    return game.setup.kind is Kind.GUESS and bool(game.cards)


def fair_would_help(game: Game) -> bool:
    return game.status is Status.LOST and game.setup.rules != Rules.FAIR


def player_option(context: Context, name: str) -> list[str]:
    """Nothing, if a command would be for this player anyway."""
    try:
        assumed = name_key(context.usual_player or DEFAULT_NAME)
    except Refusal:
        assumed = None
    return [] if name_key(name) == assumed else ["--player", name]


def _owner_if_secret(context: Context, game: Game) -> list[str]:
    """So that nobody is warned off their own daily."""
    return player_option(context, game.setup.players[0].name) if is_todays(game) else []


def _options_to_reach(context: Context, game: Game) -> list[str]:
    by_id = ["--game", str(game.id)]
    try:
        if not store.lookup.needs_its_id(context.database, game, context.usual_player):
            return []
        return by_id + _owner_if_secret(context, game) if context.usual_player else by_id
    except Refusal:  # a move has been saved, so it must be shown whatever happens
        return by_id


def _new(context: Context, game: Game, *options: str) -> list[str]:
    """What sets the same table again."""
    setup = game.setup
    words = ["new", setup.kind, *options]
    if setup.kind is Kind.GUESS:
        rules = ["--rules", setup.rules] if setup.rules and setup.rules != Rules.CLASSIC else []
        return [*words, *player_option(context, setup.players[0].name), *rules]
    people = [player.name for player in setup.players if not player.computer]
    if computers := len(setup.players) - len(people):
        words += ["--computers", str(computers)]
    if len(people) == 1 and people[0].isdecimal():
        words += ["--players", str(len(setup.players))]
    if any(map(needs_dashes, people)):
        words.append("--")
    return words + people
