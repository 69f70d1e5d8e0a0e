"""What `--json` prints. Keys may be added, but never changed or taken away."""

from collections.abc import Sequence
from datetime import date

from cardgames import clock
from cardgames.coach.draw_odds import DrawOdds
from cardgames.coach.review import GameResult, Review
from cardgames.coach.solver import Hint, Odds
from cardgames.games.guess import Guess, Level
from cardgames.games.public import PublicDrawGame, PublicGame, PublicGuessGame
from cardgames.games.scores import totals
from cardgames.store.records import Person, Stats, Summary

Document = dict[str, object]


def game(game: PublicGame) -> Document:
    players: list[Document] = []
    for player, points in zip(game.players, totals(game.position), strict=True):
        players.append({"name": player.name, "points": points})
        if player.computer:
            players[-1]["computer"] = True
    return {
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        **({"rules": game.position.rules} if isinstance(game, PublicGuessGame) else {}),
        "seed": game.seed,
        "deal": game.seed_source,
        "practice": bool(game.practice),
        "started_at": clock.stamp(game.started_at),
        "played_at": clock.stamp(game.played_at),
        "players": players,
        **(_guess_game(game) if isinstance(game, PublicGuessGame) else _draw_game(game)),
    }


def _guess_game(game: PublicGuessGame) -> Document:
    position = game.position
    return {
        "level": position.level,
        "card": position.place,
        "attempts_left": 0 if game.over else position.attempts_left,
        "answer": game.answer.code if game.answer else None,
        "levels": [_level(level) for level in position.levels()],
        "moves": [_move(guess) for guess in position.guesses],
    }


def _level(level: Level) -> Document:
    return {
        "level": level.number,
        "cards_found": level.found,
        "attempts": level.attempts,
        "points": level.points,
    }


def _move(guess: Guess) -> Document:
    return {
        "level": guess.level,
        "card": guess.place,
        "guess": guess.card.code,
        "result": guess.clue.result,
        "value": guess.clue.value,
        "points": guess.points,
    }


def _draw_game(game: PublicDrawGame) -> Document:
    position = game.position

    def name(seat: int | None) -> str | None:
        return None if seat is None else game.players[seat].name

    return {
        "round": position.round_number,
        "turn": None if game.over else name(position.turn),
        "drawn": [card.code for card in position.drawn],
        "champion": name(position.champion),
        "rounds": [
            {
                "round": ended.number,
                "cards": [card.code for card in ended.cards],
                "winner": name(ended.winner),
                "points": ended.totals,
            }
            for ended in position.rounds
        ],
    }


def hint(game: PublicGuessGame, hint: Hint) -> Document:
    return {
        "id": game.id,
        "guess": hint.guess.code,
        "candidates": [card.code for card in hint.candidates],
        "card": float(hint.worth.card),
        "level": float(hint.worth.level),
        "expected_guesses": float(-hint.worth.speed),
        "expected_points": float(hint.expected_points),
        "practice": bool(game.practice),
    }


def guess_odds(game: PublicGuessGame, odds: Odds) -> Document:
    return {"id": game.id} | {goal: float(value) for goal, value in odds._asdict().items()}


def draw_odds(game: PublicDrawGame, odds: DrawOdds) -> Document:
    seats = zip(game.players, odds.chances, strict=True)
    players = [{"name": player.name, "chance": round(value, 8)} for player, value in seats]
    return {"id": game.id, "exact": odds.exact, "players": players}


def review(game: PublicGuessGame, review: Review) -> Document:
    """`skill` and `luck` are in chances to clear the level, and the other totals in points."""
    levels = [
        {
            "level": level,
            "start": float(verdicts[0].best_chance),
            "skill": float(sum(verdict.chance_skill for verdict in verdicts)),
            "luck": float(sum(verdict.chance_luck for verdict in verdicts)),
            "end": float(verdicts[-1].answered_chance),
        }
        for level, verdicts in review.by_level.items()
    ]
    return {
        "id": game.id,
        "status": game.status,
        "moves": [
            _move(verdict.guess)
            | {
                "before": len(verdict.candidates),
                "after": verdict.candidates_left,
                "ruled_out": verdict.ruled_out,
                "chance": float(verdict.chance),
                "best": verdict.best_guess.code,
                "best_chance": float(verdict.best_chance),
                "luck": float(verdict.chance_luck),
                "cost": float(verdict.cost),
            }
            for verdict in review.verdicts
        ],
        "costliest": review.verdicts.index(review.mistakes[0]) + 1 if review.mistakes else None,
        "levels": levels,
        "skill": float(sum(verdict.chance_skill for verdict in review.verdicts)),
        "luck": float(sum(verdict.chance_luck for verdict in review.verdicts)),
        "par": float(review.par),
        "given_away": float(review.given_away),
        "luck_points": float(review.luck),
    }


def history_entry(game: Summary) -> Document:
    return {
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        "rules": game.rules,
        "deal": game.seed_source,
        "practice": game.practice,
        "started_at": clock.stamp(game.started_at),
        "players": [{"name": each.name, "points": each.points} for each in game.players],
        **({} if game.levels is None else {"levels": [_level(level) for level in game.levels]}),
    }


def stats(stats: Stats, recent: Sequence[GameResult] | None) -> Document:
    guess = zip(stats.guess, stats.charts, strict=True)
    return {
        "guess": [figures._asdict() | charts._asdict() for figures, charts in guess],
        "draw": [figures._asdict() for figures in stats.draw],
        "best": [
            score._asdict() | {"started_at": clock.stamp(score.started_at)} for score in stats.best
        ],
        "streaks": [{"player": name, **days._asdict()} for name, days in stats.streaks.items()],
        **({} if recent is None else {"recent": [_result(result) for result in recent]}),
    }


def players(current: str | None, people: Sequence[Person]) -> Document:
    return {"current": current, "players": [person._asdict() for person in people]}


def daily(
    day: date, own: PublicGame | None, streak: int, results: Sequence[GameResult]
) -> Document:
    return {
        "date": day.isoformat(),
        "game": game(own) if own else None,
        "streak": streak,
        "results": [_result(result) | {"place": result.place} for result in results],
    }


def _result(result: GameResult) -> Document:
    return {
        "player": result.game.players[0].name,
        "id": result.game.id,
        "status": result.game.status,
        "points": result.game.position.points,
        "given_away": float(result.review.given_away) if result.review else None,
        "practice": bool(result.game.practice),
        "guesses": len(result.game.position.guesses),
        "best_guesses": result.review.best_guesses if result.review else None,
    }
