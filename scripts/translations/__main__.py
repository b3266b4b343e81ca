"""Brings the template and every .po file into step with the source.

    python -m scripts.translations [--check] [--new LOCALE]

With --check it changes nothing, and fails on a missing, stale, fuzzy or unused sentence, or on mismatched parameters.
"""

import argparse
import gettext
import re
import sys
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, write_po

from scripts.client.languages import FOLDER, TEMPLATE, read

from . import faults
from .sentences import all_sentences, notes, template_of

MOST_SHOWN = 12
_UNWANTED_HEADERS = re.compile(
    rb'^"(POT?-\w+-Date|Report-Msgid-Bugs-To|Last-Translator|Language-Team|Generated-By):.*\n', re.M
)


def write(catalogue: Catalog, path: Path) -> None:
    """With no dates or versions, and no wrapping, so that a change shows as the lines that changed."""
    catalogue.fuzzy, catalogue.version = False, "1"
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    text = BytesIO()
    write_po(text, catalogue, width=100_000, ignore_obsolete=True, include_previous=True, include_lineno=False)
    path.write_bytes(_UNWANTED_HEADERS.sub(b"", text.getvalue()).rstrip() + b"\n")


def update(template: Catalog, folder: Path) -> None:
    template.header_comment = "# Made by `python -m scripts.translations`. Do not edit."
    write(template, folder / TEMPLATE.name)
    for path in sorted(folder.glob("*.po")):
        catalogue = read(path)
        catalogue.update(template)
        write(catalogue, path)


def check(template: Catalog, folder: Path) -> dict[str, list[str]]:
    """Faults, by file."""
    found = {}
    for path in (folder / TEMPLATE.name, *sorted(folder.glob("*.po"))):
        try:
            kept = read(path)
        except (PoFileError, ValueError) as error:
            found[path.name] = [f"unreadable: {error}"]
            continue
        found[path.name] = list(faults.out_of_step(template, kept))
        if path.suffix == ".po":
            found[path.name] += faults.in_translation(kept)
    return found


def begin(locale: Locale, folder: Path) -> None:
    if (path := folder / f"{locale}.po").exists():
        sys.exit(f"{path} is there already.")
    comment = f"# Quickbones in {locale.english_name}."
    catalogue = Catalog(locale, header_comment=comment, project="Quickbones")
    # Some languages have a third plural form for whole millions, which nothing here counts.
    if {*map(gettext.c2py(catalogue.plural_expr), range(1000))} == {0, 2}:
        is_zero_singular = locale.plural_form(0) == "one"
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=(n {'>' if is_zero_singular else '!='} 1);")]
    write(catalogue, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true")
    choice.add_argument("--new", metavar="LOCALE", help="begin a language, such as it or pt_PT")
    arguments = parser.parse_args()
    if arguments.new:
        try:
            begin(Locale.parse(arguments.new.replace("-", "_")), FOLDER)
        except (ValueError, UnknownLocaleError):
            parser.error(f"There is no locale '{arguments.new}'. They look like it or pt_PT.")
    sentences, remarks = all_sentences(), notes()
    template = template_of(sentences, remarks)
    if not arguments.check:
        update(template, FOLDER)
    found = {"source": list(faults.in_source(sentences, remarks)), **check(template, FOLDER)}
    for name, lines in found.items():
        for line in lines[:MOST_SHOWN]:
            print(f"{name}: {line}")
        if len(lines) > MOST_SHOWN:
            print(f"{name}: and {len(lines) - MOST_SHOWN} more")
    if arguments.check and any(found.values()):
        sys.exit("Run `python -m scripts.translations`, and then mend what it lists. See docs/translating.md.")


if __name__ == "__main__":
    main()
