"""The playtest page, as a person uses it."""

import base64
import json
import zlib

from playwright.sync_api import expect

READY = "#go[aria-disabled=false], #options [aria-disabled=false]"
# The page waits a moment before it takes a press, which most tests have no time for.
HURRIED = """{ let now = 0; performance.now = () => (now += 1000); }"""
INSTANT = """try { localStorage["rulesc speed"] ??= "0"; } catch {}"""


def link_of(record):
    """Write the end of a link, as the manual describes it."""
    packed = zlib.compress(record if isinstance(record, bytes) else json.dumps(record).encode())
    return "#match=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def record_of(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.split("#match=")[1] + "==")))


def sit(visit, address, scripts=(HURRIED, INSTANT), **options):
    page = visit("about:blank", **options)
    for script in scripts:
        page.add_init_script(script)
    page.goto(address)
    return Table(page)


class Table:
    def __init__(self, page):
        self.page = page
        self.options = page.locator("#options button")
        self.prompt = page.locator("#prompt")
        self.message = page.locator("#message")
        self.ready()

    def ready(self):
        """Wait until somebody is asked."""
        self.page.wait_for_selector(READY, timeout=60_000)

    def click(self, *selectors):
        for selector in selectors:
            self.page.click(selector)
        self.ready()

    def answer(self, times=1):
        """Press the main button, or else the first open option."""
        for _ in range(times):
            is_main = self.page.locator("#go[aria-disabled=false]").count()
            self.click("#go" if is_main else "#options [aria-disabled=false] >> nth=0")

    def answer_until(self, words):
        for _ in range(300):
            if words in self.prompt.inner_text():
                return
            self.answer()
        raise AssertionError(f"Nobody was asked {words!r}.")

    def new_match(self, players, variant=None):
        self.page.click("#open-menu")
        if variant:
            self.page.select_option("#variant", label=variant)
        self.page.select_option("#count", str(players))
        self.click("#new")

    def seat(self, **sitters):
        """Hand over seats, as in `seat(p2="person")`."""
        self.page.click("#open-menu")
        for player, sitter in sitters.items():
            self.page.select_option(f"#sitter-{int(player[1:]) - 1}", sitter)
        self.click("#menu .close")

    def finish(self):
        self.click("#open-menu", "#finish")

    def view(self):
        """Return all that the table says."""
        parts = ("#standing", "#seats", "#turns", "#prompt", "#options")
        return [self.page.locator(part).text_content() for part in parts]

    def link(self):
        self.page.click("#open-share")
        expect(self.page.locator("#link")).not_to_have_value("")
        link = self.page.input_value("#link")
        self.click("#share .close")
        return link

    def moves(self):
        return record_of(self.link())["moves"]

    def settle(self):
        """Wait until the address holds what the table shows."""
        shown = record_of(self.link())
        for _ in range(100):
            if "#match=" in (address := self.page.evaluate("location.href")):
                held = record_of(address)
                if (held["seed"], held["at"]) == (shown["seed"], shown["at"]):
                    return
            self.page.wait_for_timeout(50)
        raise AssertionError("The address does not follow the match.")

    def open(self, file):
        self.page.click("#open-menu")
        self.page.set_input_files("#file", file)

    def verified(self, project):
        """Save the replay, have `rulesc verify` accept it, and return it."""
        self.page.click("#open-share")
        with self.page.expect_download() as download:
            self.page.click("#save")
        self.click("#share .close")
        download.value.save_as(file := project.root / "match.json")
        project.run("verify", file, "--rules", project.root / "rules")
        return json.loads(file.read_text())["replays"][0]
