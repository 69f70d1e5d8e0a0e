"""The draw game on screen and in JSON."""

from cardgames.games.cards import PENALTY, Card
from cardgames.games.draw import LEAD, TARGET, DrawPosition, Round
from cardgames.games.game import View
from cardgames.games.shared import Player, Status
from cardgames.views import art
from cardgames.views.screen import Lines, Screen, as_argument, cells, columns, listed, pad

DrawView = View[DrawPosition]

STAGE = "round"


def turn(view: DrawView, since: int, screen: Screen) -> Lines:
    position = view.position
    # A narrow screen has no room to say again what stands under each computer's card.
    for draw in position.moves[since : since + 1 if screen.art and screen.narrow else None]:
        yield f"{view.players[draw.seat].name} draws {_named(draw.card)}."
    if position.drawn:
        yield from _cards(view, position.drawn, None, screen)
    else:
        yield from standing(view, screen)


def standing(view: DrawView, screen: Screen) -> Lines:
    position = view.position
    if position.drawn:
        drawn = zip(view.players, position.drawn, strict=False)
        said = listed(f"{player.name} drew {_named(card)}" for player, card in drawn)
        yield f"In round {position.stage}, {said}."
        yield from _cards(view, position.drawn, None, screen)
    elif position.rounds:
        yield from _round_ended(view, position.rounds[-1], screen)
    else:
        yield f"First to {TARGET} with a lead of {LEAD} wins."
    just_ended = position.rounds[-1] if position.rounds and not position.drawn else None
    yield from _scoreboard(view, just_ended, screen)


def _named(card: Card) -> str:
    return "a penalty card" if card is PENALTY else f"the {card.name}"


def _short(player: Player, screen: Screen) -> str:
    return screen.clip(player.name, (screen.width or 0) // 2 - 6)


def _cards(view: DrawView, drawn: tuple[Card, ...], winner: int | None, screen: Screen) -> Lines:
    if not screen.art:
        return
    assert screen.width
    longest = max(cells(player.name) for player in view.players)
    room = min(max(longest, len("Diamonds")) + 1, screen.width // len(view.players) - 1)
    seats = []
    for seat, player in enumerate(view.players):
        if seat < len(drawn):
            value, *_, suit = drawn[seat].name.split()
            picture = [*art.face(drawn[seat], screen), value, suit]
        else:
            picture = [*art.back(), "", ""]
        mark = screen.paint("winner", "good") if seat == winner else ""
        seats.append([screen.clip(player.name, room), *picture, mark])
    rows = (" ".join(pad(part, room) for part in row).rstrip() for row in zip(*seats, strict=True))
    yield from filter(None, rows)


def _round_ended(view: DrawView, ended: Round, screen: Screen) -> Lines:
    yield from _cards(view, ended.cards, ended.winner, screen)
    if ended.winner is None:
        yield f"Nobody wins round {ended.number}: everyone drew a penalty card."
        return
    winner = screen.paint(_short(view.players[ended.winner], screen), "bold")
    drawn = zip(view.players, ended.cards, strict=True)
    penalised = [_short(player, screen) for player, card in drawn if card is PENALTY]
    yield f"{winner} wins round {ended.number} with {_named(ended.cards[ended.winner])}."
    if penalised:
        yield f"Penalised: {listed(penalised)}."


def _scoreboard(view: DrawView, ended: Round | None, screen: Screen) -> Lines:
    position = view.position
    rows = [
        (
            "  " + _short(player, screen),
            str(total),
            _change(ended, seat, screen) if ended else "",
        )
        for seat, (player, total) in enumerate(zip(view.players, position.totals, strict=True))
    ]
    lines = columns(rows, "<><")
    taken = max(map(cells, lines)) + 2
    room = min(TARGET, screen.width - taken) if screen.art and screen.width else 0
    yield "Scores:"
    for line, total in zip(lines, position.totals, strict=True):
        yield pad(line, taken) + art.bar(total, TARGET, room, screen, True) if room > 0 else line
    if position.champion is not None:
        name, total = view.players[position.champion].name, position.totals[position.champion]
        yield screen.paint(f"{name} is the champion, with {total} points!", "good")
    elif view.status is Status.ABANDONED:
        yield f"{screen.paint('Game abandoned', 'bad')}, with no champion."
    elif max(position.totals) >= TARGET:
        yield f"Play goes on: {TARGET} needs a lead of {LEAD}."


def _change(ended: Round, seat: int, screen: Screen) -> str:
    if change := ended.totals[seat] - ended.before[seat]:
        return screen.paint(f"{change:+}", "good" if change > 0 else "bad")
    return "(min 0)" if ended.cards[seat] is PENALTY else ""


def record(view: DrawView, screen: Screen) -> Lines:
    """The whole game, round by round."""
    seats = len(view.players)
    if view.position.rounds:
        room = ((screen.width or 0) - len("Round")) // seats - 1
        heading = ("Round", *(screen.clip(player.name, room) for player in view.players))
        rows = [
            (ended.number, *(_result(ended, seat) for seat in range(seats)))
            for ended in view.position.rounds
        ]
        yield "Each card, then the running total. * won the round; P is a penalty card."
        yield from screen.table([heading, *rows], "<" + ">" * seats)
        yield ""
    yield from standing(view, screen)


def _result(ended: Round, seat: int) -> str:
    return f"{ended.cards[seat].code}{'*' if seat == ended.winner else ' '} {ended.totals[seat]:2}"


def whose_turn(view: DrawView) -> str:
    return f"Round {view.position.stage}: {view.players[view.position.turn].name}'s turn."


def next_move(view: DrawView, game_option: str, screen: Screen) -> Lines:
    yield whose_turn(view)
    yield screen.command("Next", f"draw{game_option}")


def afterwards(view: DrawView, screen: Screen) -> Lines:
    yield from ()


def options(view: DrawView) -> list[str]:
    """What `new draw` needs to set this table again."""
    people = [as_argument(player.name) for player in view.players if not player.computer]
    computers = len(view.players) - len(people)
    if any(player.name.startswith("-") for player in view.players):
        people.insert(0, "--")
    return [*([f"--computers {computers}"] if computers else []), *people]


def details(view: DrawView) -> dict[str, object]:
    position = view.position

    def name(seat: int | None) -> str | None:
        return None if seat is None else view.players[seat].name

    return {
        "round": position.stage,
        "turn": name(position.turn if view.status is Status.PLAYING else None),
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
