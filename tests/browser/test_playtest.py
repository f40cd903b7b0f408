import re

import pytest
from playwright.sync_api import expect

from tests.browser import table as tables
from tests.browser.axe import violations
from tests.support import REPO, Studio

HOSTILE = "</script><!-- <img src=x onerror=alert(1)> {who} $&"
TRACK = {"shape": "track", "size": 6}
MENU = [[{"spend": 500}], [{"lose": 10}], [{"swap": "chosen"}]]
AGAIN = {"has": {"coins": 1}, "then": [{"go_again": 1}]}
GAMES = {
    "menu": {
        "name": HOSTILE,
        "words": {"coins": {"one": "{n}", "many": "<b>gems</b>"}},
        "balance": {"penalty_percent": 200, "penalty_step": 50},
        "decks": {"news": {"cards": {"odd": {"name": HOSTILE, "effects": [{"choice": MENU}]}}}},
        "play": {"turn": [{"draw": "news"}], "rounds": 1},
        "variants": {"long": {"name": HOSTILE, "set": {"play": {"rounds": 3}}}},
    },
    "walk": {"board": TRACK, "play": {"turn": [{"move": 4}]}},
    "endless": {"play": {"turn": [{"move": 1}]}},
    "runaway": {"play": {"turn": [{"move": 1}, {"if": AGAIN}], "rounds": 1}},
    "crowd": {"players": {"min": 2, "max": 6}, "play": {"turn": [{"move": 1}], "rounds": 1}},
    "unsaid": {},
}
EXAMPLES = ["wheel-season", "goose", "monopoly-squares", "chutes-and-ladders"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("playtest"))
    for name in EXAMPLES:
        studio.write(f"rules/{name}/1.0.0.yaml", (REPO / f"examples/{name}.yaml").read_text())
    for name in ("wheel", "wwb"):
        studio.write(f"rules/{name}/1.0.0.yaml", (REPO / f"rules/{name}/1.0.0.yaml").read_text())
    for name, game in GAMES.items():
        studio.draft("1.0.0", game, game=name)
    studio.run("build", "--drafts", "--rules", studio.root / "rules")
    return studio


@pytest.fixture
def sit(project, visit):
    def sit(game, **options):
        address = f"{project.root.as_uri()}/site/{game}/drafts/1.0.0/play/index.html"
        return tables.sit(visit, address, **options)

    return sit


def test_a_match_played_by_keyboard_passes_verify(project, sit):
    table = sit("wheel-season")
    page = table.page
    table.seat(p2="random")
    while "Play again" not in page.inner_text("#options"):
        if page.locator("#options:focus").count():
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        table.ready()
    replay = table.verified(project)
    assert replay["winners"]
    expect(table.prompt).to_contain_text(f"Player {replay['winners'][0] + 1}")
    assert page.locator("#seats .winner").count() == len(replay["winners"])
    for seat, player in enumerate(replay["turns"][-1]["after"]["players"]):
        expect(page.locator(".coins").nth(seat)).to_contain_text(f"{player['coins']} gem")


def test_enter_plays_as_soon_as_the_page_opens(sit):
    page = sit("walk").page
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Player 1 moves 4 spaces")


@pytest.mark.parametrize("game", ["wheel", "wwb", *EXAMPLES])
def test_a_match_finished_at_random_passes_verify_and_reads_the_same_again(project, sit, game):
    table = sit(game, scripts=[])
    table.page.click("#open-menu")
    table.page.select_option("#count", index=table.page.locator("#count option").count() - 1)
    table.click("#new")
    table.finish()
    assert not re.search(r"undefined|NaN|null|\{\w+\}", table.page.inner_text("main"))
    assert table.verified(project)["turns"]
    told = table.page.inner_text("#turns")
    table.settle()
    table.page.reload()
    table.ready()
    assert told[-5000:] in table.page.inner_text("#turns")


def test_choices_are_in_the_rules_words_and_users_text_stays_text(project, sit):
    table = sit("menu")
    page, options = table.page, table.options
    table.new_match(3, HOSTILE)
    expect(page.locator("h1")).to_have_text(HOSTILE)
    page.get_by_role("button", name="Draw").click()
    expect(page.locator(".card b")).to_have_text(HOSTILE)
    expect(options.nth(0)).to_be_disabled()
    expect(options.nth(1)).to_have_text("Lose 15 <b>gems</b>")
    options.nth(2).click()
    expect(options).to_have_text(["2Player 2", "3Player 3"])
    options.nth(1).click()
    expect(page.locator("#log")).to_contain_text(f"Player 1 draws {HOSTILE}")
    table.ready()
    replay = table.verified(project)
    assert (replay["variant"], replay["players"]) == ("long", 3)
    assert replay["turns"][0]["inputs"][2] == {"player": 2, "of": [1, 2]}
    page.click("#open-rules")
    expect(page.locator("#rulebook [data-anchor=card-news--odd]")).to_have_text(HOSTILE)
    expect(page.locator("#rulebook")).to_contain_text("ose 15 <b>gems</b>")
    expect(page.locator("#winning")).to_contain_text("after 3 rounds")


def test_people_start_their_own_turns_and_a_seat_can_change_hands(sit):
    table = sit("walk")
    table.seat(p2="person")
    table.answer()
    expect(table.prompt).to_contain_text("Player 2, it is your turn.")
    table.seat(p2="random")
    table.answer(2)
    expect(table.prompt).to_have_text("Player 1 wins by reaching the finish.")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_pieces_move_visibly_unless_motion_is_reduced(sit, motion, moves):
    page = sit("walk", scripts=[], reduced_motion=motion).page
    watch = """async () => {
        document.getElementById("go").click();
        await new Promise((resume) => setTimeout(resume));
        return document.querySelector(".piece.seat-0").getAnimations().length > 0;
    }"""
    assert page.evaluate(watch) == moves
    expect(page.locator("#log")).to_contain_text("Player 1 moves 4 spaces, to space 4.")


def test_pause_shows_at_once(sit):
    table = sit("endless", scripts=[])
    table.seat(p1="random")
    table.page.click("#go")
    table.page.wait_for_selector("#pause")
    pause = """() => {
        document.getElementById("pause").click();
        return document.getElementById("prompt").textContent;
    }"""
    assert table.page.evaluate(pause) == "Paused."


def test_a_question_goes_as_soon_as_it_is_answered(sit):
    table = sit("menu", scripts=[tables.HURRIED])
    table.answer_until("choose")
    answer = """async () => {
        document.querySelector("#options [aria-disabled=false]").click();
        await new Promise((resume) => setTimeout(resume));
        return ["#prompt span:last-child", "#go"].map((id) => document.querySelector(id).innerText);
    }"""
    assert table.page.evaluate(answer) == ["Player 1 is playing.", "Take your turn"]


def test_six_seats_are_in_view_and_a_tap_takes_the_winner_off_the_board(sit):
    table = sit("crowd", width=360)
    table.new_match(6)
    for seat in table.page.locator("#seats li").all():
        expect(seat).to_be_in_viewport(ratio=0.99)
    table.finish()
    expect(table.page.locator(".crown")).to_be_visible()
    table.page.click("#felt")
    expect(table.page.locator(".crown")).to_have_count(0)


def test_the_computer_waits_for_a_dialog_and_then_plays_on(sit):
    table = sit("endless", scripts=[tables.HURRIED])
    table.seat(p1="random")
    table.page.click("#go")
    table.page.click("#open-rules")
    expect(table.prompt).to_have_text("Paused.")
    table.page.keyboard.press("Escape")
    expect(table.prompt).to_contain_text("is playing.")


@pytest.mark.parametrize("size", [(320, 568), (640, 360)])
def test_every_option_is_in_view_on_a_small_phone_and_on_its_side(sit, size):
    table = sit("menu")
    table.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    table.new_match(4)
    table.answer()
    for option in table.options.all():
        expect(option).to_be_in_viewport(ratio=0.99)
        box = option.bounding_box()
        assert box["y"] + box["height"] <= table.page.locator("#go").bounding_box()["y"]


def test_the_log_follows_the_match_unless_it_is_being_read(sit):
    table = sit("endless")
    page, log = table.page, table.page.locator("#log")
    table.answer(6)
    expect(log.locator("p").last).to_be_in_viewport()
    log.hover()
    page.mouse.wheel(0, -10_000)
    expect(page.locator("#newest")).to_be_visible()
    page.wait_for_function("() => !document.getElementById('log').scrollTop")
    table.answer(2)
    assert log.evaluate("(log) => log.scrollTop") == 0
    page.click("#newest")
    expect(log.locator("p").last).to_be_in_viewport()
    expect(log.locator("p").nth(-6)).not_to_be_in_viewport()
    page.click("#unfold")
    expect(log.locator("p").nth(-6)).to_be_in_viewport()


def test_a_seat_says_that_the_computer_plays_it(sit):
    table = sit("wheel")
    marks = table.page.locator("#seats").get_by_role("img")
    expect(marks).to_have_text(["Tries to win"])
    table.seat(p1="random", p2="person")
    expect(marks).to_have_text(["At random"])
    expect(table.page.locator("#seats li.seat-0").get_by_role("img")).to_be_visible()


def test_print_has_the_whole_log_and_the_screen_then_has_its_end(sit):
    table = sit("wheel")
    table.answer(8)
    log = table.page.locator("#log")
    table.page.pdf()
    expect(log.locator("#turns > div").last).to_be_in_viewport()
    table.page.emulate_media(media="print")
    assert log.evaluate("(log) => log.scrollHeight - log.clientHeight") == 0
    expect(table.page.locator("#go")).to_be_hidden()


def test_the_wheel_stops_on_the_wedge_that_was_spun(sit):
    # With some seeds a card is drawn, and lies where the wheel was.
    table = sit("wheel-season", scripts=[tables.HURRIED, tables.INSTANT, "Math.random = () => 0.5"])
    table.answer()
    under_pointer = """() => {
        const stage = document.getElementById("stage");
        stage.style.pointerEvents = "auto";
        const { x, y, width, height } = stage.firstChild.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 4).textContent;
    }"""
    name = table.page.evaluate(under_pointer).split(":")[0]
    assert re.findall(r"spins (\w+):", table.page.inner_text("#log"))[-1] == name


def test_games_that_never_end_stop_and_say_so(project, sit):
    table = sit("endless", scripts=[])
    table.finish()
    expect(table.prompt).to_contain_text("This game may never end.")
    assert table.verified(project)["winners"] is None
    table = sit("runaway")
    table.answer()
    expect(table.prompt).to_contain_text("the match is cut off")
    table.page.click("#open-share")
    expect(table.page.locator("#save")).to_be_disabled()


def test_how_to_win_the_rules_and_what_is_assumed_are_one_tap_away(sit):
    page = sit("wheel").page
    expect(page.locator("#log")).to_contain_text("after 20 rounds")
    page.click("#open-rules")
    expect(page.locator("#winning")).to_be_in_viewport()
    expect(page.locator("#winning")).to_contain_text("the most coins wins")
    expect(page.locator("#rulebook")).to_contain_text("Heavy setback")
    about = page.inner_text("#about")
    assert "Assumed, because the rules do not say" in about
    assert "after 20 rounds" in about
    assert not re.search(r"play\.|dice\.|[{[]", about)
    assert "do not say how a match is won" in sit("endless").page.inner_text("#log")


@pytest.mark.parametrize(
    ("game", "scheme", "width"),
    [("wheel-season", "light", 320), ("goose", "dark", 320), ("menu", "dark", 1100)],
)
def test_the_whole_table_shares_the_screen_and_passes_axe(sit, game, scheme, width):
    table = sit(game, color_scheme=scheme, width=width)
    page = table.page
    table.new_match(3)
    table.answer()
    for part in (".board", "#log", "#go", "#undo", "#open-menu"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    for place in page.locator("#seats .place").all():
        expect(place).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []
    for dialog in ("rules", "share", "menu"):
        page.click(f"#open-{dialog}")
        assert violations(page) == []
        page.keyboard.press("Escape")
    table.finish()
    table.click("#back")
    assert violations(page) == []


def test_only_a_draft_with_a_turn_has_a_page_and_links(project, visit):
    for start in ("1.0.0/index.html", "index.html"):
        page = visit(f"{project.root.as_uri()}/site/walk/drafts/{start}")
        page.get_by_role("link", name="Play this draft").click()
        expect(page.locator("#go")).to_have_text("Take your turn")
        assert "play/" not in project.read(f"site/unsaid/drafts/{start}")
    assert not (project.root / "site/unsaid/drafts/1.0.0/play").exists()
