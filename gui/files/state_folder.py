"""Where recovery copies and the error log are kept. It is asked before Qt loads, so its imports stay light."""

import os
from pathlib import Path


def state_folder() -> Path:
    if chosen := os.environ.get("LOOTPATH_STATE_DIR"):
        return Path(chosen).absolute()
    from platformdirs import user_state_path

    return user_state_path("lootpath", appauthor=False)
