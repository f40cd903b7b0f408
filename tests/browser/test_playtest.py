import json
import re

import pytest
from playwright.sync_api import expect

from tests.servers import node_tool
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
    def sit(game, speed="Instant", **options):
        page = visit(f"{project.root.as_uri()}/site/{game}/drafts/1.0.0/play/index.html", **options)
        page.select_option("#speed", label=speed)
        page.evaluate("scrollTo(0, 0)")
        return page

    return sit


def verified(project, page):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(file := project.root / "match.json")
    project.run("verify", file, "--rules", project.root / "rules")
    return json.loads(file.read_text())["replays"][0]


def violations(page):
    page.add_script_tag(path=node_tool("axe-core/axe.min.js"))
    found = page.evaluate("axe.run({preload: false})")["violations"]
    return [(v["id"], v["nodes"][0]["html"][:200]) for v in found]


def test_a_match_played_by_keyboard_passes_verify(project, sit):
    page = sit("wheel-season")
    page.focus("#go")
    while page.inner_text("#go") != "Play again":
        page.keyboard.press("Enter")
        page.wait_for_selector("#go[aria-disabled=false]:focus, #options :focus, #keep:focus")
    expect(page.locator("#keep")).to_be_focused()
    replay = verified(project, page)
    assert replay["winners"]
    expect(page.locator("#prompt")).to_contain_text(f"Player {replay['winners'][0] + 1}")
    assert page.locator("#seats .winner").count() == len(replay["winners"])
    for seat, player in enumerate(replay["turns"][-1]["after"]["players"]):
        expect(page.locator(".coins").nth(seat)).to_contain_text(f"{player['coins']} gem")


@pytest.mark.parametrize("game", ["wheel", "wwb", *EXAMPLES])
def test_a_match_finished_at_random_passes_verify(project, sit, game):
    page = sit(game)
    page.select_option("#count", index=page.locator("#count option").count() - 1)
    page.click("#finish")
    expect(page.locator("#go")).to_have_text(re.compile("Play again|Keep playing"), timeout=60_000)
    assert not re.search(r"undefined|NaN|null|\{\w+\}", page.inner_text("main"))
    assert verified(project, page)["turns"]


def test_choices_are_in_the_rules_words_and_users_text_stays_text(project, sit):
    page = sit("menu")
    page.select_option("#variant", label=HOSTILE)
    page.select_option("#count", "3")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    page.get_by_role("button", name="Draw").click()
    expect(page.locator(".card b")).to_have_text(HOSTILE)
    options = page.locator("#options button")
    expect(options.nth(0)).to_be_disabled()
    expect(options.nth(1)).to_have_text("Lose 15 <b>gems</b>")
    options.nth(2).click()
    expect(options).to_have_text(["2Player 2", "3Player 3"])
    options.nth(1).click()
    expect(page.locator("#log")).to_contain_text(f"Player 1 draws {HOSTILE}")
    replay = verified(project, page)
    assert (replay["variant"], replay["players"]) == ("long", 3)
    assert replay["turns"][0]["inputs"][2] == {"player": 2, "of": [1, 2]}


def test_people_start_their_own_turns_and_a_seat_can_change_hands(sit):
    page = sit("walk")
    page.select_option("#sitter-1", "person")
    page.click("#go")
    expect(page.locator("#prompt")).to_contain_text("Player 2, it is your turn.")
    page.select_option("#sitter-1", "random")
    page.click("#go")
    expect(page.locator("#prompt")).to_have_text("Player 1 wins by reaching the finish.")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_pieces_move_visibly_unless_motion_is_reduced(sit, motion, moves):
    page = sit("walk", speed="Normal", reduced_motion=motion)
    watch = """async () => {
        document.getElementById("go").click();
        await new Promise((resume) => setTimeout(resume));
        return document.querySelector(".piece.seat-0").getAnimations().length > 0;
    }"""
    assert page.evaluate(watch) == moves
    expect(page.locator("#log")).to_contain_text("Player 1 moves 4 spaces, to space 4.")


def test_the_wheel_stops_on_the_wedge_that_was_spun(sit):
    page = sit("wheel-season")
    # With some seeds a card is drawn, and lies where the wheel was.
    page.add_init_script("Math.random = () => 0.25")
    page.reload()
    page.select_option("#speed", label="Instant")
    page.evaluate("scrollTo(0, 0)")
    page.click("#go")
    under_pointer = """() => {
        const stage = document.getElementById("stage");
        stage.style.pointerEvents = "auto";
        const { x, y, width, height } = stage.firstChild.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 4).textContent;
    }"""
    name = page.evaluate(under_pointer).split(":")[0]
    assert re.findall(r"spins (\w+):", page.inner_text("#log"))[-1] == name


def test_games_that_never_end_stop_and_say_so(project, sit):
    page = sit("endless")
    page.click("#finish")
    expect(page.locator("#prompt")).to_contain_text("This game may never end.", timeout=60_000)
    assert verified(project, page)["winners"] is None
    page = sit("runaway")
    page.click("#go")
    expect(page.locator("#prompt")).to_contain_text("the match is cut off")
    expect(page.locator("#save")).to_be_disabled()


def test_the_page_says_what_it_assumes(sit):
    about = sit("wheel").inner_text("#about")
    assert "Assumed, because the rules do not say" in about
    assert "play.rounds: 20" in about


@pytest.mark.parametrize(
    ("game", "scheme", "width"),
    [("wheel-season", "light", 320), ("goose", "dark", 320), ("menu", "dark", 1100)],
)
def test_board_and_button_share_the_screen_and_pass_axe(sit, game, scheme, width):
    page = sit(game, color_scheme=scheme, width=width)
    for part in (".board", "#seats", "#go"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.click("#go")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []
    page.click("#finish")
    expect(page.locator("#go")).to_have_text("Play again")
    assert violations(page) == []


def test_only_a_draft_with_a_turn_has_a_page_and_links(project, visit):
    for start in ("1.0.0/index.html", "index.html"):
        page = visit(f"{project.root.as_uri()}/site/walk/drafts/{start}")
        page.get_by_role("link", name="Play this draft").click()
        expect(page.locator("#go")).to_have_text("Take your turn")
        assert "play/" not in project.read(f"site/unsaid/drafts/{start}")
    assert not (project.root / "site/unsaid/drafts/1.0.0/play").exists()
