"""Puts the page's sources and its data into one file, under a policy that lets it request nothing."""

import base64
import hashlib
import html
import json
import re
from string import Template

from lootpath.resources import FOLDER

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)
_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<\u2028\u2029"}


def html_file(title: str, language: str, without_script: str, pack: object) -> bytes:
    script, style = "".join(_modules("main.js", {}).values()), _source("page.css")
    page = Template(_source("page.html")).substitute(
        language=html.escape(language),
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'",
        title=html.escape(title),
        icon=base64.b64encode((FOLDER / "icons" / "lootpath.svg").read_bytes()).decode(),
        without_script=html.escape(without_script),
        style=f"<style>{style}</style>",
        pack=f'<script id="pack" type="application/json">{script_json(pack).decode()}</script>',
        script=f'<script type="module">{script}</script>',
    )
    return page.encode(errors="replace")


def script_json(value: object) -> bytes:
    """JSON that cannot end the element that it stands in. Half a surrogate pair is written as its escape."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.translate(_ESCAPES).encode(errors="backslashreplace")


def _source(name: str) -> str:
    return (FOLDER / "web" / name).read_text("utf-8")


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """Adds a module after those that it imports, less the imports. Joined, they share one scope."""
    if name not in found:
        text = _source(name)
        for imported in _IMPORT.findall(text):
            _modules(imported, found)
        found[name] = _IMPORT.sub("", text)
    return found


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
