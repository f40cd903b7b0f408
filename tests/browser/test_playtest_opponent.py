"""The worker in which the playtest page's opponents look ahead."""

RULES = "play: {rounds: 3, turn: [choice: [[], [], [], [gain: 1], [], []]]}"
ASK = """window.ask = (seed) => {
  const match = new Match(data.head.bundle, { players: 2 });
  const question = match.turn().next().value;
  return bestAnswer(match.save(), question, seed);
};
"""
# A busy machine must not fail a test of what is answered.
UNHURRIED = {
    "MS_TO_THINK = ": "MS_TO_THINK = 20_000 + ",
    "MS_TO_ANSWER = ": "MS_TO_ANSWER = 30_000 + ",
}


def page_with(studio, edits):
    text = studio.run("play", studio.draft("1.0.0", RULES), "--format", "html").stdout
    for old, new in {"function bestAnswer(": ASK + "function bestAnswer(", **edits}.items():
        assert old in text
        text = text.replace(old, new)
    return studio.write("site/play.html", text)


def test_it_answers_from_a_file_and_a_server_even_after_a_call_that_was_left(studio, tab):
    site = page_with(studio, UNHURRIED).parent
    for address in (tab.on_disk(site), tab.serve(site)):
        tab.open(f"{address}/play.html")
        assert tab.run("return ask(0)") == {"option": 3}
        left, last = tab.run("return Promise.all([ask(1), ask(2)])")
        assert left["option"] in range(6)
        assert last == {"option": 3}


def test_a_search_that_hangs_is_stopped_and_chance_answers(studio, visit):
    hang = {"postMessage(lookAhead(": "postMessage((() => { for (;;); })("}
    page = visit(page_with(studio, hang).as_uri())
    assert {page.evaluate("ask", seed)["option"] for seed in range(2)} <= set(range(6))
