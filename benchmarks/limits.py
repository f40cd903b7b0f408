"""Input past each limit, which must be refused at once, and below it, at a cost that follows."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import inputs
import xlsxwriter
from measure import RULESC, Cost, Job, header, measure, once, row

from tests.source.test_limits import LIMITS
from tests.support import rules

PO_HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n'


def limits(scratch):
    folders = (inputs.drafts(scratch / str(n), 1) for n in range(1000))
    header("Refusing", "At worst")
    for what, status, jobs in (
        ("A rules file", 1, [rules_file(next(folders), content()) for content, _ in LIMITS]),
        ("A CSV file", 1, [csv_rows(next(folders), n) for n in (3_500_000, 5_000_000)]),
        ("A workbook", 1, [workbook(next(folders), 200_001), workbook(next(folders), 1_000_000)]),
        ("A PO file", 1, [po_lines(next(folders), 500_001), po_entries(next(folders), 100_001)]),
        ("A log", 2, [huge_log(next(folders))]),
    ):
        costs = measure(*(job._replace(status=status) for job in jobs), turns=2)
        row(what, Cost(*map(max, zip(*costs, strict=True))))
    header("Ten times the", "Command", "Small", "Large", "CPU", "Memory")
    for what, make, most in (
        ("faces on ten dice", dice, 1000),
        ("cards", cards, 1200),
        ("cards", verified_cards, 1200),
        ("variants for 16 players", variants, 30),
        ("decks that each draw twice", doubling, 400),
        ("rows of a CSV file", lambda root, n: csv_rows(root, n)._replace(status=1), 199_990),
        ("rows of a workbook", workbook, 199_990),
        ("lines of a PO entry", po_lines, 499_000),
        ("PO entries", po_entries, 99_000),
    ):
        jobs = [make(next(folders), n) for n in (most // 10, most)]
        few, many = measure(*jobs, turns=2)
        ratios = (f"{r:.1f}x" for r in (many.cpu / few.cpu, many.memory / few.memory))
        row(f"{what} (to {most:,})", f"`{jobs[0].command[1]}`", few, many, *ratios)


def rules_file(root, content, *command):
    return Job([RULESC, *(command or ["check"]), inputs.write(root / "game.yaml", content)], root)


def played(root, turn, parts, *command):
    game = rules({"play": {"turn": [turn], "rounds": 10}} | parts)
    return rules_file(root, json.dumps(game), *(command or ["replays", "--out", "replays.json"]))


def dice(root, faces):
    many = {"faces": list(range(1, faces + 1)), "count": 10}
    return played(root, {"move_by": "many"}, {"dice": {"many": many}})


def cards(root, count):
    deck = {f"c{n}": {"effects": [{"lose": n + 1}], "copies": n % 2 + 1} for n in range(count)}
    return played(root, {"draw": "d"}, {"decks": {"d": {"cards": deck, "shuffle": "when_empty"}}})


def verified_cards(root, count):
    once(cards(root, count))
    return Job([RULESC, "verify", "replays.json", "game.yaml"], root)


def variants(root, count):
    each = {f"v{n}": {"set": {"coins": {"starting": n + 1}}} for n in range(count)}
    parts = {"variants": each, "players": {"min": 2, "max": 16}, "dice": {"d": {"faces": [1, 2]}}}
    return played(root, {"move_by": "d"}, parts)


def doubling(root, count):
    draws = ([{"draw": f"d{n + 1}"}] * 2 if n < count else [{"gain": 1}] for n in range(count + 1))
    decks = {f"d{n}": {"cards": {"a": {"effects": each}}} for n, each in enumerate(draws)}
    return played(root, {"draw": "d0"}, {"decks": decks}, "play", "--turns", "4")


def imported(root, file):
    return Job([RULESC, "import", file, "--into", "1.1.0", "--dry-run"], root)


def csv_rows(root, count):
    rows = "".join(f"{n + 1},tax\n" for n in range(count))
    return imported(root, inputs.write(root / "Board.csv", f"space,tile\n{rows}"))


def workbook(root, rows):
    """Write the XML by hand, since a library would take minutes."""
    plain = io.BytesIO()
    with xlsxwriter.Workbook(plain) as book:
        book.add_worksheet("Board").write_row(0, 0, ["space", "tile"])
    line = '<row r="{0}"><c r="C{0}"><v>1</v></c></row>'
    added = "".join(map(line.format, range(2, rows + 1))).encode() + b"</sheetData>"
    with ZipFile(plain) as old, ZipFile(root / "big.xlsx", "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", added))
    return imported(root, "big.xlsx")


def translated(root, entries):
    inputs.write(root / "rules/rulesc.yaml", "languages: [de]")
    inputs.write(root / "rules/wheel/translations/de.po", PO_HEADER + entries)
    return Job([RULESC, "check"], root)


def po_lines(root, count):
    return translated(root, '#, fuzzy\nmsgid "a"\nmsgstr ""\n' + '"a few words "\n' * count)


def po_entries(root, count):
    return translated(root, "".join(f'msgid "a{n}"\nmsgstr "b"\n' for n in range(count)))


def huge_log(root):
    return Job([RULESC, "verify", inputs.write(root / "log.json", " " * 100_000_001)], root)
