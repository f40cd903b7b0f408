"""The worker in which the playtest page's opponents look ahead."""

import pytest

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


@pytest.fixture
def sit(studio, visit):
    def sit(edits):
        text = studio.run("play", studio.draft("1.0.0", RULES), "--format", "html").stdout
        for old, new in {"function bestAnswer(": ASK + "function bestAnswer(", **edits}.items():
            assert old in text
            text = text.replace(old, new)
        return visit(studio.write("play.html", text).as_uri())

    return sit


def test_a_worker_answers_from_a_file_and_is_kept(sit):
    page = sit(UNHURRIED)
    assert [page.evaluate("ask", seed) for seed in range(3)] == [{"option": 3}] * 3
    assert len(page.workers) == 1


def test_a_call_that_was_left_does_not_answer_the_next(sit):
    left, last = sit(UNHURRIED).evaluate("Promise.all([ask(1), ask(2)])")
    assert left["option"] in range(6)
    assert last == {"option": 3}


def test_a_search_that_hangs_is_stopped_and_chance_answers(sit):
    page = sit({"postMessage(lookAhead(": "postMessage(((_) => { for (;;); })("})
    assert [page.evaluate("ask", seed)["option"] in range(6) for seed in range(2)] == [True] * 2
