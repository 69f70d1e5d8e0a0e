"""The draw game."""

from rich.cells import cell_len, set_cell_size
from rich.console import ConsoleOptions, Group, RenderableType
from rich.text import Text

from cardgames.games.cards import PENALTY, Card
from cardgames.games.draw import LEAD, TARGET, Round
from cardgames.games.kinds import Status
from cardgames.games.public import PublicDrawGame
from cardgames.views import pictures
from cardgames.views.layout import BAD, GOOD, WIDE, Responsive, View, art, bold, verbatim
from cardgames.views.tables import Table
from cardgames.views.words import listed


def turn(game: PublicDrawGame, moves_before: int) -> View:
    position, seats = game.position, len(game.players)
    said = [
        f"{game.players[move % seats].name} draws {_named(card)}."
        for move, card in enumerate(position.cards[moves_before:], moves_before)
    ]
    yield art(_cards(game), plain="\n".join(said))
    if not position.drawn:
        yield from _scores(game)


def standing(game: PublicDrawGame) -> View:
    position = game.position
    if position.drawn:
        drawn = zip(game.players, position.drawn, strict=False)
        said = listed(f"{player.name} drew {_named(card)}" for player, card in drawn)
        yield art(_cards(game), plain=f"In round {position.round_number}, {said}.")
    elif position.rounds:
        yield art(_cards(game))
    else:
        yield f"First to {TARGET} with a lead of {LEAD} wins."
    yield from _scores(game)


def _just_ended(game: PublicDrawGame) -> Round | None:
    position = game.position
    return position.rounds[-1] if position.rounds and not position.drawn else None


def _scores(game: PublicDrawGame) -> View:
    position, ended = game.position, _just_ended(game)
    if ended:
        yield Responsive(lambda room: _round_result(game, ended, room))
    yield art(Group(), plain="Scores:")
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


def _name_width(room: ConsoleOptions) -> int:
    return max(room.max_width // 2 - 6, 3)


def _cards(game: PublicDrawGame) -> Responsive:
    """Each under its player's name: those of the round under way, or of the one just ended."""
    ended = _just_ended(game)
    cards = [pictures.face(card) for card in (ended.cards if ended else game.position.drawn)]
    cards += [pictures.back()] * (len(game.players) - len(cards))

    def build(room: ConsoleOptions) -> Group:
        longest = max(cell_len(player.name) for player in game.players)
        width = max(min(longest + 1, room.max_width // len(cards) - 1), pictures.width(cards[0]))
        seats = [
            [Text(name, GOOD if ended and seat == ended.winner else ""), *cards[seat]]
            for seat, name in enumerate(_names(game, width, room))
        ]
        return Group(*map(verbatim, pictures.side_by_side(seats, at_least=width)))

    return Responsive(build)


def _round_result(game: PublicDrawGame, ended: Round, room: ConsoleOptions) -> RenderableType:
    if ended.winner is None:
        return f"Nobody wins round {ended.number}: everyone drew a penalty card."
    names = _names(game, _name_width(room), room)
    card = f" with {_named(ended.cards[ended.winner])}" if room.ascii_only else ""
    won = Text.assemble(bold(names[ended.winner]), f" wins round {ended.number}{card}.")
    penalised = [name for name, card in zip(names, ended.cards, strict=True) if card is PENALTY]
    return Group(won, f"Penalised: {listed(penalised)}.") if penalised else won


def _scoreboard(game: PublicDrawGame, ended: Round | None, room: ConsoleOptions) -> RenderableType:
    names = [f"  {name}" for name in _names(game, _name_width(room), room)]
    spare = room.max_width - max(map(cell_len, names)) - 13
    track = 0 if room.ascii_only else min(TARGET, spare)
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
