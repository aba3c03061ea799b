"""The examples' titles in the window's language. The files themselves are English."""

from lootpath.core.base.translation import tr


def example_title(title: str) -> str:
    return {
        "The great hall": tr("The great hall"),
        "Night at the archive": tr("Night at the archive"),
        "Keys to the keep": tr("Keys to the keep"),
        "Harbour island": tr("Harbour island"),
    }.get(title, title)
