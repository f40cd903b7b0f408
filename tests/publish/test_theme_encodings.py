"""A project's own templates and styles, as editors save them."""

import pytest

FILES = {"404.html": "<p>Café</p>", "assets/custom.css": "/* Café */"}


@pytest.mark.parametrize("name", FILES)
def test_a_mark_is_obeyed_and_a_code_page_is_not_guessed(studio, name):
    studio.release("1.0.0")
    studio.write(f"templates/{name}", FILES[name].encode("utf-16"))
    studio.run("build")
    assert FILES[name] in studio.read("site/404.html")
    studio.write(f"templates/{name}", FILES[name].encode("cp1252"))
    assert f"templates/{name}:1:1: error[encoding]" in studio.run("build", status=1).stderr
