"""Where the command keeps what it can make or fetch again."""

import os
from pathlib import Path

from platformdirs import user_cache_path

SETTING = "LINREG_CACHE"


def cache_folder() -> Path:
    """Return the folder that LINREG_CACHE names, or else the user's own."""
    return Path(os.environ.get(SETTING) or user_cache_path("linreg-course", appauthor=False))
