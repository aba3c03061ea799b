"""GraphML as plain records, each with its place. Entities are refused, so nothing expands and nothing is fetched."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.graphs.attributed import DEEPEST, MOST_DEFAULTS, too_deep, too_many_defaults
from lootpath.core.formats.text.source import Source

_CHUNK = 1 << 16
_DIRECTIONS = ("directed", "isDirect")
"""The second is Graph Online's."""
_STRUCTURE = frozenset(("id", "source", "target", "sourceport", "targetport", "edgedefault", "xmlns", *_DIRECTIONS))


@dataclass(slots=True)
class Element:
    """A graph, node or edge. `values` holds its data, and any XML attributes that GraphML does not define."""

    tag: str
    at: tuple[int, int]
    """Its line and column."""
    directed: bool
    """Whether it is one-way, or its edges are by default."""
    attributes: dict[str, str]
    values: dict[str, str]


class GraphMLParser:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._finished: list[Element] = []
        self.nested = False
        self._keys: dict[str, str] = {}
        self._defaults: dict[str, dict[str, str]] = {"graph": {}, "node": {}, "edge": {}}
        self._key: dict[str, str] = {}
        self._open: list[Element] = []
        self._tags: list[str] = []
        self._text: list[str] | None = None
        self._value_name = ""
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
        self._expat.CharacterDataHandler = self._characters
        self._expat.EntityDeclHandler = self._expat.SkippedEntityHandler = self._refuse_entity

    def place(self, at: tuple[int, int]) -> Place:
        (line, column), text, offset = at, self._source.text, self._source.start
        for _ in range(line - 1):
            offset = text.find("\n", offset) + 1
        return self._source.place(min(offset + column, len(text)))

    def elements(self, job: Job) -> Iterator[Element]:
        """Each node and edge, and then the outermost graph that holds them."""
        text = self._source.text
        job.begin(tr("Reading"), len(text))
        try:
            for offset in range(self._source.start, len(text), _CHUNK):
                job.report(offset)
                self._expat.Parse(text[offset : offset + _CHUNK], offset + _CHUNK >= len(text))
                yield from self._finished
                self._finished.clear()
        except expat.ExpatError as error:
            message = tr("this is not well-formed XML: {reason}", reason=expat.ErrorString(error.code))
            raise LootpathError(message, self.place((error.lineno, error.offset))) from None
        except UnicodeEncodeError:
            raise self._error(tr("this is not well-formed XML: {reason}", reason="surrogate")) from None

    @property
    def _here(self) -> tuple[int, int]:
        return self._expat.CurrentLineNumber, self._expat.CurrentColumnNumber

    def _error(self, message: str) -> LootpathError:
        return LootpathError(message, self.place(self._here))

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise self._error(tr("found the XML entity {name}; expected a file without entities", name=quote(name)))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, inside_data = name.rpartition(":")[2], "data" in self._tags
        if not self._tags and tag != "graphml":
            raise self._error(tr("found {text}; expected {what}", text=quote(f"<{name}>"), what="'<graphml>'"))
        if len(self._tags) == DEEPEST:
            raise too_deep(self.place(self._here))
        self._tags.append(tag)
        if inside_data:
            self._start_drawing(tag, attributes)
        elif tag in ("graph", "node", "edge"):
            if tag != "graph" and not self._open:
                raise self._error(tr("found {text}; expected {what}", text=quote(f"<{name}>"), what="'<graph>'"))
            own = {key: text for key, text in attributes.items() if key not in _STRUCTURE and ":" not in key}
            self._open.append(Element(tag, self._here, self._is_directed(tag, attributes), attributes, own))
        elif tag == "key":
            self._key = attributes
            self._keys[attributes.get("id", "")] = attributes.get("attr.name", attributes.get("id", ""))
        elif tag in ("data", "default"):
            key = attributes.get("key", "") if tag == "data" else self._key.get("id", "")
            self._text, self._value_name = [], self._keys.get(key, key)
        elif tag == "hyperedge":
            raise self._error(tr("found a hyperedge; expected roads with two ends"))

    def _is_directed(self, tag: str, attributes: dict[str, str]) -> bool:
        if tag == "graph":
            return attributes.get("edgedefault") == "directed"
        said = [attributes[name] in ("true", "1") for name in _DIRECTIONS if name in attributes]
        return said[0] if said else self._open[-1].directed

    def _start_drawing(self, tag: str, attributes: dict[str, str]) -> None:
        """yEd keeps a node's position and the labels inside its drawing data."""
        if self._text and self._value_name == "label" and self._open:
            self._open[-1].values["label"] = "".join(self._text).strip()
        self._text = None
        if tag == "Geometry" and self._open:
            self._open[-1].values.update({axis: attributes[axis] for axis in "xy" if axis in attributes})
        elif tag in ("NodeLabel", "EdgeLabel"):
            self._text, self._value_name = [], "label"

    def _characters(self, text: str) -> None:
        if self._text is not None:
            self._text.append(text)

    def _end(self, name: str) -> None:
        tag, text = self._tags.pop(), "".join(self._text or ())
        if tag == "default":
            for kind, defaults in self._defaults.items():
                if self._key.get("for", "all") in (kind, "all"):
                    defaults[self._value_name] = text.strip()
                if len(defaults) > MOST_DEFAULTS:
                    raise too_many_defaults(self.place(self._here))
        elif text and self._open and "port" not in self._tags:
            self._open[-1].values[self._value_name] = text
        self._text = None
        if tag in self._defaults and "data" not in self._tags:
            element = self._open.pop()
            element.values = self._defaults[tag] | element.values
            if tag == "graph" and self._open:
                self.nested = True
            else:
                self._finished.append(element)
