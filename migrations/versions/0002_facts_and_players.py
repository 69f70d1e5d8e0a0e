"""Format 2: giving up is a fact of its own, and the database knows who is playing."""

import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("abandoned", sa.Boolean, nullable=False, server_default="0"))
    op.execute("UPDATE games SET abandoned = 1 WHERE status = 'abandoned'")
    op.drop_table("deleted_deals")
    _join_turkish_spellings()
    op.drop_index("ix_players_name")
    op.create_index("ix_players_name", "players", ["name_key", "computer"])
    op.create_table(
        "chosen_player",
        sa.Column("name", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_chosen_player"),
    )
    op.create_table(
        "latest_by_player",
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("name_key", "kind", name="pk_latest"),
    )
    op.execute(
        "INSERT INTO latest_by_player SELECT '', kind, game_id FROM latest UNION "
        "SELECT name_key, kind, game_id FROM latest JOIN players USING (game_id) "
        "WHERE NOT computer AND name_key != ''"
    )
    op.drop_table("latest")
    op.rename_table("latest_by_player", "latest")


def _join_turkish_spellings() -> None:
    """Format 1's keys kept the dotless and the dotted i apart from the plain one."""
    connection = op.get_bind()
    rename = sa.text("UPDATE players SET name_key = :new WHERE name_key = :old")
    for old in connection.scalars(sa.text("SELECT DISTINCT name_key FROM players")).all():
        letters = unicodedata.normalize("NFKD", str(old))
        letters = letters.replace("\u0131", "i").replace("i\u0307", "i")
        if (new := unicodedata.normalize("NFKC", letters)) != old:
            connection.execute(rename, {"old": old, "new": new})
