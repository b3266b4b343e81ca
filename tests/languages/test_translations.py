"""The checker finds each kind of fault in a .po file, and a compiled language says what its file does."""

import pytest
from babel import Locale
from babel.messages import Message

from scripts.client import languages
from scripts.client.languages import TEMPLATE, forms, pseudo, read
from scripts.translations import __main__ as tool
from scripts.translations.faults import in_source
from scripts.translations.sentences import Sentence, template_of

SOURCE = [
    Sentence("{name} wins!", None, "a.js"),
    Sentence("Play", "replay", "a.js"),
    Sentence(("{count} tile", "{count} tiles"), None, "b.py"),
]
FRENCH = {
    "{name} wins!": "{name} gagne !",
    "Play": "Lire",
    "{count} tile": ("{count} domino", "{count} dominos"),
}
FAULTS = {
    "left empty": ('msgstr "Lire"', 'msgstr ""', "missing: replay|Play"),
    "a plural form left empty": ('"{count} dominos"', '""', "missing: {count} tile"),
    "a plural form taken out": ('msgstr[1] "{count} dominos"', "", "missing: {count} tile"),
    "taken out": ('msgctxt "replay"\nmsgid "Play"\nmsgstr "Lire"', "", "missing: replay|Play"),
    "an old plural": ('"{count} tiles"', '"{count} bones"', "stale: {count} tile"),
    "to be checked": ('msgctxt "replay"', '#, fuzzy\nmsgctxt "replay"', "fuzzy: replay|Play"),
    "not in the source": ('msgstr "Lire"', 'msgstr "Lire"\n\nmsgid "Go"\nmsgstr "Va"', "unused: Go"),
    "commented out": ('msgstr "Lire"', 'msgstr "Lire"\n\n#~ msgid "Go"\n#~ msgstr "Va"', "unused: Go"),
    "a parameter lost": ("{name} gagne", "Gagné", "mismatched parameters: {name} wins!"),
    "a parameter translated": ("{name} gagne", "{nom} gagne", "mismatched parameters: {name} wins!"),
    "a parameter added": ('"Lire"', '"Lire {name}"', "mismatched parameters: replay|Play"),
    "a stray brace": ("{name} gagne", "{name}} gagne", "mismatched parameters: {name} wins!"),
    "no count where 0 is singular": ('"{count} domino"', '"Un domino"', "mismatched parameters: {count} tile"),
}


@pytest.fixture
def french(tmp_path):
    tool.begin(Locale("fr"), tmp_path)
    tool.update(template_of(SOURCE, {}), tmp_path)
    catalogue = read(path := tmp_path / "fr.po")
    for message in catalogue:
        message.string = FRENCH.get(forms(message.id)[0], message.string)
    tool.write(catalogue, path)
    return path


def faults(path, source=SOURCE):
    return {name: found for name, found in tool.check(template_of(source, {}), path.parent).items() if found}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_named(french, name):
    old, new, said = FAULTS[name]
    assert faults(french) == {}
    edit(french, old, new)
    assert faults(french) == {"fr.po": [said]}


@pytest.mark.parametrize("damage", ['"{count} dominos"\nLire', '"{count} dominos"\nmsgstr[2] "{count} de trop"'])
def test_a_stray_line_or_plural_form_is_named(french, damage):
    edit(french, '"{count} dominos"', damage)
    assert faults(french)["fr.po"][0].startswith("unreadable: ")


def test_reworded_english_fails_until_its_translation_has_been_looked_at(french):
    reworded = [SOURCE[0]._replace(english="{name} wins it!"), *SOURCE[1:]]
    out_of_step = ["missing: {name} wins it!", "unused: {name} wins!"]
    assert faults(french, reworded) == {"template.pot": out_of_step, "fr.po": out_of_step}
    tool.update(template_of(reworded, {}), french.parent)
    assert faults(french, reworded) == {"fr.po": ["fuzzy: {name} wins it!"]}
    assert "{name} gagne !" not in languages.sentences(french).values()


def test_the_command_fails_on_a_fault_and_changes_nothing(french, monkeypatch, capsys):
    monkeypatch.setattr(tool, "FOLDER", french.parent)
    monkeypatch.setattr(tool, "all_sentences", lambda: SOURCE)
    monkeypatch.setattr(tool, "notes", dict)
    monkeypatch.setattr("sys.argv", ["translations", "--check"])
    tool.main()
    edit(french, '"Lire"', '""')
    before = french.read_bytes()
    with pytest.raises(SystemExit, match="mend what it lists"):
        tool.main()
    assert (capsys.readouterr().out, french.read_bytes()) == ("fr.po: missing: replay|Play\n", before)


def test_two_sentences_cannot_share_a_key_and_a_note_needs_its_sentence():
    clash, note = in_source([*SOURCE, Sentence("{count} tile", None, "c.js")], {"Gone": "A note."})
    assert (clash.split(":")[0], note) == ("clash", "unused note: Gone")


def test_plural_forms_are_named_as_the_browser_names_them(tmp_path):
    tool.begin(Locale("pl"), tmp_path)
    tool.update(template_of(SOURCE, {}), tmp_path)
    for index, form in enumerate(["kostka", "kostki", "kostek"]):
        edit(tmp_path / "pl.po", f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    compiled = list(languages.sentences(tmp_path / "pl.po").values())
    assert compiled == [{"one": "kostka", "few": "kostki", "many": "kostek", "other": "kostek"}]


def test_a_language_may_count_nothing_as_plural_where_the_browser_would_not():
    tiles = languages.key(Message(("{count} tile", "{count} tiles")))
    assert languages.sentences(languages.FOLDER / "pt_BR.po")[tiles]["0"] == "{count} peças"
    assert "0" not in languages.sentences(languages.FOLDER / "fr.po")[tiles]


def test_the_pseudo_language_is_accented_and_two_fifths_longer_and_keeps_its_parameters():
    assert pseudo("{name} wins") == "{name} ŵíííñš"
    english = [message.id for message in read(TEMPLATE) if message.id and "{" not in str(message.id)]
    english = [each for each in english if isinstance(each, str)]
    assert sum(len(pseudo(each)) for each in english) / sum(map(len, english)) == pytest.approx(1.4, abs=0.01)
