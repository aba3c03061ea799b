import os
import sys
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LOOTPATH_LANGUAGE"] = "en"
# Compiled kernels are kept between runs, but apart from the user's own.
os.environ.setdefault("LOOTPATH_CACHE_DIR", str(Path(__file__).parents[1] / "build" / "kernels"))

from hypothesis import HealthCheck, settings

from support.fonts import windows_font_folder

if sys.platform == "win32":
    # There the offscreen platform knows only the fonts of this one folder.
    os.environ.setdefault("QT_QPA_FONTDIR", str(windows_font_folder()))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
