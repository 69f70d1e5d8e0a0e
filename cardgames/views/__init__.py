"""What people read, as Rich renderables. No view sees a secret, or parses markup."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.views import coach as coach
    from cardgames.views import console as console
    from cardgames.views import daily as daily
    from cardgames.views import draw as draw
    from cardgames.views import game as game
    from cardgames.views import guess as guess
    from cardgames.views import guess_summary as guess_summary
    from cardgames.views import history as history
    from cardgames.views import layout as layout
    from cardgames.views import players as players
    from cardgames.views import review as review
    from cardgames.views import rules as rules
    from cardgames.views import stats as stats
    from cardgames.views import tables as tables
else:
    __getattr__ = lazy.submodules(__name__)
