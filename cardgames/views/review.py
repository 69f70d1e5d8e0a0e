"""The review of a finished guess game."""

from fractions import Fraction

from cardgames.coach.review import Review, Verdict
from cardgames.games.shared import Status
from cardgames.views.coach import chance
from cardgames.views.game import heading
from cardgames.views.guess import GuessView, move_details
from cardgames.views.screen import Lines, Screen

KEY = (
    "Cards: how many were possible before and after the guess. "
    "Chance: to clear the level after making it, with best play from then on."
)
SUMS = (
    "Skill is the chance that your choices gave away; luck is what the cards gave or took. "
    "Both are percentage points of the chance to clear the level."
)


def report(view: GuessView, review: Review, screen: Screen) -> Lines:
    yield heading(view, screen)
    yield KEY
    for level in review.levels:
        verdicts = review.of_level(level.level).verdicts
        yield ""
        yield screen.paint(f"Level {level.level}", "bold")
        yield from screen.table(
            [("Guess", "Cards", "Chance", "Best"), *map(_row, verdicts)], "<>><"
        )
        yield from (_ruled_out(each) for each in verdicts if each.ruled_out and each.skill)
    yield ""
    yield from _skill_and_luck(review, screen)
    yield ""
    if worst := review.costliest:
        yield (
            f"Costliest mistake: the {worst.guess.card.name} at level {worst.guess.stage}, card "
            f"{worst.guess.place}. It left a chance of {chance(worst.chance)}; "
            f"the {worst.best.name} would have left {chance(worst.best_chance)}."
        )
    yield screen.paint(_conclusion(view.status, review), "bold")


def _row(verdict: Verdict) -> tuple[str, ...]:
    after = "found" if verdict.guess.found_in else verdict.after
    best = f"{verdict.best.code} {chance(verdict.best_chance)}" if verdict.skill else "yes"
    return verdict.guess.card.code, f"{verdict.before} to {after}", chance(verdict.chance), best


def _ruled_out(verdict: Verdict) -> str:
    guess, cost = verdict.guess, _size(verdict.skill)
    return (
        f"The {guess.card.name} was already ruled out for card {guess.place}: "
        f"it cost {cost} percentage points."
    )


def _skill_and_luck(review: Review, screen: Screen) -> Lines:
    rows = [
        (number, chance(start), _points(skill), _points(luck), chance(end))
        for number, start, skill, luck, end in review.levels
    ]
    total = ("Total", "", _points(review.skill), _points(review.luck), "")
    yield from screen.table([("Level", "Start", "Skill", "Luck", "End"), *rows, total], "<>>>>")
    yield SUMS


def _size(change: Fraction) -> str:
    """In percentage points, and never rounded to nothing."""
    points = abs(float(change * 100))
    return f"{points:.1f}" if points >= 0.1 else f"{points:.1g}"


def _points(change: Fraction) -> str:
    return ("+" if change > 0 else "-" if change else "") + _size(change)


def _conclusion(status: Status, review: Review) -> str:
    if not review.skill:
        return {
            Status.WON: "You played perfectly and won: no guess gave any chance away.",
            Status.LOST: "You played perfectly and lost: it was the cards, not you.",
        }.get(status, "You played perfectly until you gave up.")
    cards = f"the cards {'gave you' if review.luck >= 0 else 'took'}"
    skill, luck = _size(review.skill), _size(review.luck)
    return f"Your choices gave away {skill} percentage points, and {cards} {luck}."


def document(view: GuessView, review: Review) -> dict[str, object]:
    return {
        "id": view.id,
        "status": view.status,
        "moves": [
            move_details(verdict.guess)
            | {
                "before": verdict.before,
                "after": verdict.after,
                "ruled_out": verdict.ruled_out,
                "chance": float(verdict.chance),
                "best": verdict.best.code,
                "best_chance": float(verdict.best_chance),
                "luck": float(verdict.luck),
            }
            for verdict in review.verdicts
        ],
        "costliest": review.verdicts.index(review.costliest) + 1 if review.costliest else None,
        "levels": [
            {key: float(value) for key, value in level._asdict().items()} | {"level": level.level}
            for level in review.levels
        ],
        "skill": float(review.skill),
        "luck": float(review.luck),
    }
