import hashlib
import shutil

import pytest
from jsonschema import Draft202012Validator

from rulesc.project import resources
from tests.support import files_under


def test_the_index_describes_the_published_bytes(shipped):
    assert "open site/wheel/index.html" in shipped.run("build").stdout
    index, site = shipped.json("site/wheel/index.json"), files_under("site")
    Draft202012Validator(resources.schema("game-index").json).validate(index)
    Draft202012Validator(resources.schema("site-index").json).validate(
        shipped.json("site/index.json")
    )
    [entry] = index["versions"]
    bundle = site[f"wheel/{entry['url']}"]
    assert (entry["sha256"], entry["size"]) == (hashlib.sha256(bundle).hexdigest(), len(bundle))
    assert (index["latest"], site["wheel/latest.json"]) == ("1.0.0", bundle)
    assert {"404.html", "_headers", ".nojekyll", "schemas/bundle.schema.json"} <= site.keys()


def test_builds_elsewhere_give_the_same_bytes(shipped, tmp_path):
    shipped.run("build", "--drafts")
    shutil.copytree("rules", tmp_path / "other" / "rules")
    env = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    shipped.spawn("build", "--drafts", cwd=tmp_path / "other", env=env, check=True)
    assert files_under(tmp_path / "other" / "site") == files_under("site")


def test_a_second_build_touches_nothing(shipped):
    shipped.run("build")
    before = {path: path.stat().st_mtime_ns for path in shipped.root.rglob("*") if path.is_file()}
    assert "up to date" in shipped.run("build").stdout
    assert before == {path: path.stat().st_mtime_ns for path in before}


def test_a_faulty_draft_stops_everything(shipped):
    shipped.draft("1.2.0", "nonsense: 1", extends="1.0.0", game="wheel")
    shipped.run("build", status=1)
    assert not (shipped.root / "site").exists()


def test_drafts_change_nothing_outside_their_folder(shipped):
    assert "rulesc build --drafts" in shipped.run("build").stdout
    plain = files_under("site")
    shipped.run("build", "--drafts")
    previewed = files_under("site")
    assert "wheel/drafts/1.1.0/bundle.json" in previewed
    assert {path: v for path, v in previewed.items() if "/drafts/" not in path} == plain
    shipped.run("build")
    assert files_under("site") == plain
    assert not (shipped.root / "site/wheel/drafts").exists()


def test_only_its_own_stale_files_are_removed(shipped):
    shipped.run("build", "--drafts")
    theirs = ["CNAME", "wheel/drafts/1.1.0/notes.txt", "wheel/drafts/1.1.0/index.html"]
    for path in theirs:
        shipped.write(f"site/{path}", "mine")
    shipped.run("build")
    site = files_under("site")
    assert [site[path] for path in theirs] == [b"mine"] * 3
    assert "wheel/drafts/1.1.0/bundle.json" not in site


def test_check_says_whether_the_site_is_up_to_date(shipped):
    shipped.run("build", "--check", status=1)
    assert not (shipped.root / "site").exists()
    shipped.run("build")
    shipped.run("build", "--check")
    shipped.write("site/wheel/index.html", "changed")
    assert "wheel/index.html" in shipped.run("build", "--check", status=1).stdout
    shipped.run("build")
    shipped.run("build", "--check")


def test_strict_fails_on_a_warning(studio):
    studio.draft("1.0.0", "tiles: {a: {name: A}}")
    studio.run("build", "--strict", status=1)
    studio.run("check", "--strict", status=1)
    assert "warning[unused]" in studio.run("build").stderr
    assert studio.json("site/index.json")["games"] == []


def test_one_games_build_keeps_the_others(shipped):
    shipped.run("build")
    assert "up to date" in shipped.run("build", "--game", "wwb").stdout


def test_a_projects_templates_override_file_by_file(shipped):
    shipped.write("templates/404.html", "Lost in {{ settings.title }}")
    shipped.run("build")
    assert shipped.read("site/404.html") == "Lost in Game rules"
    assert "Supply stop" in shipped.read("site/wheel/index.html")


@pytest.mark.parametrize(
    "template", ["\n{% if %}", "\n{{ nope.x }}", "\n{% include 'x' %}", "\n{{ 1/0 }}"]
)
def test_a_faulty_template_is_a_diagnostic(shipped, template):
    shipped.write("templates/404.html", template)
    said = shipped.run("build", status=1).stderr
    assert "templates/404.html:2:1: error[template]" in said
    assert ("from an earlier rulesc" in said) == ("nope" in template)
    assert not (shipped.root / "site").exists()


def test_previews_do_not_make_a_site_out_of_date(shipped):
    shipped.run("build", "--drafts")
    shipped.run("build", "--check")
