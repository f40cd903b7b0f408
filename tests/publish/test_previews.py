from rulesc.project.project import Project
from rulesc.project.themes import theme_of
from rulesc.publish.site import site_files
from rulesc.workflows.check import check_project
from rulesc.workflows.publication import publications


def site_of(studio, drafts=True, **options):
    project = Project(studio.root / "rules")
    report = check_project(project, None)
    listed = report.drafts if drafts else []
    games = publications(project, listed, report.diagnostics)
    files = site_files(games, theme_of(project, project.settings), {}, **options)
    return {path: content.decode() for path, content in files}


def test_a_draft_shows_its_patch_notes_and_its_own_warnings(studio):
    studio.release("1.0.0")
    studio.draft("1.1.0", "coins: {starting: 55}\ntiles: {spare: {name: Spare}}", extends="1.0.0")
    studio.draft("1.2.0", "notes: See [it](#space-4).", extends="1.1.0")
    studio.draft("1.3.0", "session_minutes: 5", extends="1.0.0")
    site = site_of(studio)
    for version in ("1.1.0", "1.2.0"):
        page = site[f"test/drafts/{version}/index.html"]
        assert "55" in page.partition("Since 1.0.0:")[2].partition("</section>")[0]
        assert ">test/1.1.0.yaml, line 5" in page
        assert str(studio.root) not in page
    assert 'href="../../drafts/1.2.0/index.html#space-4"' in site["test/drafts/1.2.0/index.html"]
    assert "draft-warnings" not in site["test/drafts/1.3.0/index.html"]
    assert 'href="1.3.0/index.html"' in site["test/drafts/index.html"]


def test_drafts_change_nothing_outside_their_folder_unless_they_are_linked(studio):
    studio.draft("1.0.0")
    outside = {path: text for path, text in site_of(studio).items() if "/drafts/" not in path}
    assert outside == site_of(studio, drafts=False)
    linked = site_of(studio, link_drafts=True)
    assert 'href="test/drafts/1.0.0/index.html"' in linked["index.html"]
    assert 'href="drafts/1.0.0/index.html"' in linked["test/index.html"]
    assert "Read the latest rules" not in linked["test/drafts/1.0.0/index.html"]


def test_before_any_release_a_draft_shows_its_changes_since_the_draft_below(studio):
    studio.draft("1.0.0")
    studio.draft("1.1.0", "coins: {starting: 55}", extends="1.0.0")
    site = site_of(studio)
    assert "55" in site["test/drafts/1.1.0/index.html"].partition("Since 1.0.0:")[2][:200]
    assert "Since" not in site["test/drafts/1.0.0/index.html"]


def test_a_draft_shows_the_warnings_about_its_games_translations(studio):
    studio.draft("1.0.0")
    studio.draft("1.0.0", game="other")
    studio.write("rules/test/translations/fr.po", "")
    site = site_of(studio)
    assert ">test/translations/fr.po, line 1" in site["test/drafts/1.0.0/index.html"]
    assert "draft-warnings" not in site["other/drafts/1.0.0/index.html"]


def test_the_list_of_drafts_keeps_the_language(shipped):
    site = site_of(shipped)
    assert (
        'href="../../../../wheel/drafts/de/index.html"' in site["wheel/drafts/1.1.0/de/index.html"]
    )
    listed = site["wheel/drafts/de/index.html"]
    assert "<h1>Entwürfe</h1>" in listed
    assert 'href="../1.1.0/de/index.html"' in listed
    assert 'href="../1.1.0/de/play/index.html"' in listed
