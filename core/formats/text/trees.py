"""Other tools' XML and JSON as trees, with a place for any fault. XML entities are refused, so nothing expands."""

import json
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.source import Source

_CHUNK = 1 << 20


def parse_json(source: Source) -> Any:
    try:
        return json.loads(source.text)
    except json.JSONDecodeError as error:
        raise source.error(tr("this is not valid JSON: {reason}", reason=error.msg), error.pos) from None
    except (RecursionError, ValueError):
        raise source.error(tr("this JSON is nested too deeply, or has a number that is too long"), 0) from None


def parse_xml(source: Source, job: Job) -> Element:
    """Namespaces are not resolved: tags and attributes keep the names that they are written with."""
    builder, parser = TreeBuilder(), expat.ParserCreate()

    def fault(message: str, line: int, column: int) -> LootpathError:
        offset = source.start
        for _ in range(line - 1):
            offset = source.text.find("\n", offset) + 1
        return source.error(message, min(offset + column, len(source.text)))

    def refuse_entity(name: str, *_: object) -> None:
        message = tr("found the XML entity {name}; expected a file without entities", name=quote(name))
        raise fault(message, parser.CurrentLineNumber, parser.CurrentColumnNumber)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    job.begin(tr("Reading"), len(source.text))
    try:
        for offset in range(source.start, len(source.text), _CHUNK):
            job.report(offset)
            parser.Parse(source.text[offset : offset + _CHUNK], False)
        parser.Parse("", True)
    except expat.ExpatError as error:
        message = tr("this is not well-formed XML: {reason}", reason=expat.ErrorString(error.code))
        raise fault(message, error.lineno, error.offset) from None
    except UnicodeEncodeError:
        raise source.error(tr("this is not well-formed XML: {reason}", reason="surrogate"), 0) from None
    return builder.close()
