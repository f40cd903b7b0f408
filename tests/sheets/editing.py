"""Edits exported sheets as a designer would."""

import csv

import yaml

from tests.support import files_under

DRAFT = "rules/wheel/1.1.0.yaml"


class Sheets:
    """The wheel game's draft, exported as CSV files."""

    def __init__(self, studio):
        self.studio = studio
        studio.run("export", "--out", "sheets")

    def rows(self, sheet):
        with open(f"sheets/{sheet}.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def save(self, sheet, rows, columns=None):
        with open(f"sheets/{sheet}.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns or list(rows[0]), extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows)

    def set(self, sheet, where, **values):
        rows = self.rows(sheet)
        assert any(where.items() <= row.items() for row in rows)
        edited = [row | values if where.items() <= row.items() else row for row in rows]
        self.save(sheet, edited, list(rows[0] | values))

    def add(self, sheet, **row):
        self.save(sheet, [*self.rows(sheet), row])

    def delete(self, sheet, **where):
        self.save(sheet, [row for row in self.rows(sheet) if not where.items() <= row.items()])

    def imported(self, path="sheets", into="1.1.0"):
        """Return what the file says beyond what it said before."""
        before = yaml.safe_load(self.studio.read(DRAFT)) | {"version": into}
        self.result = self.studio.run("import", path, "--into", into)
        after = yaml.safe_load(self.studio.read(f"rules/wheel/{into}.yaml"))
        return {key: value for key, value in after.items() if before.get(key) != value}

    def refused(self, path="sheets"):
        before = files_under("rules")
        result = self.studio.run("import", path, "--into", "1.1.0", status=1)
        assert files_under("rules") == before
        return result.stderr


def tiles(**changed):
    ids = {id.replace("_", "-"): tile for id, tile in changed.items()}
    return {"tiles": {"grand-prize": {"effects": [{"gain": 40}]}} | ids}


def cards(**changed):
    ids = {id.replace("_", "-"): card for id, card in changed.items()}
    return {"decks": {"events": {"cards": ids}}}
