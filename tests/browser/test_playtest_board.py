"""The playtest's board, driven through the calls that the page makes of it."""

from itertools import combinations, product

import pytest

from tests.support import REPO, Studio

NAMES = ["Hafenmeisterei", "風の谷の大きな市場", "سوق التوابل الكبير", "<b>Inn</b>", "The old mill"]
LOT = [{"claim": "here"}, {"upgrade": 1}]
FILES = {
    "party": "examples/party-board.yaml",
    "wheel": "rules/wheel/1.0.0.yaml",
    "chutes": "examples/chutes-and-ladders.yaml",
}
BOARDS = {
    "lots": {
        "shape": "ring",
        "spaces": [{"name": name, "tags": ["lot"], "effects": LOT} for name in NAMES * 4],
        "markers": {id: {"starts": 3, "among": "lot"} for id in ("flag", "crown")},
    },
    "long": {"shape": "track", "spaces": [{"name": "Inn"}] * 1000},
}
PHONES, DESKTOP = [(310, 260), (350, 300)], (700, 650)

# The box of each thing, by its kind. A line of text is as high as its letters, not as its font.
BOXES = """() => {
    const box = (node) => {
        const { left, right, top, bottom, height } = node.getBoundingClientRect();
        const spare = node.matches("text") ? height * 0.22 : 0;
        return { left, right, top: top + spare, bottom: bottom - spare, text: node.textContent };
    };
    const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)].map(box);
    return {
        numbers: all(":is(.spot, .blanks) text:not(.icon)"), names: all(".names text"),
        pieces: all(".piece .aura + path"), tabs: all(".tab"), pins: all(".pin path"),
        picture: all(".board"), window: all(".scroller"),
    };
}"""
SHOW = """([spaces, more]) => view.show(
    { ...view.state, ...more, players: spaces.map((space) => ({ space })) }, [0])"""


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("boards"))
    for name, file in FILES.items():
        text = (REPO / file).read_text().replace("max: 4}", "max: 16}", 1)
        studio.write(f"rules/{name}/1.0.0.yaml", text)
    for name, board in BOARDS.items():
        game = {"players": {"min": 2, "max": 16}, "board": board, "play": {"turn": [{"move": 1}]}}
        studio.draft("1.0.0", game, game=name)
    return studio


@pytest.fixture
def table(studio, visit):
    def table(game, size, players=2):
        file = studio.root / f"{game}.html"
        rules = ("--rules", studio.root / "rules", "--game", game)
        studio.run("play", *rules, "--players", players, "--out", file)
        start = "class BoardView {"
        file.write_text(file.read_text().replace(start, start + "held = (window.view = this);"))
        page = visit(file.as_uri(), width=800)
        resize(page, size)
        return page

    return table


def resize(page, size):
    place = "position: fixed; z-index: 9; inset: 0; margin: 0; width: {}px; height: {}px"
    page.add_style_tag(content=f"html body #felt {{ {place.format(*size)} }}")
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")


def overlaps(boxes):
    things = [box for kind in ("numbers", "names", "pieces", "tabs") for box in boxes[kind]]
    return [
        (one["text"], other["text"])
        for one, other in combinations(things, 2)
        if min(one["right"], other["right"]) - max(one["left"], other["left"]) > 1
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1
    ]


def holds(outer, inner):
    return all(inner[side] >= outer[side] - 1 for side in ("left", "top")) and all(
        inner[side] <= outer[side] + 1 for side in ("right", "bottom")
    )


def middle(box):
    return complex(box["left"] + box["right"], box["top"] + box["bottom"]) / 2


def named(page):
    return page.eval_on_selector_all(
        ".names g", "(all) => Object.fromEntries(all.map((g) => [g.dataset.space, g.textContent]))"
    )


@pytest.mark.parametrize(("game", "count"), [("party", 26), ("wheel", 36), ("lots", 20)])
def test_every_name_shows_on_a_desktop_and_on_an_enlarged_phone(table, game, count):
    page = table(game, DESKTOP)
    assert len(named(page)) == count
    resize(page, PHONES[1])
    assert len(named(page)) >= count / 2
    page.get_by_role("button", name="Enlarge the board").click()
    assert len(named(page)) == count


def test_a_name_is_whole_text_in_any_script_and_a_tap_on_it_is_one_on_its_space(table):
    page = table("lots", DESKTOP)
    assert named(page) == {str(n): name for n, name in enumerate(NAMES * 4, 1)}
    page.evaluate("() => { window.tapped = []; view.onSpace = (space) => tapped.push(space); }")
    for part in (".names [data-space='4'] text", "#space-9"):
        page.click(f"#board {part}")
    assert page.evaluate("tapped") == [4, 9]


@pytest.mark.parametrize("game", ["party", "wheel", "chutes", "lots"])
def test_nothing_hides_a_number_a_name_or_a_piece(table, game):
    page = table(game, DESKTOP, players=16)
    lots = [{"space": n, "owner": n % 16, "level": n} for n in range(1, 21)]
    more = {"spaces": lots} if game == "lots" else {}
    for size in (DESKTOP, *PHONES):
        resize(page, size)
        for crowd, space in product((2, 4, 8, 16), (1, 3, 15)):
            page.evaluate(SHOW, [[space] * crowd + [None] * (16 - crowd), more])
            boxes = page.evaluate(BOXES)
            boxes["pieces"] = [box for box in boxes["pieces"] if box["right"] > box["left"]]
            assert len(boxes["pieces"]) == crowd
            assert overlaps(boxes) == [], (size, crowd, space)
            for kind in ("numbers", "names", "pieces", "tabs", "pins"):
                assert [box for box in boxes[kind] if not holds(boxes["window"][0], box)] == []


@pytest.mark.parametrize("size", [*PHONES, (354, 232)])
@pytest.mark.parametrize("game", ["party", "wheel", "chutes"])
def test_a_piece_stands_nearest_to_its_own_space_even_beside_a_marker(table, game, size):
    page = table(game, size)
    for space in range(2, 29):
        page.evaluate(SHOW, [[space, 1], {"markers": {"star": space}}])
        piece = middle(page.evaluate(BOXES)["pieces"][0])
        discs = page.eval_on_selector_all(
            "#board [id^=space-]", "(all) => all.map((n) => [n.id, n.getBoundingClientRect()])"
        )
        assert min(discs, key=lambda disc: abs(middle(disc[1]) - piece))[0] == f"space-{space}"


def test_a_long_board_scrolls_to_whoever_is_to_move(table):
    page = table("long", PHONES[1])
    for space in (990, 5, 500):
        page.evaluate(SHOW, [[space, 1], {}])
        boxes = page.evaluate(BOXES)
        assert holds(boxes["window"][0], boxes["pieces"][0])
        assert not holds(boxes["window"][0], boxes["picture"][0])


def test_showing_another_state_stops_a_move_and_an_offer_outlasts_a_new_size(table):
    page = table("party", DESKTOP)
    moving = page.evaluate(
        """() => {
        const before = view.state;
        const after = { ...before, players: [{ space: 4 }, { space: 1 }] };
        const count = () => view.picture.getAnimations({ subtree: true }).length;
        view.happen({ type: "move", seat: 0, steps: 3, to: 4 }, after, [0]);
        const during = count();
        view.show(before, [0]);
        view.offer([5, 21]);
        return [during, count()];
    }"""
    )
    assert moving == [1, 0]
    resize(page, PHONES[0])
    rings = page.locator(".ways circle").all()
    for ring, space in zip(rings, (5, 21), strict=True):
        one, other = ring.bounding_box(), page.locator(f"#board #space-{space}").bounding_box()
        assert one["x"] + one["width"] / 2 == pytest.approx(other["x"] + other["width"] / 2, abs=1)
