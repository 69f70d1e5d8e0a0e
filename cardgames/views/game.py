"""What is said in the same way about either game."""

from rich.text import Text

from cardgames import clock
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicGame, PublicGuessGame
from cardgames.games.scores import stage
from cardgames.views.layout import View, bold
from cardgames.views.words import listed


def title(game: PublicGame) -> Text:
    tags: list[str] = [game.kind]
    if isinstance(game, PublicGuessGame):
        tags = [f"daily {game.daily_date}" if game.daily_date else "guess", game.position.rules]
    if game.practice:
        tags.append("practice")
    return bold(f"Game {game.id} ({', '.join(tags)})")


def heading(game: PublicGame) -> Text:
    return Text.assemble(title(game), f": {listed(player.name for player in game.players)}")


def in_brief(game: PublicGame) -> str:
    """For a menu."""
    reached = f"{'round' if game.kind is Kind.DRAW else 'level'} {stage(game.position)}"
    return f"{heading(game)}, {reached}, {clock.local(game.played_at).date()}"


def times_and_marks(game: PublicGame) -> View:
    last = game.status if game.over else "last played"
    started, played = map(clock.to_the_minute, (game.started_at, game.played_at))
    yield f"Started {started}, {last} {played}."
    if game.practice:
        yield f"Practice: {listed(game.practice)}."
