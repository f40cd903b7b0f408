"""The tests in every browser are worth something only if a tab notices what goes wrong."""

import pytest

PAGE = """<!doctype html><meta charset="utf-8"><input type="file" hidden>
<script>localStorage.visits = Number(localStorage.visits ?? 0) + 1;
throw new Error("early")</script>
<button onclick="console.error('logged'); Promise.reject('rejected')">Fail</button>"""


@pytest.mark.parametrize("place", ["serve", "on_disk"])
def test_each_tab_starts_afresh_reads_a_file_and_reports_errors(tab, tmp_path, place):
    (file := tmp_path / "index.html").write_text(PAGE)
    tab.open(f"{getattr(tab, place)(tmp_path)}/index.html")
    assert tab.run("return localStorage.visits") == "1"
    tab.choose_file("input", file)
    assert tab.wait("document.querySelector('input').files[0]?.text()") == PAGE
    tab.click("button")
    tab.wait("sessionStorage.troubles.includes('rejected')")
    # WebKit does not tell a file: page what its own error was.
    with pytest.raises(AssertionError, match=r"(early|Script error.)\nlogged\nrejected"):
        tab.check()


def test_a_link_and_back_wait_until_the_page_is_shown(tab, tmp_path):
    for n in range(8):
        (tmp_path / f"{n}.html").write_text(
            f"""<!doctype html><meta charset="utf-8"><a href="{n + 1}.html">Next</a>
            <script>onpageshow = () => (document.title = "Shown {n}")</script>"""
        )
    tab.open(f"{tab.serve(tmp_path)}/0.html")
    for n in range(1, 8):
        tab.follow("a")
        assert tab.run("return document.title") == f"Shown {n}"
    assert tab.back()
    assert tab.run("return document.title") == "Shown 6"
