"""Format 1: games, with their players, moves and scores."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("uid", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("rules", sa.String),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("deal", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("stage", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("met_before", sa.Boolean, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.Text, nullable=False),
        sa.Column("played_at", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_games_uid", "games", ["uid"])
    op.create_index("ix_games_seed", "games", ["seed"])
    op.create_index("ix_games_played", "games", ["played_at"])
    op.create_index("ix_games_started", "games", ["started_at", "id", "kind", "status"])
    op.create_index("ix_games_status", "games", ["status", "started_at", "id", "kind"])
    _create_child(
        "players",
        ["seat"],
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("computer", sa.Boolean, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
    )
    op.create_index("ix_players_name", "players", ["name_key"])
    _create_child(
        "moves",
        ["number"],
        sa.Column("stage", sa.Integer, nullable=False),
        sa.Column("card", sa.String, nullable=False),
        sa.Column("found_in", sa.Integer),
    )
    _create_child(
        "scores",
        ["stage", "seat"],
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("card", sa.String),
        sa.Column("cards_found", sa.Integer),
        sa.Column("attempts", sa.Integer),
    )
    op.create_table(
        "latest",
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("kind", name="pk_latest"),
    )
    op.create_table(
        "deleted_deals",
        sa.Column("seed", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("seed", name="pk_deleted_deals"),
    )


def _create_child(table: str, numbers: list[str], *columns: SchemaItem) -> None:
    """A table whose rows belong to a game and are keyed by `numbers` within it."""
    key = ["game_id", *numbers]
    op.create_table(
        table,
        *(sa.Column(name, sa.Integer, nullable=False) for name in key),
        *columns,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=f"fk_{table}_game_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
