"""The files that a level names. Only local, ordinary files of the expected kinds are opened."""

import re
from pathlib import Path

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.files.input_files import file_bytes, require_file_size
from lootpath.core.formats.levels.level import LevelFile
from lootpath.core.formats.text.decoding import decode
from lootpath.core.formats.text.source import Source

_ELSEWHERE = re.compile(r"[/\\]{2}|[/\\]\?\?|:|[A-Za-z][\w+.-]+:")
"""The start of a network share, a device, a Qt resource or a URL. Windows would log in to a share just to look."""


def local_path(folder: Path | None, name: str) -> Path | None:
    if folder is None or not name or _ELSEWHERE.match(name) or "\0" in name:
        return None
    return folder / name.replace("\\", "/")


class LinkedFiles:
    """Reads them, and holds them together with the level to the size limit of one file."""

    def __init__(self, source: Source, file: LevelFile, job: Job) -> None:
        self._file, self._job, self._size = file, job, len(source.text)

    def read(self, folder: Path | None, name: str, extensions: tuple[str, ...]) -> tuple[Source, Path]:
        """The text, and the folder in which the files that it names are."""
        if not (path := local_path(folder, name)) or path.suffix.lower() not in extensions:
            what = tr("a file on this computer that ends in {extensions}", extensions=", ".join(extensions))
            message = tr("found {text}; expected {what}", text=quote(name, 80), what=what)
            raise LootpathError(message if folder else tr("it cannot be found from text that is no file"))
        self._file.linked.append(path)
        try:
            is_file = path.is_file()
        except OSError:
            is_file = False
        if not is_file:
            raise LootpathError(tr("No such file or directory"), Place(str(path)))
        require_file_size(self._size, self._file.place.file)
        data = file_bytes(str(path), self._job)
        self._size += len(data)
        return Source.of(decode(data, str(path), None)[0], str(path)), path.parent
