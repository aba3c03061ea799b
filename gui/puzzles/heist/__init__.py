"""The heist in the window."""

from lootpath.core.base.translation import tr
from lootpath.gui.puzzles.interface import KindParts, KindUi


def _load() -> KindParts:
    from lootpath.gui.map_editor.editor import MapSetup
    from lootpath.gui.puzzles.heist import details, fields, overlay, play, views, web

    # A route may go round the outside. Whether it does must not move the map, so there is always room for it.
    setup = MapSetup(fields.HeistFields, margin=1)
    return KindParts(
        setup,
        overlay.HeistOverlay,
        details.HeistDetails,
        views.HEIST_VIEWS,
        play=play.HEIST_PLAY,
        web_level=web.web_level,
    )


UI = KindUi(
    "heist",
    lambda: tr("New heist"),
    lambda: tr("Which documents do the keys let you reach?"),
    "key-variant",
    "Ctrl+Shift+N",
    _load,
)
