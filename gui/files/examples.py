"""The examples that come with Lootpath."""

from pathlib import Path

from lootpath.core.base.translation import tr
from lootpath.resources import FOLDER


def example_title(title: str) -> str:
    return {
        "The great hall": tr("The great hall"),
        "Night at the archive": tr("Night at the archive"),
        "Keys to the keep": tr("Keys to the keep"),
        "Harbour island": tr("Harbour island"),
    }.get(title, title)


def example_paths() -> list[Path]:
    return sorted((FOLDER / "examples").glob("*.lootpath"))
