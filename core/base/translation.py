"""Every sentence a user reads passes through here, so that the window can translate the core's words too."""

from collections.abc import Callable

NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
"""A pattern for the characters that XML has no way to write."""

_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])

_translate: Callable[[str], str] = str


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def undirected(text: str) -> str:
    """Users' text for showing among other words: without the invisible controls that would reverse those too."""
    return text if text.isascii() else text.translate(_DIRECTION_CONTROLS)


def tr(template: str, /, **values: object) -> str:
    """Translate a literal template and fill in its `{fields}`. Values are never parsed, so users' text is safe."""
    return undirected(_translate(template).format(**values))


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, choosing the form by `count`, which both templates may use as `{count}`."""
    return tr(one if count == 1 else many, count=f"{count:,}", **values)


def quote(text: str, most: int = 40) -> str:
    """Users' text for use inside a message: shortened, with invisible characters spelled out."""
    shown = "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text[:most])
    return f"'{shown}…'" if len(text) > most else f"'{shown}'"


def sentence(message: str) -> str:
    """A message on its own. Errors and notices are worded to follow a file's name and a colon."""
    return message[:1].upper() + message[1:] + ("" if not message or message[-1] in ".?!" else ".")
