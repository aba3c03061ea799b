"""Which program to check: a source file, and the commands that build and run it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, undirected
from lootpath.core.check.running.languages import LANGUAGES, Commands, Language, language_of_command, language_of_file
from lootpath.core.check.running.process import Program
from lootpath.core.check.running.toolchains import as_command, as_text, build, usual_commands
from lootpath.gui.files.file_dialogs import choose_one
from lootpath.gui.files.file_watch import FileWatch, file_stamp
from lootpath.gui.widgets.controls import label, named, plain_tooltip, push_button, row
from lootpath.gui.widgets.messages import show_error

_SOURCE_SETTING = "check/source"


@dataclass(frozen=True)
class Recipe:
    commands: Commands
    source: Path | None
    language: Language

    def built(self, job: Job) -> Program:
        return build(self.commands, self.source, job)


class ProgramFields(QObject):
    saved = Signal()
    """The source has changed on disk."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self._source: Path | None = None
        self._usual = Commands([], [])
        self._folder = TemporaryDirectory(prefix="lootpath-build-", ignore_cleanup_errors=True)
        self.destroyed.connect(partial(lambda folder, *_: folder.cleanup(), self._folder))
        self._watch = FileWatch(self)
        self._watch.changed.connect(self.saved)
        self._name = named(label(tr("None chosen"), "muted", wrap=True), "check_source", tr("Program"))
        self.choose = push_button("check_choose", tr("Choose a file…"), self._choose)
        self.file_row = row(self._name, self.choose)
        self.file_row.setStretchFactor(self._name, 1)
        self.build = named(QLineEdit(placeholderText=tr("Optional")), "check_build", tr("Build command"))
        self.run = named(QLineEdit(placeholderText="python3 solution.py"), "check_run", tr("Run command"))
        if os.path.isfile(last := str(QSettings().value(_SOURCE_SETTING, ""))):  # noqa: PTH113 - never raises
            try:
                self._use(Path(last))
            except LootpathError:
                QSettings().remove(_SOURCE_SETTING)

    def recipe(self) -> Recipe:
        """The source is read anew, since a Java class may have been renamed. A command that was edited stays so."""
        own_build = self.build.text() != as_text(self._usual.build)
        own_run = self.run.text() != as_text(self._usual.run)
        commands = Commands([], [])
        if self._source and (self._source.exists() or not own_run):
            self._watch.watch({self._source: file_stamp(self._source)})
            commands = self._usual = usual_commands(self._source, Path(self._folder.name))
        if own_build:
            commands = replace(commands, build=as_command(self.build.text()), other_builds=())
        else:
            self._fill(self.build, commands.build)
        if own_run:
            commands = replace(commands, run=as_command(self.run.text()))
        else:
            self._fill(self.run, commands.run)
        language = language_of_file(self._source) if self._source and (commands.build or not own_run) else None
        return Recipe(commands, self._source, language or language_of_command(commands.run))

    def _choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for language in LANGUAGES for suffix in language.suffixes)
        filters = f"{tr('Source files')} ({patterns});;{tr('All files')} (*)"
        if path := choose_one(self._parent, tr("Program"), self._source, filters):
            try:
                self._use(path)
            except LootpathError as error:
                show_error(self._parent, tr("The program cannot be read."), error)
            else:
                QSettings().setValue(_SOURCE_SETTING, str(path))

    def _use(self, source: Path) -> None:
        self._usual, self._source = usual_commands(source, Path(self._folder.name)), source
        self._watch.watch({source: file_stamp(source)})
        self._name.setText(undirected(source.name))
        self._name.setToolTip(plain_tooltip(str(source)))
        self._fill(self.build, self._usual.build)
        self._fill(self.run, self._usual.run)

    @staticmethod
    def _fill(field: QLineEdit, command: Sequence[str]) -> None:
        field.setText(as_text(command))
        field.setCursorPosition(0)
