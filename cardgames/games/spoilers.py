"""Keeping today's cards from those who have still to play them.

`dailies` is always the game that stands for each player today, by name key.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum, auto

from cardgames.errors import WrongGame
from cardgames.games.daily import daily_seed
from cardgames.games.deck import SeedSource
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.names import name_key
from cardgames.games.players import DEFAULT_NAME


class Risk(Enum):
    NONE = auto()
    SPOILER = auto()  # whoever is asking may still have today's deal to play
    MIX_UP = auto()  # nor did they say who they are or which game, and another daily is under way


def is_todays(game: Game, today: date) -> bool:
    return game.setup.kind is Kind.GUESS and game.setup.seed == daily_seed(today)


def could_spoil(game: Game, today: date, asker: str | None) -> bool:
    """If not, there is no `risk`, and no need to look up what it takes to weigh one."""
    return is_todays(game, today) and not (asker and name_key(asker) in game.setup.people)


def risk(
    game: Game, dailies: Mapping[str, Game], asker: str | None, by_id: bool, known: Iterable[str]
) -> Risk:
    """A game on today's deal is safe for its own player, and for all who have finished theirs.

    An unknown asker could be any of the `known` people or, with an id to go by, a newcomer.
    """
    safe = game.setup.people | {key for key, daily in dailies.items() if daily.over}
    if asker:
        askers = [asker]
    elif by_id:
        askers = [*known, DEFAULT_NAME]
    elif dailies.keys() - safe:
        return Risk.MIX_UP
    else:
        askers = list(known)
    return Risk.NONE if safe >= set(map(name_key, askers)) else Risk.SPOILER


def shown_to_another(dailies: Mapping[str, Game], player: str | None) -> bool:
    """Whether today's cards may still be on the screen from somebody else's game."""
    own = name_key(player) if player else None
    return any(_has_shown_cards(daily) for key, daily in dailies.items() if key != own)


def check_deletable(game: Game, today: date) -> None:
    """With the game gone, nothing would show that its player has met the deal."""
    still_open = game.setup.seed_source is SeedSource.DAILY and game.setup.seed > daily_seed(today)
    if (still_open or is_todays(game, today)) and _has_shown_cards(game):
        raise WrongGame(
            game.id,
            "is on a daily deal whose day has not passed. Deleting it would allow a second go "
            "with known cards, so it stays until then",
        )


def _has_shown_cards(game: Game) -> bool:
    return bool(game.cards) or game.over
