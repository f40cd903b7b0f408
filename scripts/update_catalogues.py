"""Brings rulesc's own catalogues up to date with its phrases. `make catalogues` runs it."""

from pathlib import Path

from rulesc.translations.po_file import PoFile
from rulesc.translations.update import Wanted, updated
from rulesc.words import catalogue

WANTED = {
    key: Wanted(message, catalogue.comments(phrase))
    for key, (message, phrase) in catalogue.own_messages().items()
}

for path in sorted(Path(catalogue.__file__).with_name("catalogues").glob("*.po")):
    if text := updated(PoFile(path.name, path.read_bytes()), path.stem, "rulesc", WANTED):
        path.write_bytes(text.encode())
        print(f"Updated {path.name}")
