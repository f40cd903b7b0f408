import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.support import Studio

HOSTILE = "<img src=x onerror=alert(1)>"
RULES = {
    "players": {"min": 2, "max": 4},
    "balance": {"penalty_step": 5},
    "board": {
        "shape": "ring",
        "size": 30,
        "spaces": {
            2: {"name": "Toll", "effects": [{"lose": 100}]},
            3: {"name": "Café Große Straße", "effects": [{"gain": 2}, {"draw": "luck"}]},
            4: {"name": "ガチャ", "effects": [{"gain": 12000}]},
            5: {"name": "مَدْرَسَة"},
            6: {"name": HOSTILE},
            8: {"name": "Möwe"},
            9: {"name": "Wish", "effects": [{"go_again": 1}], "text": "Follow your star."},
            **{n: {"name": "Meadow", "effects": [{"gain": 7}]} for n in (10, 11, 12, 13, 20)},
        },
    },
    "page": {
        "sections": [
            {"heading": "House rules", "text": "Be kind.\n\n" * 30 + "Hold a mini-game."},
            {"heading": "Spaces", "show": "spaces"},
            {"heading": "Cards", "show": "decks"},
        ]
    },
    "decks": {"luck": {"name": "Luck", "cards": {"calm": {"name": "Calm", "note": "No toll."}}}},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("search"))
    studio.write("rules/rulesc.yaml", "languages: [ar]")
    studio.draft("1.0.0", RULES)
    for command in (["release", "1.0.0"], ["build", "--out", studio.root / "site"]):
        studio.run(*command, "--rules", studio.root / "rules")
    return (studio.root / "site/test").as_uri()


def found(page, typed):
    page.locator("#find-words").fill(typed)
    return page.locator(".find li a").evaluate_all("links => links.map((a) => a.hash.slice(1))")


def test_what_a_word_or_a_number_finds(site, visit):
    page = visit(f"{site}/index.html")
    page.get_by_role("button", name="Find a space or a card").click()
    expected = {
        "TOLL": ["space-2", "card-luck--calm"],
        "luck calm": ["card-luck--calm"],
        "cafe STRASSE": ["space-3"],
        "ｶﾞﾁｬ": ["space-4"],
        "がちゃ": ["space-4"],
        "カチャ": [],
        "مدرسه": ["space-5"],
        "2": ["space-2", "space-3"],
        "7": ["space-7", "space-10"],
        "12": ["space-12"],
        "\uff11\uff12": ["space-12"],
        "\u0661\u0662": ["space-12"],
        " Space 012. ": ["space-12"],
        "meadow 11": ["space-11"],
        "12000": ["space-4"],
        "12.000": ["space-4"],
        "31": [],
        "12番": ["space-12"],
        "meadows": ["space-10"],
        "moewe": ["space-8"],
        "star": ["space-9", "space-1"],
        "go again": ["space-9"],
        "mini-game": ["section-house-rules"],
        HOSTILE: ["space-6"],
        ".*": [],
    }
    assert {typed: found(page, typed) for typed in expected} == expected
    expect(page.get_by_role("status")).to_have_text("Nothing found.")
    found(page, HOSTILE)
    expect(page.locator(".find li strong")).to_have_text(f"6. {HOSTILE}")


def test_it_goes_to_the_paragraph_itself(site, visit):
    page = visit(f"{site}/index.html")
    page.locator(".opens-find").click()
    page.keyboard.type("mini game\n")
    bar, line = page.locator(".bar"), page.locator(".rulebook").get_by_text("Hold a mini-game.")
    assert bar.bounding_box()["height"] <= line.bounding_box()["y"] < 200


def test_it_finds_start_and_finish_which_have_no_entry(shipped, visit):
    shipped.run("build")
    for folder, typed, place in (
        ("", "start", "space-0"),
        ("", "finish", "space-101"),
        ("de/", "Ziel", "space-101"),
        ("ja/", "ゴール", "space-101"),
    ):
        page = visit(f"{shipped.root.as_uri()}/site/wwb/{folder}index.html")
        page.locator(".opens-find").click()
        assert found(page, typed)[0] == place


def test_it_reads_the_amounts_for_the_chosen_number_of_players(site, visit):
    page = visit(f"{site}/index.html?players=4")
    page.locator(".opens-find").click()
    assert [found(page, typed) for typed in ("lose 90", "100", "95")] == [["space-2"], [], []]


@pytest.mark.parametrize(("typed", "place"), [("12", ".entry:has(#space-12)"), ("25", "#space-25")])
def test_enter_goes_to_the_first_and_back_returns(site, visit, typed, place):
    page = visit(f"{site}/index.html#deck-luck")
    page.locator(".opens-find").click()
    page.keyboard.type(f"{typed}\n")
    expect(page.get_by_role("dialog")).to_be_hidden()
    bar, space = (page.locator(part).bounding_box() for part in (".bar", place))
    assert bar["y"] + bar["height"] <= space["y"] < 200
    page.go_back()
    expect(page.locator("#card-luck--calm")).to_be_in_viewport()


@pytest.mark.parametrize(("folder", "scheme"), [("", "light"), ("ar/", "dark")])
def test_it_works_by_keyboard_and_passes_axe(site, visit, folder, scheme):
    page = visit(f"{site}/{folder}index.html", color_scheme=scheme)
    page.locator(".opens-find").press("Enter")
    page.keyboard.type("toll")
    expect(page.get_by_role("status")).to_contain_text("2")
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".opens-find")).to_be_focused()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#card-luck--calm")).to_be_focused()
    expect(page.locator("#card-luck--calm")).to_be_in_viewport()


def test_print_leaves_out_the_controls_and_the_highlight(site, visit):
    page = visit(f"{site}/index.html?players=3#space-2")
    expect(page.locator("#space-2")).not_to_have_css("box-shadow", "none")
    page.emulate_media(media="print")
    expect(page.locator("#space-2")).to_have_css("box-shadow", "none")
    assert page.locator(".bar").inner_text().split() == ["Players", "3"]
    assert page.locator(".tool:visible").count() == 0
