"""The tables. Facts are what happened. Results follow from them, and spare listings a replay."""

from datetime import UTC, datetime

from sqlalchemy import Dialect, ForeignKey, Index, MetaData, String, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from cardgames.games.names import safe_text

UNKNOWN_TIME = datetime(1970, 1, 1, tzinfo=UTC)


class UtcTime(TypeDecorator[datetime]):
    """As text that sorts in time order, and that SQLite's date functions read."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        return value.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "microseconds")

    def process_result_value(self, value: str | None, dialect: Dialect) -> datetime:
        try:
            return datetime.fromisoformat(f"{value}Z")
        except ValueError:
            return UNKNOWN_TIME  # a game replays without its times


class SafeText(TypeDecorator[str]):
    """Text that is safe to print even if the file has been damaged or edited."""

    impl = String
    cache_ok = True

    def process_result_value(self, value: object, dialect: Dialect) -> str | None:
        return None if value is None else safe_text(str(value))


class Base(DeclarativeBase):
    # A table rebuild drops constraints that have no name.
    metadata = MetaData(
        naming_convention={"pk": "pk_%(table_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"}
    )


def _of_game() -> Mapped[int]:
    return mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


class PlayerRow(Base):
    __tablename__ = "players"
    __table_args__ = (
        Index("ix_players_name", "name_key", "computer"),
        {"sqlite_with_rowid": False},
    )

    game_id: Mapped[int] = _of_game()
    seat: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(SafeText)
    computer: Mapped[bool]
    # Results:
    name_key: Mapped[str]
    points: Mapped[int]
    won: Mapped[bool]


class MoveRow(Base):
    __tablename__ = "moves"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = _of_game()
    number: Mapped[int] = mapped_column(primary_key=True)
    card: Mapped[str]
    # Results:
    stage: Mapped[int]
    found_in: Mapped[int | None]


class ScoreRow(Base):
    """All results."""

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
    uid: Mapped[str] = mapped_column(SafeText)
    kind: Mapped[str] = mapped_column(SafeText)
    rules: Mapped[str | None] = mapped_column(SafeText)
    seed: Mapped[int]
    deal: Mapped[str] = mapped_column(SafeText)
    abandoned: Mapped[bool] = mapped_column(server_default="0")
    hinted: Mapped[bool]
    met_before: Mapped[bool]
    started_at: Mapped[datetime] = mapped_column(UtcTime)
    played_at: Mapped[datetime] = mapped_column(UtcTime)
    # Results:
    status: Mapped[str] = mapped_column(SafeText)
    stage: Mapped[int]
    moves: Mapped[int]
    practice: Mapped[bool]


class LatestRow(Base):
    """It outlives a deleted game, so that the next move cannot slip into an older one."""

    __tablename__ = "latest"

    name_key: Mapped[str] = mapped_column(primary_key=True)  # empty for anyone
    kind: Mapped[str] = mapped_column(primary_key=True)  # or "any"
    game_id: Mapped[int]
    sequence: Mapped[int] = mapped_column(server_default="0")  # the higher, the later it was set


class ChosenPlayerRow(Base):
    """Who is playing. There is one row at most."""

    __tablename__ = "chosen_player"

    name: Mapped[str] = mapped_column(SafeText, primary_key=True)
