"""Everything that is stored about a game. A turn and an import both derive its results here."""

from cardgames.games.game import Game
from cardgames.games.guess import GuessPosition
from cardgames.games.scores import scores, stage, totals, winner
from cardgames.store.models import Base, GameRow, MoveRow, PlayerRow, ScoreRow

Values = dict[str, object]  # one row's, in the order of its columns


def stored(game: Game) -> dict[type[Base], list[Values]]:
    setup, position = game.setup, game.position
    if isinstance(position, GuessPosition):
        moves = [(guess.card, guess.level, guess.found_in) for guess in position.guesses]
    else:
        seats = len(setup.players)
        moves = [(card, made // seats + 1, None) for made, card in enumerate(position.cards)]
    game_row: Values = {
        "id": game.id,
        "uid": game.uid,
        "kind": setup.kind,
        "rules": setup.rules,
        "seed": setup.seed,
        "deal": setup.seed_source,
        "abandoned": game.abandoned,
        "hinted": game.hinted,
        "met_before": game.met_before,
        "started_at": game.started_at,
        "played_at": game.played_at,
        "status": game.status,
        "stage": stage(position),
        "moves": len(moves),
        "practice": bool(game.practice),
    }
    return {
        GameRow: [game_row],
        PlayerRow: [
            {
                "game_id": game.id,
                "seat": seat + 1,
                "name": player.name,
                "computer": player.computer,
                "name_key": player.key,
                "points": totals(position)[seat],
                "won": seat == winner(position),
            }
            for seat, player in enumerate(setup.players)
        ],
        MoveRow: [
            {
                "game_id": game.id,
                "number": number,
                "card": card.code,
                "stage": move_stage,
                "found_in": found_in,
            }
            for number, (card, move_stage, found_in) in enumerate(moves, 1)
        ],
        ScoreRow: [
            {"game_id": game.id, **score._asdict(), "seat": score.seat + 1}
            for score in scores(position)
        ],
    }
