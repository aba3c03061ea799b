"""Bring the catalogues in resources/translations up to date with the source, and compile them.

Qt's lupdate would file each string under its Python class and miss both forms of `trn`, so the templates are found
here and handed to it as a catalogue to merge.
"""

import argparse
import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from lootpath.gui.shell.language import CONTEXT

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = ROOT / "resources" / "translations"
_TEMPLATES_TAKEN = {"tr": 1, "trn": 2, "tr_in": 1}
_LEFT_OUT = {ROOT / "core" / "base" / "translation.py", *ROOT.glob("core/cli/*.py")}
"""Where `tr` is defined, and the command line, which stays English."""


def templates_in(code: str, name: str) -> Iterator[str]:
    calls = [node for node in ast.walk(ast.parse(code, name)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        for template in call.args[: _TEMPLATES_TAKEN.get(called, 0)]:
            if not (isinstance(template, ast.Constant) and isinstance(template.value, str)):
                raise ValueError(f"{name}:{template.lineno}: `{called}` needs a literal template")
            yield template.value


def source_templates() -> list[str]:
    paths = sorted({*ROOT.glob("core/**/*.py"), *ROOT.glob("gui/**/*.py")} - _LEFT_OUT)
    found = (each for path in paths for each in templates_in(path.read_text("utf-8"), str(path.relative_to(ROOT))))
    return list(dict.fromkeys(found))


def read_catalogue(path: Path) -> dict[str, str]:
    """Each template with its translation, which is empty until it is finished."""
    return {
        message.findtext("source", ""): ""
        if message.find("*[@type]") is not None
        else message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
    }


def _run_qt(tool: str, *arguments: str | Path) -> None:
    launcher = f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"  # pyside6-TOOL, wherever pip has put that
    subprocess.run([sys.executable, "-c", launcher, "-silent", *arguments], check=True)


def merge(catalogue: Path, templates: list[str]) -> None:
    """Add new templates, drop those that are gone, and keep every other translation."""
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template in templates:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = template
        ElementTree.SubElement(message, "translation", type="unfinished")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        ElementTree.ElementTree(root).write(found, encoding="utf-8")
        _run_qt("lupdate", found, "-no-obsolete", "-locations", "none", "-ts", catalogue)


def set_translations(catalogue: Path, translations: dict[str, str]) -> None:
    tree = ElementTree.parse(catalogue)
    slots = {message.findtext("source"): message.find("translation") for message in tree.iter("message")}
    for template, text in translations.items():
        if (slot := slots.get(template)) is None:
            raise ValueError(f"the source has no template {template!r}")
        slot.clear()
        slot.text = text
    tree.write(catalogue, encoding="utf-8")


def compile_catalogue(catalogue: Path, compiled: Path) -> None:
    _run_qt("lrelease", "-nounfinished", catalogue, "-qm", compiled)


def update(catalogue: Path, translations: dict[str, str]) -> list[str]:
    """Returns the templates that still lack a translation."""
    templates = source_templates()
    merge(catalogue, templates)
    if translations:
        set_translations(catalogue, translations)
        merge(catalogue, templates)  # Puts the file back in Qt's own layout, which keeps diffs small.
    compile_catalogue(catalogue, catalogue.with_suffix(".qm"))
    return [template for template, text in read_catalogue(catalogue).items() if not text]


def main() -> int:
    parser = argparse.ArgumentParser(description="Update and compile a translation, and list what it lacks.")
    parser.add_argument("language", help="a code such as ko; a new one starts a new catalogue")
    parser.add_argument("--set", nargs=2, action="append", default=[], metavar=("ENGLISH", "TRANSLATION"))
    arguments = parser.parse_args()
    try:
        missing = update(CATALOGUES / f"lootpath_{arguments.language}.ts", dict(arguments.set))
    except ValueError as error:
        parser.error(str(error))
    for template in missing:
        print(f"untranslated: {template!r}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
