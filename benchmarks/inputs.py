"""Equivalent input for rulesc and its peers, made from the wheel game."""

import json
import re
import shutil
import subprocess
from zipfile import ZipFile

from markdown_it import MarkdownIt
from measure import REPO, RULESC, Job, once

from rulesc.project.project import Project
from rulesc.workflows.release import release

WHEEL = (REPO / "rules/wheel/1.0.0.yaml").read_text()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def drafts(root, count):
    """Whole files, each with another balance than the one before."""
    for n in range(count):
        text = WHEEL.replace("version: 1.0.0", f"version: 1.{n}.0")
        text = text.replace("penalty_percent: 200", f"penalty_percent: {200 - 10 * (n % 7)}")
        write(root / f"rules/wheel/1.{n}.0.yaml", text)
    return root


def releases(root, count):
    project = Project(drafts(root, count) / "rules")
    for n in range(count):
        release(project, None, f"1.{n}.0")
    return root


def with_languages(project, root, languages):
    shutil.copytree(project / "rules", root / "rules")
    shutil.copytree(REPO / "rules/wheel/translations", root / "rules/wheel/translations")
    write(root / "rules/rulesc.yaml", f"languages: {languages}")
    return root


def chain(root, depth):
    drafts(root, 1)
    for n in range(1, depth):
        patch = f"format: 1\nversion: 1.{n}.0\nextends: 1.{n - 1}.0\nsession_minutes: {n}\n"
        write(root / f"rules/wheel/1.{n}.0.yaml", patch)
    return root


def big_board(root, size):
    drafts(root, 1)
    spaces = [
        {"name": f"Place {n}", "effects": [{"lose": n}, {"move": 1}]} for n in range(1, size + 1)
    ]
    patch = {"format": 1, "version": "1.1.0", "extends": "1.0.0", "board": {"spaces": spaces}}
    write(root / "rules/wheel/1.1.0.json", json.dumps(patch))
    return root


def branching_board(root, size):
    """One space in ten is a junction, with a side path of two spaces."""
    big_board(root, size)
    patch = json.loads((file := root / "rules/wheel/1.1.0.json").read_text())
    loop, paths = size * 8 // 10, {}
    for n in range(size // 10):
        fork, side = 8 * n + 2, loop + 2 * n + 1
        paths |= {fork: [fork + 1, side], side + 1: [fork + 5]}
    patch["board"]["paths"] = paths | {loop: [1]}
    write(file, json.dumps(patch))
    return root


def edited_workbook(root):
    """Change one amount in the XML, since openpyxl would drop the results of the formulas."""
    once(Job([RULESC, "export", "--out", "plain.xlsx"], root))
    with ZipFile(root / "plain.xlsx") as plain, ZipFile(root / "edited.xlsx", "w") as edited:
        tiles = max(plain.infolist(), key=lambda member: member.file_size)
        for member in plain.infolist():
            content = plain.read(member)
            if member is tiles:
                content, edits = re.subn(rb'( s="\d+"><v>)2485<', rb"\g<1>2486<", content)
                assert edits == 1
            edited.writestr(member.filename, content)
    return "edited.xlsx"


def tangled(root, size):
    """A hard game for the exact solver. It solves 100 spaces, and gives up late on 115."""
    rules = {
        "format": 1,
        "version": "1.0.0",
        "name": "Tangled",
        "players": {"min": 2, "max": 2},
        "dice": {"die": {"faces": [-3, -2, -1, 1, 2]}},
        "board": {"shape": "track", "size": size},
        "play": {"turn": [{"move_by": "die"}], "collision": "bump"},
    }
    return write(root / f"tangled-{size}.json", json.dumps(rules))


def looping(root):
    """A tiny track on which effects pile up within a turn, until the exact solver gives up."""
    again = {"go_again": 1}
    cards = {
        "back": {"effects": [{"move": -2}, again]},
        "on": {"effects": [{"move_by": "die"}, again], "copies": 2},
    }
    spaces = {
        3: {"effects": [{"move_by": "die"}, {"draw": "deck"}]},
        6: {"effects": [{"skip_turns": 1}]},
    }
    rules = {
        "format": 1,
        "version": "1.0.0",
        "name": "Looping",
        "players": {"min": 1, "max": 1},
        "dice": {"die": {"faces": [-1, 1, 2, 3]}},
        "decks": {"deck": {"cards": cards}},
        "board": {"shape": "track", "size": 6, "spaces": spaces},
        "play": {"turn": [{"move_by": "die"}], "chain": True},
    }
    return write(root / "looping.json", json.dumps(rules))


def peer_site(root, built, count):
    """Give Hugo and MkDocs each page's rules as Markdown, and all else ready made.

    Their layout is padded with a fixed part of our page, until their pages are the size of ours.
    """
    text = subprocess.check_output(
        [RULESC, "show", "1.0.0", "--format", "markdown"], cwd=built, text=True
    )
    ours = (built / "site/wheel/1.0.0/index.html").read_text()
    padding = ours.replace("{", " ").replace("}", " ")[: len(ours) - len(MarkdownIt().render(text))]
    for n in range(count):
        write(root / f"content/v{n}.md", text.replace("1.0.0", f"1.{n}.0"))
    shutil.copytree(built / "site/wheel/bundles", root / "content/bundles")
    write(root / "layouts/single.html", "{{ .Content }}{{ `" + padding + "` | safeHTML }}")
    write(
        root / "hugo.toml",
        'disableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]',
    )
    write(root / "theme/main.html", "{{ page.content }}" + padding)
    write(
        root / "mkdocs.yml",
        "site_name: Rules\ndocs_dir: content\nplugins: []\ntheme: {name: null, custom_dir: theme}",
    )
    return root
