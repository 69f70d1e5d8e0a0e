"""The draw game."""

from rich.cells import cell_len, set_cell_size
from rich.console import ConsoleOptions, Group, RenderableType
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from cardgames.games.cards import PENALTY, Card
from cardgames.games.draw import LEAD, TARGET, Round
from cardgames.games.kinds import Status
from cardgames.games.public import PublicDrawGame
from cardgames.views import pictures
from cardgames.views.layout import BAD, GOOD, WIDE, Responsive, View, art, bold
from cardgames.views.tables import Table
from cardgames.views.words import listed


def turn(game: PublicDrawGame, moves_before: int) -> View:
    position, seats = game.position, len(game.players)
    said = [
        f"{game.players[move % seats].name} draws {_named(card)}."
        for move, card in enumerate(position.cards[moves_before:], moves_before)
    ]
    # A narrow screen has no room to say again what stands under each computer's card.
    yield Responsive(
        lambda room: said[0] if room.max_width < WIDE and not room.ascii_only else "\n".join(said)
    )
    if position.drawn:
        yield _cards(game, position.drawn)
    else:
        yield from standing(game)


def standing(game: PublicDrawGame) -> View:
    position = game.position
    ended = position.rounds[-1] if position.rounds and not position.drawn else None
    if ended:
        yield _cards(game, ended.cards, ended.winner)
        yield Responsive(lambda room: _round_result(game, ended, room))
    elif position.drawn:
        drawn = zip(game.players, position.drawn, strict=False)
        said = listed(f"{player.name} drew {_named(card)}" for player, card in drawn)
        yield f"In round {position.round_number}, {said}."
        yield _cards(game, position.drawn)
    else:
        yield f"First to {TARGET} with a lead of {LEAD} wins."
    yield "Scores:"
    yield Responsive(lambda room: _scoreboard(game, ended, room))
    if position.champion is not None:
        name, total = game.players[position.champion].name, position.totals[position.champion]
        yield Text(f"{name} is the champion, with {total} points!", GOOD)
    elif game.status is Status.ABANDONED:
        yield Text.assemble(("Game abandoned", BAD), ", with no champion.")
    elif max(position.totals) >= TARGET:
        yield f"Play goes on: {TARGET} needs a lead of {LEAD}."


def whose_turn(game: PublicDrawGame) -> str:
    return f"Round {game.position.round_number}: {game.players[game.position.turn].name}'s turn."


def _named(card: Card) -> str:
    return "a penalty card" if card is PENALTY else f"the {card.name}"


def _names(game: PublicDrawGame, width: int, room: ConsoleOptions) -> list[str]:
    """Shortened to fit among pictures. Plain output keeps them whole."""
    names = [player.name for player in game.players]
    for seat, name in enumerate(names):
        if cell_len(name) > width and not room.ascii_only:
            end = f"…{name[-1]}" if name[-1].isdigit() else "…"  # Computer 1 is not Computer 2
            names[seat] = set_cell_size(name, width - len(end)) + end
    return names


def _cards(game: PublicDrawGame, drawn: tuple[Card, ...], winner: int | None = None) -> Responsive:
    def build(room: ConsoleOptions) -> Grid:
        longest = max(cell_len(player.name) for player in game.players)
        width = min(max(longest, len("Diamonds")) + 1, room.max_width // len(game.players) - 1)
        seats = []
        for seat, name in enumerate(_names(game, width, room)):
            if seat < len(drawn):
                value, *_, suit = drawn[seat].name.split()
                lines = [Text(name), *pictures.face(drawn[seat]), Text(value), Text(suit)]
            else:
                lines = [Text(name), *pictures.back()]
            seats.append(
                Text("\n").join([*lines, Text("winner", GOOD)] if seat == winner else lines)
            )
        grid = Grid.grid(*(Column(width=width + 1) for _ in seats))
        grid.add_row(*seats)
        return grid

    return art(Responsive(build))


def _round_result(game: PublicDrawGame, ended: Round, room: ConsoleOptions) -> RenderableType:
    if ended.winner is None:
        return f"Nobody wins round {ended.number}: everyone drew a penalty card."
    names = _names(game, room.max_width // 2 - 6, room)
    won = Text.assemble(
        bold(names[ended.winner]),
        f" wins round {ended.number} with {_named(ended.cards[ended.winner])}.",
    )
    penalised = [name for name, card in zip(names, ended.cards, strict=True) if card is PENALTY]
    return Group(won, f"Penalised: {listed(penalised)}.") if penalised else won


def _scoreboard(game: PublicDrawGame, ended: Round | None, room: ConsoleOptions) -> RenderableType:
    names = [f"  {name}" for name in _names(game, room.max_width // 2 - 6, room)]
    track = 0 if room.ascii_only else min(TARGET, room.max_width - max(map(cell_len, names)) - 13)
    rows = [
        (
            names[seat],
            f" {total}" if room.max_width < WIDE else str(total),  # apart from "Computer 1"
            _change(ended, seat) if ended else "",
            pictures.bar(total, TARGET, track).ljust(track, "·"),
        )
        for seat, total in enumerate(game.position.totals)
    ]
    return Table(["~", ">", "<", "<"], rows)


def _change(ended: Round, seat: int) -> str | Text:
    if change := ended.totals[seat] - ended.before[seat]:
        return Text(f"{change:+}", GOOD if change > 0 else BAD)
    return "(min 0)" if ended.cards[seat] is PENALTY else ""


def move_by_move(game: PublicDrawGame) -> View:
    seats = range(len(game.players))
    rows = [
        (str(ended.number), *(_card_and_total(ended, seat) for seat in seats))
        for ended in game.position.rounds
    ]

    def build(room: ConsoleOptions) -> RenderableType:
        names = _names(game, (room.max_width - len("Round")) // len(seats) - 2, room)
        return Table(["<Round", *(f"~{name}" for name in names)], rows)

    if rows:
        yield "Each card, then the running total. * won the round; P is a penalty card."
        yield Responsive(build)


def _card_and_total(ended: Round, seat: int) -> str:
    mark = "*" if seat == ended.winner else " "
    return f"{ended.cards[seat].code:>3}{mark} {ended.totals[seat]:2}"
