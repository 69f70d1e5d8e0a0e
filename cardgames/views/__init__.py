"""What people read, as Rich renderables. No view sees a secret, or parses markup."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.views import (
        coach,
        console,
        daily,
        draw,
        game,
        guess,
        guess_summary,
        history,
        layout,
        players,
        review,
        rules,
        stats,
        tables,
    )
else:
    __getattr__ = lazy.submodules(__name__)
