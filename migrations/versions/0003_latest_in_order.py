"""Format 3: every player has a latest game on record, and those records have an order."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("latest", sa.Column("sequence", sa.Integer, nullable=False, server_default="0"))
    # Format 2 replaced a row to set it, so the rows stand in the order in which they were set.
    op.execute("UPDATE latest SET sequence = rowid")
    # Where there was no row, format 2 took the game played last. The first row offered wins.
    op.execute(
        """
        INSERT OR IGNORE INTO latest (name_key, kind, game_id)
        SELECT name_key, CASE WHEN of_any_kind THEN 'any' ELSE kind END, id
        FROM games
        JOIN (
            SELECT game_id, name_key FROM players WHERE NOT computer
            UNION ALL SELECT id, '' FROM games
        ) ON game_id = id
        JOIN (SELECT 0 AS of_any_kind UNION ALL SELECT 1)
        ORDER BY played_at DESC, id DESC
        """
    )
