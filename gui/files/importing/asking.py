"""Reading a file or a text in the window: waiting for it, and asking for whatever it does not say."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lootpath.core.base.errors import LootpathError, Notice
from lootpath.core.base.job import Cancelled
from lootpath.core.base.translation import sentence, tr
from lootpath.core.formats import FORMATS, AmbiguousFormat, Loaded, NeedsChoice, NeedsLegend, Preview, ReadOptions
from lootpath.core.formats.levels.level import LevelFile
from lootpath.gui.files.importing import legends
from lootpath.gui.files.importing.network_dialog import Reader, ask_how_to_read
from lootpath.gui.widgets import messages
from lootpath.gui.widgets.progress import wait_for


class Asker:
    """One try at reading. Afterwards `options` has the answers, with which the same input reads without a question."""

    def __init__(self, window: QWidget, name: str, path: Path | None, read: Reader, options: ReadOptions) -> None:
        self._window, self._name, self._path, self._read = window, name, path, read
        self.options = options
        self._preview: Preview | None = None
        self._is_recalled = False

    def run(self) -> Loaded | None:
        """None if the user gave up, or was told why it does not read."""
        try:
            while not (loaded := self._try()):
                pass
        except Cancelled:
            return None
        recalled = [Notice(tr("this was read with the legend that you gave it before"))] * self._is_recalled
        return replace(loaded, notices=recalled + loaded.notices)

    def _try(self) -> Loaded | None:
        """None if it is worth trying again, with the options as they now are."""
        try:
            loaded = wait_for(self._window, tr("Opening {name}…", name=self._name), partial(self._read, self.options))
            return None if loaded.level and self._recall(loaded.level) else loaded
        except AmbiguousFormat as doubt:
            question = tr("{name} can be read in more than one way. Which is it?", name=self._name)
            question = f"{question}\n\n{sentence(doubt.cause)}".strip()
            choice = messages.ask(self._window, question, {each: FORMATS[each].label() for each in doubt.formats})
            self._answer(replace(self.options, format=choice) if choice else None)
        except NeedsLegend as gap:
            if self.options.ask_legend or not self._recall(gap.file):
                self._ask_for_legend(gap.file)
        except NeedsChoice as gap:
            self._ask_about_network(gap.preview)
        except LootpathError as error:
            items = self.options.items if error.place.file == self.options.items else None
            culprit = Path(items).name if items else self._name
            messages.show_error(self._window, tr("{name} could not be opened.", name=culprit), error)
            if not (items and self._preview):
                raise Cancelled from None
            self.options = replace(self.options, items=None)
            self._ask_about_network(self._preview)
        return None

    def _answer(self, options: ReadOptions | None) -> None:
        if options is None:
            raise Cancelled
        self.options = options

    def _ask_about_network(self, preview: Preview) -> None:
        self._preview = preview
        self._answer(ask_how_to_read(self._window, self._name, preview, self.options, self._read))

    def _recall(self, file: LevelFile) -> bool:
        """Take up the legend that this very file was given before, if there is one."""
        if self.options.tiles or not (known := legends.for_path(self._path, file)):
            return False
        self.options, self._is_recalled = known.applied_to(self.options), True
        return True

    def _ask_for_legend(self, file: LevelFile) -> None:
        from lootpath.gui.files.importing.level_dialog import ask_for_legend  # which loads Pillow

        options, remark = self.options, tr("The meanings below are suggestions.")
        if options.tiles:
            remark = tr("The meanings below are those that you gave, with suggestions for any new symbols.")
        elif known := legends.for_path(self._path, file) or legends.for_family(file):
            options = known.applied_to(options)
            remark = tr("The meanings below are those that you gave for {name}.", name=known.name)
        self._answer(ask_for_legend(self._window, self._name, file, options, remark))
        self._is_recalled = False
        legends.remember(self._name, self._path, file, self.options)
