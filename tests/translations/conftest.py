import polib
import pytest

from rulesc.drafts.find import find_rules
from rulesc.project.project import Project
from rulesc.text import unmarked
from rulesc.words.translated import translated

GAME = """
counters: {stars: {one: star, many: stars}}
tiles:
  toll: {name: Toll, effects: [lose: 21], text: "Pay the keeper {lose} coins."}
  star: {name: Star, effects: [gain: {stars: 2}, go_to: 2]}
board: {shape: ring, size: 12, spaces: {2: toll, 3: star}}
"""


class Translator:
    """Works on one language of a small released game."""

    def __init__(self, studio, tag, game=GAME):
        self.studio, self.tag = studio, tag
        self.path = f"rules/test/translations/{tag}.po"
        studio.release("1.0.0", game)
        studio.write("rules/rulesc.yaml", f"languages: [{tag}]\n")
        studio.run("translate")

    def entry(self, msgid):
        return polib.pofile(self.studio.read(self.path)).find(msgid, include_obsolete_entries=True)

    def put(self, msgid, *forms, **more):
        po = polib.pofile(self.studio.read(self.path))
        entry = po.find(msgid)
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate(forms))
        else:
            [entry.msgstr] = forms
        for name, value in more.items():
            setattr(entry, name, value)
        self.studio.write(self.path, str(po))

    def game(self, version="1.0.0"):
        project = Project(self.studio.root / "rules")
        [language] = project.languages(project.game())
        return translated(find_rules(project, version, None).game(), language)

    def reads(self, tile, version="1.0.0", players=2):
        """English that stands in is shown in angle brackets."""
        return unmarked(self.game(version).tiles[tile].reads[players], "<", ">")

    def fault(self):
        [fault] = [found for found in self.studio.faults() if found["file"].endswith(".po")]
        line = self.studio.read(fault["file"]).split("\n")[fault["line"] - 1]
        return f"{fault['severity']} {fault['id']}", line, fault["message"]


@pytest.fixture
def translator(studio):
    return lambda *args: Translator(studio, *args)
