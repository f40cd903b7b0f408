from tests.support import FIXTURES, html_lines

WHEEL = (FIXTURES / "wheel-page.txt").read_text().splitlines()


def test_show_prints_the_wheel_games_page(shipped):
    assert [line for line in shipped.run("show", "1.0.0").stdout.splitlines() if line] == WHEEL


def test_the_generator_still_writes_that_page_from_the_source(shipped):
    shipped.write("copy.yaml", shipped.read("rules/wheel/1.0.0.yaml"))
    assert [line for line in shipped.run("show", "copy.yaml").stdout.splitlines() if line] == WHEEL


def test_the_html_holds_the_same_lines_in_order(shipped):
    shipped.run("build")
    for path in ("site/wheel/index.html", "site/wheel/1.0.0/index.html"):
        remaining = iter(html_lines(shipped.read(path)))
        assert [line for line in WHEEL if line.removeprefix("- ") not in remaining] == []


def test_amounts_follow_the_number_of_players(shipped):
    assert "5. Small setback\nLose 19 coins." in shipped.run("show", "1.0.0", "--players", 4).stdout


def test_one_percentage_changes_the_bundle_and_every_sentence(shipped):
    shipped.draft("1.2.0", "balance: {reward_percent: 100}", extends="1.0.0", game="wheel")
    page = shipped.run("show").stdout
    assert shipped.bundle()["coins"]["start_bonus"]["pays"]["2"] == 20
    for sentence in ("Start bonus: 20.", "grants 20 coins", "gains 5 coins", "or take 5 coins"):
        assert sentence in page
    assert "Gain 4 coins" not in page


def test_wwb_has_its_sequence_and_its_variants(shipped):
    page = shipped.run("show", "--game", "wwb").stdout
    assert f"Start, {', '.join(map(str, range(1, 101)))}, Finish." in page
    assert "Richard Hutnik" in page
    longer = shipped.run("show", "--game", "wwb", "--variant", "longer-game").stdout
    assert "999, 1000, Finish." in longer
    assert "1002 cards" in longer
    variants = shipped.bundle("--game", "wwb")["variants"]
    assert ["overrides" in variant for variant in variants] == [True, False, True]
    assert "wins_needed" in variants[2]["requires"]


def test_markdown_keeps_emphasis_and_defuses_the_rest(studio):
    prose = "# Top\\n\\nA **bold** <b>x</b> [a](javascript:b) @team\\nline.\\n\\n- one\\n  - two"
    studio.draft("1.0.0", f'page: {{sections: [{{heading: "a | b", text: "{prose}"}}]}}')
    assert studio.run("show").stdout.endswith(
        "a | b\nTop\nA bold <b>x</b> [a](javascript:b) @team line.\n- one\n  - two\n"
    )
    assert studio.run("show", "--format", "markdown").stdout.endswith(
        "## a \\| b\n\n### Top\n\n"
        "A **bold** \\<b\\>x\\</b\\> \\[a\\](javascript:b) @&#8203;team line.\n\n- one\n\n  - two\n"
    )
