"""What is said in the same way about either game."""

from rich.text import Text

from cardgames import clock
from cardgames.games.deck import SeedSource
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicGame, PublicGuessGame
from cardgames.games.scores import stage
from cardgames.views.layout import Responsive, View, art, bold
from cardgames.views.words import listed


def heading(game: PublicGame) -> Responsive:
    return _heading(game, [_players(game)])


def title(game: PublicGame) -> Responsive:
    """Over the game itself. A draw table names its own players."""
    return _heading(game, []) if game.kind is Kind.DRAW else heading(game)


def _heading(game: PublicGame, players: list[str]) -> Responsive:
    tags = _tags(game)
    # A board shows which game it is, and a daily is fair unless it says otherwise.
    obvious = ("guess", Rules.FAIR) if game.seed_source is SeedSource.DAILY else ("guess",)
    short = [*(tag for tag in tags if tag not in obvious), *players]
    plain = ": ".join([f"Game {game.id} ({', '.join(tags)})", *players])
    return art(Text.assemble(bold(f"Game {game.id}"), " · ", " · ".join(short)), plain=plain)


def _tags(game: PublicGame) -> list[str]:
    tags: list[str] = [game.kind]
    if isinstance(game, PublicGuessGame):
        tags = [f"daily {game.daily_date}" if game.daily_date else "guess", game.position.rules]
    return [*tags, "practice"] if game.practice else tags


def _players(game: PublicGame) -> str:
    return listed(player.name for player in game.players)


def in_brief(game: PublicGame) -> str:
    """For a menu."""
    reached = f"{'round' if game.kind is Kind.DRAW else 'level'} {stage(game.position)}"
    played = clock.local(game.played_at).date()
    table = f"{_players(game)}, " if game.kind is Kind.DRAW else ""
    return f"game {game.id} ({', '.join(_tags(game))}): {table}{reached}, {played}"


def times_and_marks(game: PublicGame) -> View:
    last = game.status if game.over else "last played"
    started, played = map(clock.to_the_minute, (game.started_at, game.played_at))
    yield f"Started {started}, {last} {played}."
    if game.practice:
        yield f"Practice: {listed(game.practice)}."
