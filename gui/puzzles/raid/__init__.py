"""The raid in the window."""

from lootpath.core.base.translation import tr
from lootpath.gui.puzzles.interface import KindParts, KindUi


def _load() -> KindParts:
    from lootpath.gui.map_editor.editor import MapSetup
    from lootpath.gui.puzzles.raid import details, fields, overlay, play, views, web

    return KindParts(
        MapSetup(fields.RaidFields),
        overlay.RaidOverlay,
        details.RaidDetails,
        views.RAID_VIEWS,
        play=play.RAID_PLAY,
        web_level=web.web_level,
    )


UI = KindUi(
    "raid", lambda: tr("New raid"), lambda: tr("Who reaches the boss in time for loot?"), "sword-cross", "Ctrl+N", _load
)
