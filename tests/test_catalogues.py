"""The translations are complete, compiled and drawable, and the right one is chosen."""

import gettext
from functools import cache

import pygame
import pytest

from game.text import DOMAIN, Translator, _, ngettext
from game.ui.app.options import PlayOptions
from game.ui.app.system_language import system_language
from sprites import text
from tools import catalogues
from tools.catalogues import TRANSLATED, forms, po_file
from tools.driver import Driver

EARTH = {"en": "Earth", "fr": "Terre", "de": "Erde", "it": "Terra"}
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
STALE = "run python -m tools.catalogues"
template = cache(catalogues.extract)
read = cache(catalogues.read)
every_language = pytest.mark.parametrize("language", TRANSLATED)


@every_language
def test_every_message_is_translated_with_its_braces_and_plurals(language):
    assert catalogues.faults(catalogues.merge(template(), read(language))) == []


@every_language
def test_nothing_is_obsolete_or_fuzzy(language):
    catalogue = read(language)
    assert [each.id for each in catalogue if each.id and (each.fuzzy or each.id not in template())] == [], STALE
    assert not catalogue.obsolete, STALE
    assert "machine-made" in catalogue.header_comment


@every_language
def test_the_compiled_catalogue_matches_its_source(language):
    assert po_file(language).with_suffix(".mo").read_bytes() == catalogues.as_mo(read(language)), STALE


def test_extraction_finds_nested_marks_and_nothing_else(tmp_path):
    (tmp_path / "screen.py").write_text("""_(kinds.get(key, N_("A"))); f"{_('B')}"; _("C" "D", x="no"); say("no")""")
    assert [message.id for message in catalogues.extract(tmp_path) if message.id] == ["A", "B", "CD"]


@every_language
@pytest.mark.parametrize("face", [text.PLAIN, text.BOLD, text.DISPLAY])
def test_the_faces_draw_every_character_without_a_fallback(language, face):
    used = {character for each in read(language) if each.id for character in "".join(forms(each.string))} - {"\n"}
    assert [character for character in sorted(used) if not text.in_face(character, face)] == []


@pytest.mark.parametrize(
    ("language", "seats"),
    [
        ("fr", ["0 siège", "1 siège", "2 sièges"]),
        ("de", ["0 Sitze", "1 Sitz", "2 Sitze"]),
        ("it", ["0 seggi", "1 seggio", "2 seggi"]),
    ],
)
def test_plurals_follow_the_language(language, seats):
    assert [Translator(language)(ngettext("{count} seat", "{count} seats", count)) for count in range(3)] == seats


@pytest.mark.parametrize(
    ("environment", "desktop", "spoken"),
    [
        ({"LANG": "de_AT.UTF-8"}, "fr", "de"),
        ({"LC_ALL": "it_CH", "LANG": "de_DE"}, "fr", "it"),
        ({"LANGUAGE": "es:fr_CA:de", "LANG": "es_ES"}, "it", "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "ja", "en"),
        ({"LANG": "C"}, "fr", "en"),
        ({}, "it", "it"),
        ({"LC_ALL": "C", "HOST_LC_ALL": "", "LANG": "de_DE.UTF-8"}, "it", "de"),
        ({"LC_ALL": "C", "HOST_LC_ALL": "fr_FR", "LANG": "de_DE.UTF-8"}, "it", "fr"),
    ],
)
def test_the_system_language_is_followed(monkeypatch, environment, desktop, spoken):
    monkeypatch.delenv("HOST_LC_ALL", raising=False)
    for name in {*VARIABLES, *environment}:
        monkeypatch.setenv(name, environment.get(name, ""))
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": desktop, "country": None}])
    assert Translator(system_language())(_("Earth")) == EARTH[spoken]


@pytest.mark.parametrize(
    ("setting", "option", "spoken"), [("", None, "fr"), ("de", None, "de"), ("de", "it", "it"), ("", "en", "en")]
)
def test_the_option_beats_the_setting_which_beats_the_system(home, monkeypatch, setting, option, spoken):
    monkeypatch.setenv("LANGUAGE", "fr")
    with Driver(home, options=PlayOptions(language=option), language=setting) as driver:
        assert driver.top.maker.say(_("Earth")) == EARTH[spoken]
        driver.app.preferences.change(language="")
        assert driver.top.maker.say(_("Earth")) == EARTH["fr"]


def test_an_update_keeps_good_translations_and_compiles_no_bad_ones(tmp_path):
    (tmp_path / "screen.py").write_text(
        '_("Kept"); N_("New"); _("Guessed"); _("Hi {who}"); _("Odd {who}"); ngettext("{count} a", "{count} as", 2)'
    )
    file = po_file("de", tmp_path)
    file.parent.mkdir(parents=True)
    file.write_text(
        'msgid "Kept"\nmsgstr "Behalten"\n\nmsgid "Gone"\nmsgstr "Weg"\n\n'
        '#, fuzzy\nmsgid "Guessed"\nmsgstr "Geraten"\n\n'
        'msgid "Hi {who}"\nmsgstr "Hallo {wer}"\n\nmsgid "Odd {who}"\nmsgstr "Schief {who"\n\n'
        'msgid "{count} a"\nmsgid_plural "{count} as"\nmsgstr[0] "{count} b"\nmsgstr[1] ""\n'
    )
    assert catalogues.update(catalogues.extract(tmp_path), "de", tmp_path) == [
        "not translated: 'New'",
        "not translated: 'Guessed'",
        "the braces differ: 'Hi {who}'",
        "a brace is not paired: 'Odd {who}'",
        "not translated: '{count} a'",
    ]
    compiled = gettext.translation(DOMAIN, tmp_path, ["de"])
    assert [compiled.gettext(each) for each in ("Kept", "Gone", "Hi {who}")] == ["Behalten", "Gone", "Hi {who}"]
    first = file.read_bytes()
    assert b"Gone" not in first
    assert b"Hallo {wer}" in first
    catalogues.update(catalogues.extract(tmp_path), "de", tmp_path)
    assert file.read_bytes() == first
