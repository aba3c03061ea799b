"""Chooses the window's language and puts its translation behind `tr`."""

import os
from collections.abc import Callable, Iterable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lootpath.core.base.translation import install_translator
from lootpath.resources import FOLDER

CONTEXT = "Lootpath"
"""The one context of the catalogues: a template means the same wherever it is used."""

LANGUAGES = {"en": "English", "ko": "한국어"}
"""Each language is listed under its own name, so that it can be found in a window that one cannot read."""

_SOURCE_LANGUAGE = "en"
_QT_WORDS = QTranslator()
"""The translation of Qt's own words: standard buttons, file dialogs and the menus of text boxes."""


def choose_language(choice: str, system_tags: Iterable[str] | None = None) -> str:
    """The language chosen, or else the first of the system's that Lootpath speaks."""
    if choice in LANGUAGES:
        return choice
    tags = QLocale.system().uiLanguages() if system_tags is None else system_tags
    return next((code for tag in tags if (code := tag.partition("-")[0]) in LANGUAGES), _SOURCE_LANGUAGE)


def _translator_for(language: str) -> Callable[[str], str]:
    if language == _SOURCE_LANGUAGE:
        return str
    catalogue = QTranslator()
    catalogue.load(str(FOLDER / "translations" / f"lootpath_{language}.qm"))
    # Cached, because tables and workers ask for the same few templates thousands of times.
    return cache(lambda template: catalogue.translate(CONTEXT, template) or template)


def tr_in(template: str, language: str) -> str:
    """A literal sentence in the given language, whichever the window is in."""
    return _translator_for(language)(template)


def install_language(application: QCoreApplication, choice: str) -> None:
    """Call this before any widget is built: a widget keeps the words it was built with."""
    language = choose_language(os.environ.get("LOOTPATH_LANGUAGE") or choice)
    install_translator(_translator_for(language))
    application.removeTranslator(_QT_WORDS)
    if language != _SOURCE_LANGUAGE:
        _QT_WORDS.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        application.installTranslator(_QT_WORDS)
