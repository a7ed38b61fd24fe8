"""The Fluent catalogues."""

import locale
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = {"en": "English", "sv": "Svenska"}


def language_of(tag: object) -> str:
    """Our language for a Discord locale."""
    language = str(tag).partition("-")[0]
    return language if language in LANGUAGES else "en"


def system_language() -> str:
    try:
        name = locale.getlocale()[0] or ""
    except ValueError:  # A locale that Python does not know.
        name = ""
    return language_of(name.lower().replace("swedish", "sv").partition("_")[0])


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in files("cogs.screens").joinpath("locales", language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def _template(language: str, key: str, shape: tuple[tuple[str, float | None], ...]) -> str:
    # Fluent is slow, and only numbers choose between wordings. So text is left as a format field.
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {k: f"{{{k}}}" if v is None else v for k, v in shape})
    if errors:
        raise KeyError(f"{key} in {language}: {errors[0]}")
    return str(text)


@cache
def plain(language: str, key: str) -> str:
    return _template(language, key, ())


def translate(language: str, key: str, **values: str | float) -> str:
    return filled(language, key, values)


def template(language: str, key: str, values: Mapping[str, str | float]) -> str:
    """The wording for these values, with a format field for each one that is text."""
    shape = tuple([(name, None if isinstance(value, str) else value) for name, value in values.items()])
    return _template(language, key, shape)


def filled(language: str, key: str, values: Mapping[str, str | float]) -> str:
    return template(language, key, values).format_map(values) if values else plain(language, key)
