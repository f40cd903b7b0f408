"""A match on the playtest page is never lost, and can be shared."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser import table as tables
from tests.browser.table import HURRIED, INSTANT, link_of, record_of
from tests.servers import rulesc_serve, static
from tests.support import REPO, Studio

HOSTILE = "<img src=x onerror=alert(1)>"
PICKS = {"turn": [{"move_by": "die"}, {"choice": [[{"gain": 1}], [{"gain": 2}]]}], "rounds": 6}
PICKING = {"dice": {"die": {"faces": [1, 2, 3]}}, "play": PICKS}
FIXTURES = REPO / "tests/fixtures"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("keeping"))
    studio.write("rules/party/1.0.0.yaml", (REPO / "examples/party-board.yaml").read_text())
    studio.draft("1.0.0", PICKING, game="picking")
    studio.run("build", "--drafts", "--rules", studio.root / "rules")
    with static(studio.root / "site") as studio.home:
        yield studio


def address_of(project, game):
    return f"{project.home}/{game}/drafts/1.0.0/play/index.html"


@pytest.fixture
def sit(project, visit):
    return lambda game, **options: tables.sit(visit, address_of(project, game), **options)


def printed(project, game, *options):
    rules = ("--rules", project.root / "rules", "--game", game)
    return json.loads(project.run("play", *rules, "--format", "json", *options).stdout)


def test_a_match_survives_a_reload_back_and_a_closed_tab(project, sit):
    table = sit("party")
    page = table.page
    table.answer_until("choose your way")
    table.settle()
    view = table.view()
    page.reload()
    table.ready()
    assert table.view() == view
    page.click("#open-rules")
    page.get_by_role("link", name="Read the players' page").click()
    page.wait_for_url("**/1.0.0/index.html*")
    page.go_back()
    table.ready()
    assert table.view() == view
    other = page.context.new_page()
    other.goto(address_of(project, "party"))
    assert tables.Table(other).view() == view


def test_a_match_survives_a_reload_where_storage_is_refused(sit):
    refuse = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("No"); }})'
    table = sit("picking", scripts=[HURRIED, refuse])
    table.answer()
    table.settle()
    view = table.view()
    table.page.reload()
    table.ready()
    assert table.view() == view


def test_a_new_match_keeps_the_last_and_the_count_alone_starts_none(sit):
    table = sit("picking")
    table.answer(3)
    view = table.view()
    table.page.click("#open-menu")
    table.page.locator("#count").press("ArrowDown")
    assert table.view() == view
    table.click("#new")
    expect(table.page.locator("#seats li")).to_have_count(3)
    table.page.click("#open-menu")
    table.page.click("#kept button")
    expect(table.page.locator("#seats li")).to_have_count(2)
    table.ready()
    assert table.view() == view


def test_a_tab_that_was_left_open_does_not_overwrite_what_another_played(sit):
    table = sit("picking")
    table.answer(2)
    table.settle()
    page = table.page.context.new_page()
    page.add_init_script(HURRIED)
    page.goto(table.page.evaluate("location.href"))
    other = tables.Table(page)
    other.answer(6)
    other.settle()
    moves = other.moves()
    page.close()
    table.answer()
    table.click("#open-menu", "#kept button")
    expect(table.page.locator("#standing")).to_have_text("Round 5 of 6")
    assert table.moves() == moves


def test_a_link_at_an_odd_moment_is_taken_back_two_turns_and_played_on(project, sit, visit):
    table = sit("party")
    table.new_match(3)
    table.answer(9)
    table.answer_until("Who takes place 2")
    other = tables.sit(visit, table.link())
    assert other.view() == table.view()
    sent = other.moves()
    other.click("#back", "#back")
    expect(other.page.locator("#go")).to_have_text("Play on from here")
    assert other.moves() == sent
    other.answer_until("was the last")
    starts = [at for at, move in enumerate(sent) if isinstance(move, int)]
    assert other.moves()[: starts[-2]] == sent[: starts[-2]]
    assert other.verified(project)["winners"]


def test_stepping_goes_through_every_turn_and_a_link_opens_at_any(sit, visit):
    table = sit("picking")
    page, seats = table.page, []
    table.finish()
    ending = table.view()
    for _ in range(12):
        seats.append(page.inner_text("#seats"))
        page.keyboard.press("ArrowLeft")
    expect(table.prompt).to_have_text("Looking back: turn 0 of 12.")
    expect(page.locator("#back")).to_be_disabled()
    for number in range(1, 13):
        table.click("#forward")
        assert page.inner_text("#seats") == seats.pop()
        if number == 5:
            assert tables.sit(visit, table.link()).view() == table.view()
    assert table.view() == ending
    table.click("#back")
    page.locator("#timeline").fill("3")
    expect(table.prompt).to_have_text("Looking back: turn 3 of 12.")


def test_playing_on_from_an_earlier_turn_keeps_the_luck_and_the_first_course(sit):
    def rolls(moves):
        return [move for move in moves if not isinstance(move, int) and "roll" in move]

    table = sit("picking")
    table.finish()
    first = table.moves()
    table.click("#back")
    table.page.locator("#timeline").fill("0")
    table.answer(2)
    table.options.nth(1 - first[2]["option"]).click()
    table.ready()
    table.finish()
    second = table.moves()
    assert (second != first, rolls(second)) == (True, rolls(first))
    table.page.click("#open-menu")
    table.page.click("#kept button")
    expect(table.page.locator("#turns .seat-0").first).to_contain_text(
        f"chooses: Take {first[2]['option'] + 1}"
    )
    assert table.moves() == first


def test_undo_takes_back_each_answer_of_a_person_and_loses_nothing(sit):
    table = sit("picking")
    views = []
    expect(table.page.locator("#undo")).to_be_disabled()
    for _ in range(5):
        views.append(table.view())
        table.answer()
    moves = table.moves()
    while views:
        table.click("#undo")
        assert table.view() == views.pop()
    expect(table.page.locator("#undo")).to_be_disabled()
    assert table.moves() == moves
    table.answer()
    view = table.view()
    table.finish()
    table.click("#undo")
    assert table.view() == view


def hammer(page, press):
    """Press for two seconds of the page's own time."""
    for _ in range(14):
        press()
        page.clock.run_for(150)


@pytest.mark.parametrize("tool", ["finger", "key", "held key"])
def test_hammering_answers_one_question_and_never_the_next(project, visit, tool):
    page = visit("about:blank")
    page.add_init_script(INSTANT)
    page.clock.install(time=0)
    page.goto(address_of(project, "picking"))
    table = tables.Table(page)
    table.seat(p2="person")
    page.clock.pause_at(3600)

    def tap(selector):
        box = page.locator(selector).first.bounding_box()
        return lambda: page.mouse.click(box["x"] + 30, box["y"] + box["height"] / 2)

    def rested():
        page.keyboard.up("Enter")
        page.clock.run_for(1000)
        return table.moves()

    def hold():
        page.keyboard.down("Enter")
        page.clock.run_for(600)

    key = hold if tool == "held key" else lambda: page.keyboard.press("Enter")
    hammer(page, tap("#go") if tool == "finger" else key)
    assert len(rested()) == 2
    table.options.first.focus()
    hammer(page, tap("#options button") if tool == "finger" else key)
    assert (page.inner_text("#go") == "Wait, then tap once") == (tool == "key")
    assert len(rested()) == 3
    expect(table.prompt).to_contain_text("Player 2, it is your turn.")

    page.clock.resume()
    table.finish()
    view = table.view()
    for _ in range(3):
        (tap("#go") if tool == "finger" else key)()
        page.clock.run_for(1000)
    assert table.view() == view


def test_a_saved_draft_plays_the_match_again_as_far_as_it_fits(studio, browser):
    draft = "rules/test/1.0.0.yaml"
    text = "{gain: 1}], [{gain: 2}"
    turn = f"[move: 1, if: {{from_round: 1, then: [choice: [[{text}]]]}}]"
    studio.write(
        draft,
        "format: 1\nversion: 1.0.0\nname: Test\nplayers: {min: 1, max: 1}\ncoins: {starting: 0}\n"
        f"board: {{shape: ring, size: 9}}\nplay: {{rounds: 9, turn: {turn}}}\n",
    )
    with rulesc_serve(studio.root, "--watch") as port, browser.new_page() as page:
        page.add_init_script(HURRIED + INSTANT)
        page.goto(f"http://127.0.0.1:{port}/test/drafts/1.0.0/play/")
        table = tables.Table(page)
        table.answer(6)
        table.settle()
        coins = page.locator(".coins")
        expect(coins).to_have_text("3 coins")
        studio.edit(draft, "gain: 1", "gain: 5")
        expect(coins).to_have_text("15 coins", timeout=30_000)
        expect(table.message).to_contain_text("All its answers still fit.")
        more = "if: {from_round: 3, then: [skip_turns: 1]}, if: {from_round: 2, then: [choice: [[], [gain: 9]]]}, "  # noqa: E501
        studio.edit(draft, "move: 1, ", f"move: 1, {more}")
        expect(table.message).to_contain_text("stop fitting in turn 2 (Player 1)", timeout=30_000)
        expect(coins).to_have_text("5 coins")
        studio.edit(draft, more, "")
        expect(coins).to_have_text("15 coins", timeout=30_000)
        studio.edit(draft, "min: 1, max: 1", "min: 2, max: 2")
        expect(table.message).to_contain_text("is for 1 player", timeout=30_000)
        expect(table.message).to_contain_text("among the earlier matches")
        studio.edit(draft, "min: 2, max: 2", "min: 1, max: 1")
        expect(coins).to_have_text(["15 coins"], timeout=30_000)


def refusals(good):
    whole = link_of(good)
    start = {"seat": 0, "round": 1, "pot": 0, "players": [{"space": HOSTILE}] * 2}
    yield whole[:-9], "damaged, or was cut short"
    yield whole[:30] + whole[30:34][::-1] + whole[34:] + "A", "damaged"
    yield link_of(b"[]"), "damaged"
    yield link_of(good | {"moves": [0, None]}), "damaged"
    yield link_of(good | {"seats": [HOSTILE, "good"]}), "damaged"
    yield link_of(b" " * 21_000_000), "too large"
    yield link_of(good | {"moves": [0] * 100_001}), "too large"
    yield link_of(good | {"format": 2}), "a later version of rulesc"
    yield link_of(good | {"game": HOSTILE}), f"another game: {HOSTILE}"
    yield link_of(good | {"version": HOSTILE}), f"other rules: version {HOSTILE}"
    yield link_of(good | {"rules": "0"}), "another edit of 1.0.0"
    yield link_of(good | {"players": 9, "seats": None}), "is for 9 players"
    yield link_of(good | {"variant": "none"}), "these rules lack: none"
    yield link_of(good | {"start": start}), "starts from a position"
    yield link_of(good | {"moves": [0, {"roll": "die", "faces": [7]}], "at": 2}), "does not follow"


def test_a_bad_link_says_what_is_wrong_and_the_match_is_kept(project, sit):
    table = sit("picking")
    page, address = table.page, address_of(project, "picking")
    table.answer(3)
    table.settle()
    view, good = table.view(), record_of(table.link())
    for n, (link, why) in enumerate(refusals(good)):
        # A link is followed from elsewhere, or put into the address of the open page.
        if n % 2:
            page.goto("about:blank")
        page.goto(address + link)
        expect(table.message).to_contain_text(why)
        expect(table.message).to_contain_text("The match on the table is kept.")
        table.click("#dismiss")
        assert table.view() == view
        table.settle()


def test_a_link_of_another_edit_opens_on_request_and_a_mailed_one_can_be_pasted(sit):
    table = sit("picking")
    table.answer(3)
    view, good = table.view(), record_of(table.link())
    link = "file:///elsewhere/play.html" + link_of(good | {"rules": "0"})
    for text in (f"See <{link[:60]} {link[60:]}>.", f"Look at {link} please"):
        other = sit("picking")
        other.page.click("#open-menu")
        other.page.fill("#pasted", text)
        other.page.keyboard.press("Enter")
        other.click("#anyway")
        expect(other.message).to_contain_text("All its answers still fit.")
        assert other.view() == view


def test_a_replay_or_a_log_opens_however_it_was_saved(project, sit, tmp_path):
    file = printed(project, "picking", "--players", 3)
    turns = file["replays"][0]["turns"]
    log = {key: file[key] for key in ("format", "game", "version", "sha256", "replays")}
    saved = {
        "pretty.json": json.dumps(file, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        "wide.json": json.dumps(file).encode("utf-16"),
        "log.jsonl.gz": gzip.compress(json.dumps(log).encode() + b"\n"),
    }
    for name, content in saved.items():
        table = sit("picking")
        (tmp_path / name).write_bytes(content)
        table.open(tmp_path / name)
        expect(table.prompt).to_contain_text("was the last")
        assert table.verified(project)["turns"] == turns


def test_one_of_many_matches_is_picked_and_played_on_with_its_own_luck(project, sit, tmp_path):
    files = [printed(project, "picking", "--seed", seed) for seed in (1, 2)]
    (log := tmp_path / "log.jsonl").write_text("\n".join([*map(json.dumps, files), "{"]))
    table = sit("picking")
    table.open(log)
    expect(table.page.locator("#picked option")).to_have_count(3)
    table.page.select_option("#picked", index=1)
    table.page.click("#picking button")
    expect(table.prompt).to_contain_text("was the last")
    table.click("#back", "#back")
    table.answer(2)
    last = files[1]["replays"][0]["turns"][-2]
    assert table.moves()[-2:] == [last["seat"], last["inputs"][0]]
    table.page.click("#open-menu")
    table.page.select_option("#picked", index=2)
    table.page.click("#picking button")
    expect(table.message).to_contain_text("log.jsonl:3 is damaged")


def test_every_replay_that_covers_the_party_board_can_begin(project, sit, tmp_path):
    rules = ("--rules", project.root / "rules", "--game", "party")
    project.run("replays", *rules, "--out", file := tmp_path / "replays.json")
    replays = json.loads(file.read_text())["replays"]
    table = sit("party")
    table.open(file)
    expect(table.page.locator("#picked option")).to_have_count(len(replays))
    open_all = """async () => {
        const said = [], $ = (id) => document.getElementById(id);
        for (const option of $("picked").options) {
            option.selected = true;
            $("picking").requestSubmit();
            await new Promise((resume) => setTimeout(resume));
            said.push($("message").textContent);
        }
        return said;
    }"""
    assert set(table.page.evaluate(open_all)) == {""}
    index = next(n for n, replay in enumerate(replays) if replay["start"])
    table.page.click("#open-menu")
    table.page.select_option("#picked", index=index)
    table.click("#picking button")
    assert table.verified(project)["start"] == replays[index]["start"]


def test_a_bad_file_says_what_is_wrong_and_the_match_is_kept(project, sit, tmp_path):
    file = printed(project, "picking")
    cheat = json.loads(json.dumps(file))
    cheat["replays"][0]["turns"][2]["after"]["players"][0]["coins"] += 1
    table = sit("picking")
    table.answer(3)
    view = table.view()
    for content, why in [
        (json.dumps(file)[:-20], f"{HOSTILE} is damaged, or holds no replay."),
        ("", "damaged"),
        (json.dumps(file["bundle"]), "holds no replay"),
        (json.dumps(file | {"replays": [{"turns": [{}]}]}), "damaged"),
        (" " * 20_000_001, "too large"),
        (json.dumps(printed(project, "party")), "another game: party"),
        (json.dumps(file | {"sha256": "0"}), "another edit of 1.0.0"),
        (json.dumps(cheat), "does not follow these rules. Turn 3: coins of seat 1"),
    ]:
        (tmp_path / HOSTILE).write_text(content)
        table.open(tmp_path / HOSTILE)
        expect(table.message).to_contain_text(why)
        table.click("#dismiss")
        assert table.view() == view


@pytest.mark.parametrize("stored", json.loads((FIXTURES / "format-1-links/links.json").read_text()))
def test_a_stored_link_opens_where_it_was_made(studio, visit, stored):
    rules = ("--rules", FIXTURES / "format-1-party/rules", "--game", stored["game"])
    studio.run("play", stored["version"], *rules, "--out", "play.html")
    table = tables.sit(visit, f"{studio.root.as_uri()}/play.html{stored['link']}")
    expect(table.page.locator("#notice")).to_be_hidden()
    assert record_of(table.link()) == record_of(stored["link"])
    assert table.page.locator(".coins").all_inner_texts() == stored["coins"]


def test_the_page_opens_with_the_match_that_the_command_names(studio, visit):
    studio.draft("1.0.0", PICKING)
    records = []
    for skill in ([], ["--skill", "random"], []):
        studio.run("play", "--players", 3, "--seed", 7, *skill, "--out", "play.html")
        table = tables.sit(visit, f"{studio.root.as_uri()}/play.html")
        table.answer(3)
        records.append(record_of(table.link()))
    assert [each["seats"] for each in records[:2]] == [
        ["person", "good", "good"],
        ["person", "random", "random"],
    ]
    assert records[0] == records[2]
