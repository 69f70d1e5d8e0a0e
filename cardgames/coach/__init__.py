"""Exact advice, worked out from positions. A position holds no seed and no hidden card."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.coach import draw_odds, review, solver
else:
    __getattr__ = lazy.submodules(__name__)
