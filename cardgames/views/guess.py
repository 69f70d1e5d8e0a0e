"""The guess game on screen and in JSON."""

from cardgames.games.daily import day_of
from cardgames.games.deck import Deal
from cardgames.games.game import View
from cardgames.games.guess import LEVELS, Guess, GuessPosition, Rules
from cardgames.games.seating import default_name
from cardgames.games.shared import Status
from cardgames.views import art
from cardgames.views.screen import Lines, Screen, Verbatim, as_argument, columns, counted, listed

GuessView = View[GuessPosition]

STAGE = "level"
LISTED_MISSES = 6  # more than this are grouped by clue, to keep a turn on one screen


def turn(view: GuessView, since: int, screen: Screen) -> Lines:
    position = view.position
    guess = position.moves[-1]
    if not guess.found_in:
        yield _miss(guess, screen)
    else:
        score = position.scores()[guess.stage - 1]
        # From the second card on, the divisor is not the number just shown.
        divisor = f" (attempt {score.attempts} of the level)" if guess.place > 1 else ""
        yield (
            f"{screen.paint('Correct!', 'good')} The {guess.card.name}, "
            f"in {counted(guess.found_in, 'attempt')}: +{guess.points:,} points{divisor}, "
            f"total {position.totals[0]:,}."
        )
        if guess.place == guess.stage:
            yield f"Level {guess.stage} cleared, with {score.points:,} points."
    if view.status is Status.PLAYING:
        yield ""
    yield from standing(view, screen)


def _miss(guess: Guess, screen: Screen) -> str:
    wrong = guess.clue.result == "wrong"
    match = "Suit and value are both wrong" if wrong else "Either suit or value is right"
    direction = screen.paint(guess.clue.direction, "bold")
    return f"Not the {guess.card.name}. {match}. The hidden value is {direction}."


def standing(view: GuessView, screen: Screen) -> Lines:
    if view.status is not Status.PLAYING:
        yield from _ending(view, screen)
        return
    position = view.position
    level = position.stage
    where = f"card {position.place} of {level}" if position.used else counted(level, "hidden card")
    title = screen.paint(f"Level {level} of {LEVELS}", "bold")
    yield f"{title}: {where}. Points: {position.totals[0]:,}."
    yield from _cards(view, screen)
    if position.found:
        yield f"Found: {listed(card.name for card in position.found)}."
    yield from _earlier_guesses(position.misses)
    yield from _attempts(position, screen)


def _cards(view: GuessView, screen: Screen) -> Lines:
    if screen.art:
        cards = [art.face(card, screen) for card in view.position.found]
        cards.append(art.face(view.answer, screen) if view.answer else art.back("?"))
        cards += [art.back()] * LEVELS
        yield from map(" ".join, zip(*cards[: view.position.stage], strict=True))


def _earlier_guesses(misses: tuple[Guess, ...]) -> Lines:
    if misses:
        yield "Guesses at this card:"
    if len(misses) <= LISTED_MISSES:
        yield from (f"  {miss.card.name}: {miss.clue}" for miss in misses)
        return
    for clue in dict.fromkeys(miss.clue for miss in misses):
        yield f"  {clue}: " + " ".join(miss.card.code for miss in misses if miss.clue == clue)


def _attempts(position: GuessPosition, screen: Screen) -> Lines:
    left, on_card = position.attempts_left, len(position.misses)
    pooled = position.rules.pooled
    pips = art.pips(left, position.used if pooled else on_card) + " " if screen.art else ""
    count = screen.paint(f"{counted(left, 'attempt')} left", "bad" if left == 1 else "bold")
    scope = "in this level" if pooled else "for this card"
    used = f", {on_card} used{' on this card' * pooled}" if on_card else ""
    yield f"{pips}{count} {scope}{used}."


def _ending(view: GuessView, screen: Screen) -> Lines:
    daily = view.deal is Deal.DAILY
    if not daily:  # whose lines to share take the room
        yield from _cards(view, screen)
    if view.answer is None:
        yield screen.paint("Congratulations: you won the game!", "good")
    else:
        verdict = "Game Over" if view.status is Status.LOST else "Game abandoned"
        yield f"{screen.paint(verdict, 'bad')}. The hidden card was the {view.answer.name}."
    yield f"You scored {view.position.totals[0]:,} points."
    yield from _table(view.position, screen)
    if view.status is Status.LOST and view.position.rules is not Rules.FAIR:
        yield "Tip: --rules fair can always be won."
    if daily and view.status is not Status.ABANDONED:
        yield from _to_share(view)
        yield ""


def _table(position: GuessPosition, screen: Screen) -> Lines:
    rows = [
        (score.stage, f"{score.cards_found} of {score.stage}", score.attempts, f"{score.points:,}")
        for score in position.scores()
    ]
    total = ("Total", "", len(position.moves), f"{position.totals[0]:,}")
    yield from screen.table([("Level", "Found", "Attempts", "Points"), *rows, total], "<>>>")


def _to_share(view: GuessView) -> Lines:
    """Counts only: no card and no clue."""
    assert view.seed is not None
    position = view.position
    result = "Won" if view.status is Status.WON else f"Lost at level {position.stage}"
    yield "To share:"
    yield Verbatim(f"cardgames daily {day_of(view.seed)} ({position.rules})")
    yield Verbatim(f"{result}, {position.totals[0]:,} points{' (practice)' * bool(view.practice)}")
    yield Verbatim("Attempts by level: " + " ".join(str(s.attempts) for s in position.scores()))


def record(view: GuessView, screen: Screen) -> Lines:
    """The whole game, move by move."""
    position = view.position
    for level in sorted({guess.stage for guess in position.moves}):
        yield screen.paint(f"Level {level}", "bold")
        rows = [
            (f"  card {guess.place}", guess.card.name, _outcome(guess))
            for guess in position.moves
            if guess.stage == level
        ]
        lines = columns(rows, "<<<")
        yield from (
            lines if all(map(screen.fits, lines)) else ("{}: {}, {}".format(*r) for r in rows)
        )
    if position.moves:
        yield ""
    if view.status is Status.PLAYING:
        yield from _table(position, screen)
        yield ""
    yield from standing(view, screen)


def _outcome(guess: Guess) -> str:
    return f"found, +{guess.points:,}" if guess.found_in else str(guess.clue)


def next_move(view: GuessView, game_option: str, screen: Screen) -> Lines:
    yield screen.command("Next", f"guess CARD{game_option}")


def afterwards(view: GuessView, screen: Screen) -> Lines:
    if view.position.moves:
        yield screen.command("Review", f"review {view.id}")


def options(view: GuessView) -> list[str]:
    """What `new guess` needs to set this table again."""
    name, rules = view.players[0].name, view.position.rules
    return [
        *([f"--player {as_argument(name)}"] if name != default_name() else []),
        *([f"--rules {rules}"] if rules is not Rules.CLASSIC else []),
    ]


def details(view: GuessView) -> dict[str, object]:
    position = view.position
    return {
        "level": position.stage,
        "card": position.place,
        "attempts_left": position.attempts_left if view.status is Status.PLAYING else 0,
        "answer": view.answer and view.answer.code,
        "levels": [
            {
                "level": score.stage,
                "cards_found": score.cards_found,
                "attempts": score.attempts,
                "points": score.points,
            }
            for score in position.scores()
        ],
        "moves": [move_details(guess) for guess in position.moves],
    }


def move_details(guess: Guess) -> dict[str, object]:
    return {
        "level": guess.stage,
        "card": guess.place,
        "guess": guess.card.code,
        "result": guess.clue.result,
        "value": guess.clue.value,
        "points": guess.points,
    }
