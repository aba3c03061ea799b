"""Reading and writing puzzles: a module a format, one registry, text decoding and safe saving."""

from lootpath.core.formats.files.atomic_write import write_atomically
from lootpath.core.formats.format import AmbiguousFormat, Format, Loaded, NeedsChoice, NeedsLegend, Preview, Written
from lootpath.core.formats.reading import read_bytes, read_file, read_stream, read_text
from lootpath.core.formats.registry import FORMATS
from lootpath.core.formats.text.source import ReadOptions
from lootpath.core.formats.writing import format_for, write_file, write_text

__all__ = [
    "FORMATS",
    "AmbiguousFormat",
    "Format",
    "Loaded",
    "NeedsChoice",
    "NeedsLegend",
    "Preview",
    "ReadOptions",
    "Written",
    "format_for",
    "read_bytes",
    "read_file",
    "read_stream",
    "read_text",
    "write_atomically",
    "write_file",
    "write_text",
]
