"""The catalogues that ship with rulesc, and the wheel game's own."""

import subprocess

import pytest

from rulesc.project import resources
from rulesc.translations.checks import checked
from rulesc.translations.po_file import PoFile
from rulesc.words.catalogue import own_messages
from tests.support import program

LANGUAGES = ["ar", "de", "es", "fr", "ja", "ru"]


def test_six_languages_are_shipped():
    assert resources.catalogue_languages() == LANGUAGES


@pytest.mark.parametrize("tag", LANGUAGES)
def test_a_catalogue_has_every_phrase_and_no_other(tag):
    file = PoFile(f"{tag}.po", resources.catalogue(tag))
    catalogue, faults = checked(file, tag)
    assert faults == []
    assert set(own_messages()) ^ set(catalogue) == set(), "Run make catalogues, and translate"
    for key, (message, _) in own_messages().items():
        assert (file.live[key].msgid_plural or None) == message.plural
    assert not any(entry.obsolete for entry in file.entries)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_msgfmt_accepts_a_catalogue(tag):
    command = [program("msgfmt"), "--check", "-o", "-", "-"]
    result = subprocess.run(command, input=resources.catalogue(tag), capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
