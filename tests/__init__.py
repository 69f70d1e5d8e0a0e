import os
from pathlib import Path

ROOT = Path(__file__).parents[1]
LONG = bool(os.environ.get("CARDGAMES_LONG"))  # the long runs of docs/reliability.md
