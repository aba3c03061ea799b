"""GraphML as plain records, each with its place. Entities are refused, so nothing expands and nothing is fetched."""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.text.source import Source

_CHUNK = 1 << 16
_DEEPEST = 100


@dataclass(slots=True)
class Element:
    """A graph, node or edge. `values` holds its data by the attributes' names."""

    tag: str
    line: int
    column: int
    attributes: dict[str, str]
    values: dict[str, str] = field(default_factory=dict)


class GraphMLParser:
    """Calls `finished` with each node and edge, and then with the outermost graph that holds them."""

    def __init__(self, source: Source, finished: Callable[[Element], None]) -> None:
        self._source, self._finished = source, finished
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

    @property
    def directed(self) -> bool:
        """Whether edges are one-way by default, in the graph being read."""
        graphs = [element for element in self._open if element.tag == "graph"]
        return bool(graphs) and graphs[-1].attributes.get("edgedefault") == "directed"

    def place(self, line: int, column: int) -> Place:
        text, offset = self._source.text, self._source.start
        for _ in range(line - 1):
            offset = text.find("\n", offset) + 1
        return self._source.place(min(offset + column, len(text)))

    def run(self, job: Job) -> None:
        text = self._source.text
        job.begin(tr("Reading"), len(text))
        try:
            for offset in range(self._source.start, len(text), _CHUNK):
                job.report(offset)
                self._expat.Parse(text[offset : offset + _CHUNK], False)
            self._expat.Parse("", True)
        except expat.ExpatError as error:
            message = tr("this is not well-formed XML: {reason}", reason=expat.ErrorString(error.code))
            raise LootpathError(message, self.place(error.lineno, error.offset)) from None
        except UnicodeEncodeError:
            raise self._error(tr("this is not well-formed XML: {reason}", reason="surrogate")) from None

    def _error(self, message: str) -> LootpathError:
        return LootpathError(message, self.place(self._expat.CurrentLineNumber, self._expat.CurrentColumnNumber))

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise self._error(tr("found the XML entity {name}; expected a file without entities", name=quote(name)))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, inside_data = name.rpartition(":")[2], "data" in self._tags
        if not self._tags and tag != "graphml":
            raise self._error(tr("found {text}; expected {what}", text=quote(f"<{name}>"), what="'<graphml>'"))
        if len(self._tags) == _DEEPEST:
            raise self._error(tr("elements are nested too deeply; the limit is {most}", most=_DEEPEST))
        self._tags.append(tag)
        if inside_data:
            self._start_drawing(tag, attributes)
        elif tag in ("graph", "node", "edge"):
            if tag != "graph" and not self._open:
                raise self._error(tr("found {text}; expected {what}", text=quote(f"<{name}>"), what="'<graph>'"))
            self._open.append(Element(tag, self._expat.CurrentLineNumber, self._expat.CurrentColumnNumber, attributes))
        elif tag == "key":
            self._key = attributes
            self._keys[attributes.get("id", "")] = attributes.get("attr.name", attributes.get("id", ""))
        elif tag in ("data", "default"):
            key = attributes.get("key", "") if tag == "data" else self._key.get("id", "")
            self._text, self._value_name = [], self._keys.get(key, key)
        elif tag == "hyperedge":
            raise self._error(tr("found a hyperedge; expected roads with two ends"))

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
                    defaults[self._value_name] = text
        elif text and self._open and "port" not in self._tags:
            self._open[-1].values[self._value_name] = text
        self._text = None
        if tag in self._defaults and "data" not in self._tags:
            element = self._open.pop()
            element.values = self._defaults[tag] | element.values
            if tag == "graph" and self._open:
                self.nested = True
            else:
                self._finished(element)
