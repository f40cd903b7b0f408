import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><path d="M0 0H9L4 3Z"/></svg>'


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("accent", ["#ffffcc", "#001", "#777777", "#ff0000"])
def test_any_accent_keeps_its_contrast(studio, visit, accent, scheme):
    studio.write("rules/rulesc.yaml", f'accent: "{accent}"')
    link = {"name": "A", "effects": [{"lose": 50}]}
    board = {"shape": "ring", "size": 6, "spaces": {2: link}}
    studio.draft("1.0.0", {"board": board, "balance": {"penalty_step": 10}})
    studio.run("build", "--drafts")
    address = (studio.root / "site/test/drafts/1.0.0/index.html").as_uri()
    page = visit(address, width=1200, color_scheme=scheme)
    assert violations(page, runOnly=["color-contrast"]) == []


@pytest.mark.parametrize("path", ["index.html", "404.html", "test/1.0.0/index.html"])
def test_every_page_has_the_logo_the_accent_and_the_custom_styles(studio, visit, path):
    studio.release("1.0.0")
    studio.write("art/logo.svg", LOGO)
    studio.write("rules/rulesc.yaml", 'accent: "#f00"\nlogo: ../art/logo.svg')
    studio.write("templates/assets/custom.css", "/* {# {{ </style> */ h1 { font-size: 11px }")
    studio.run("build")
    page = visit((studio.root / "site" / path).as_uri())
    expect(page.locator(".cover")).to_have_css("background-color", "rgb(255, 0, 0)")
    expect(page.locator("h1")).to_have_css("font-size", "11px")
    assert page.locator(".logo").evaluate("logo => logo.naturalWidth") > 0
