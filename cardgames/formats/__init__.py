"""What other programs read. None of it imports Rich."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.formats import backup as backup
    from cardgames.formats import documents as documents
    from cardgames.formats import spreadsheet as spreadsheet
else:
    __getattr__ = lazy.submodules(__name__)
