"""The PO files are sound, and a corrected one either builds or is refused with its line."""

import json

import pytest

from pygame_web.tools.building.pages import translation_script
from pygame_web.tools.errors import UsageError
from pygame_web.tools.wording.catalogue import PO_FILES, compile_catalogue, read_catalog
from pygame_web.tools.wording.extract import TEMPLATE, updated

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} cell"
msgid_plural "{count} cells"
msgstr[0] "jedno pole"
msgstr[1] "{count} pola"
msgstr[2] "{count} pól"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} punkt"
msgstr[1] ""
msgstr[2] ""

msgid "Two players"
msgstr "Dwóch </script><i>graczy"

#, fuzzy
msgid "Tutorial"
msgstr "Samouczek"

msgid "Practice"
msgstr ""
"""


@pytest.fixture
def compiled(tmp_path):
    def compile_text(text, encoding="utf-8"):
        (tmp_path / "pl.po").write_bytes(text.encode(encoding))
        return compile_catalogue("pl", read_catalog(tmp_path / "pl.po"))

    return compile_text


@pytest.mark.parametrize("tag", PO_FILES)
def test_a_translation_has_sound_placeholders_and_a_form_for_each_plural(tag):
    catalog = read_catalog(PO_FILES[tag])
    messages = compile_catalogue(tag, catalog)["messages"]
    plurals = [each.id[0] for each in catalog if each.pluralizable and each.id[0] in messages]
    assert [each for each in plurals if len(messages[each]) != catalog.num_plurals] == []


@pytest.mark.parametrize(
    ("tag", "forms"), [("es", "101"), ("de", "101"), ("fr", "001"), ("pt-BR", "001"), ("zh-Hans", "000")]
)
def test_a_shipped_translation_has_its_languages_plurals(tag, forms):
    catalog = read_catalog(PO_FILES[tag])
    assert catalog.locale_identifier == tag.replace("-", "_")
    assert catalog.num_plurals == len(set(forms))
    assert compile_catalogue(tag, catalog)["plurals"] == forms.ljust(200, forms[-1])


# A fork that changes a sentence must still deploy, so this is not in `make test`.
@pytest.mark.long
@pytest.mark.parametrize("tag", PO_FILES)
def test_a_shipped_translation_is_complete(tag):
    english = [each.id[0] if each.pluralizable else each.id for each in read_catalog(TEMPLATE) if each.id]
    assert set(english) - set(compile_catalogue(tag, read_catalog(PO_FILES[tag]))["messages"]) == set()


def test_only_whole_and_settled_translations_are_compiled(compiled):
    polish = compiled(POLISH)
    assert list(polish["messages"]) == ["{count} cell", "Two players"]
    assert [polish["plurals"][count] for count in (1, 2, 12, 101, 122)] == list("01221")
    assert polish["thousands"] == "\xa0"


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_po_file_reads_the_same_however_it_was_saved(compiled, encoding, ending):
    assert compiled(POLISH.replace("\n", ending), encoding) == compiled(POLISH)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Row {row}"\nmsgstr "Wiersz {wiersz}"', "has {wiersz}"),
        ('msgid "Row {row}"\nmsgstr "Wiersz"', "lacks {row}"),
        ('msgid "Row {row}"\nmsgstr "Wiersz {row} }"', "has }"),
        ('msgid "<strong>Move</strong>"\nmsgstr "<strong>Ruch"', "lacks </strong>"),
        ('msgid "Its [rank|rank]"\nmsgstr "Jej [rząd|rzad]"', "has |rzad]"),
        (
            'msgid "{count} star"\nmsgid_plural "{count} stars"\n'
            'msgstr[0] "gwiazda"\nmsgstr[1] "gwiazdy"\nmsgstr[2] "gwiazd"',
            "lacks {count}",
        ),
        ('msgid "Undo"\nCofnij', "not valid"),
    ],
)
def test_a_slip_in_a_translation_is_refused_with_its_line(compiled, entry, fault):
    with pytest.raises(UsageError, match=r"pl\.po, line 3[01]: ") as refusal:
        compiled(f"{POLISH}\n{entry}\n")
    assert fault in str(refusal.value)


@pytest.mark.parametrize(("text", "advice"), [(POLISH, "UTF-8"), ("", "no messages")])
def test_a_file_that_is_empty_or_in_an_old_encoding_is_refused(compiled, text, advice):
    with pytest.raises(UsageError, match=advice):
        compiled(text, "cp1250")


def test_a_translation_adds_no_markup_and_the_rest_of_the_pages_stays_english(compiled):
    script = translation_script(compiled(POLISH)).decode("utf-8-sig")
    assert "</script" not in script
    prose = json.loads(script.partition('["pl"]=')[2].removesuffix(";"))["prose"]
    assert ">Dwóch &lt;/script&gt;&lt;i&gt;graczy</a>" in prose
    assert ">Play the computer</a>" in prose


def test_a_changed_sentence_keeps_its_translation_for_checking_and_shows_in_english(compiled, tmp_path):
    compiled(POLISH)
    template = b'msgid ""\nmsgstr ""\n\nmsgid "Two players!"\nmsgstr ""\n'
    text = updated(read_catalog(tmp_path / "pl.po"), template).decode()
    assert "graczy" in text
    assert compiled(text)["messages"] == {}
