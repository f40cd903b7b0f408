from playwright.sync_api import expect

from tests.servers import rulesc_serve


def test_a_newcomer_sees_a_first_fault_a_first_edit_and_the_release(studio, browser):
    draft = "rules/project/1.0.0.yaml"
    studio.run("init", "--draft")
    studio.edit(draft, "gain: 10", "gain: lots")
    with rulesc_serve(studio.root, "--watch") as port:
        home = f"http://127.0.0.1:{port}/"
        page = browser.new_page()  # Not visit, which would take the first 404 for a trouble.
        page.goto(home)
        expect(page.get_by_role("alert")).to_contain_text("gain: lots", timeout=30_000)
        studio.edit(draft, "lots", "25")
        page.get_by_role("link", name="Draft 1.0.0").click()
        expect(page.locator("#space-3")).to_contain_text("25 coins")
        page.goto(f"{home}project/drafts/1.0.0/?players=3#space-4")
        studio.run("release", "1.0.0")
        expect(page).to_have_url(f"{home}project/1.0.0/?players=3#space-4", timeout=30_000)
        page.close()
