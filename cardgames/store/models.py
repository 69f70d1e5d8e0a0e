"""The tables. A game's seed and moves are the truth; the other rows spare listings a replay."""

from datetime import UTC, datetime

from sqlalchemy import Dialect, ForeignKey, Index, MetaData, String, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from cardgames.clock import EARLIEST, LATEST

CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "\ufffd")


class UtcTime(TypeDecorator[datetime]):
    """Text that sorts in time order and that SQLite's date functions read."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> str | None:
        return None if value is None else f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"

    def process_result_value(self, value: str | None, dialect: Dialect) -> datetime | None:
        try:
            moment = datetime.fromisoformat(f"{value}Z")
        except ValueError:
            return None  # reported as one damaged game, where raising would fail the whole query
        return moment if EARLIEST <= moment < LATEST else None


class Label(TypeDecorator[str]):
    """Text that is safe to print even if the file has been damaged or edited."""

    impl = String
    cache_ok = True

    def process_result_value(self, value: object, dialect: Dialect) -> str | None:
        return None if value is None else str(value).translate(CONTROLS)


class Base(DeclarativeBase):
    # A table rebuild drops constraints that have no name.
    metadata = MetaData(
        naming_convention={"pk": "pk_%(table_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"}
    )


def _of_game() -> Mapped[int]:
    return mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


class GameRow(Base):
    __tablename__ = "games"
    __table_args__ = (
        Index("ix_games_uid", "uid"),
        Index("ix_games_seed", "seed"),
        Index("ix_games_played", "played_at"),
        Index("ix_games_started", "started_at", "id", "kind", "status"),
        Index("ix_games_status", "status", "started_at", "id", "kind"),
        {"sqlite_autoincrement": True},  # ids are never reused
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    uid: Mapped[str] = mapped_column(Label)
    kind: Mapped[str] = mapped_column(Label)
    rules: Mapped[str | None] = mapped_column(Label)
    seed: Mapped[int]
    deal: Mapped[str] = mapped_column(Label)
    status: Mapped[str] = mapped_column(Label)
    stage: Mapped[int]
    moves: Mapped[int]
    hinted: Mapped[bool]
    met_before: Mapped[bool]
    practice: Mapped[bool]
    started_at: Mapped[datetime] = mapped_column(UtcTime)
    played_at: Mapped[datetime] = mapped_column(UtcTime)


class PlayerRow(Base):
    __tablename__ = "players"
    __table_args__ = (Index("ix_players_name", "name_key"), {"sqlite_with_rowid": False})

    game_id: Mapped[int] = _of_game()
    seat: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(Label)
    name_key: Mapped[str]
    computer: Mapped[bool]
    points: Mapped[int]
    won: Mapped[bool]


class MoveRow(Base):
    __tablename__ = "moves"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = _of_game()
    number: Mapped[int] = mapped_column(primary_key=True)
    stage: Mapped[int]
    card: Mapped[str]
    found_in: Mapped[int | None]


class ScoreRow(Base):
    __tablename__ = "scores"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = _of_game()
    stage: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    points: Mapped[int]
    total: Mapped[int]
    won: Mapped[bool]
    card: Mapped[str | None]
    cards_found: Mapped[int | None]
    attempts: Mapped[int | None]


class LatestRow(Base):
    """The game last started or played: one row for each kind, and one for `any`.

    It outlives a deleted game, so that the next move cannot slip into an older one.
    """

    __tablename__ = "latest"

    kind: Mapped[str] = mapped_column(primary_key=True)
    game_id: Mapped[int]


class DeletedDealRow(Base):
    """Remembered so that deleting a game does not buy a second first try at a daily deal."""

    __tablename__ = "deleted_deals"

    seed: Mapped[int] = mapped_column(primary_key=True)
