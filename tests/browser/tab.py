"""What a test does in a phone-sized tab, the same in every browser. Places are CSS selectors."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import PHONE
from tests.servers import Quiet, static

# WebKit's driver reports no errors, so the page notes its own, where they outlast a navigation.
WATCH = """if (!window.watched) {
  const watched = (window.watched = { isShown: document.readyState === "complete" });
  const note = (what) => sessionStorage.troubles = `${sessionStorage.troubles ?? ""}${what}\\n`;
  addEventListener("error", (e) => note(e.message ?? `No ${e.target.src ?? e.target.href}`), true);
  addEventListener("unhandledrejection", (e) => note(e.reason));
  // After Back, Firefox looks for a favicon.ico of its own accord.
  addEventListener("securitypolicyviolation", ({ blockedURI }) =>
    blockedURI.endsWith("/favicon.ico") || note(`Blocked ${blockedURI}`));
  addEventListener("pageshow", (e) =>
    Object.assign(watched, { fromCache: e.persisted, isShown: true }));
  addEventListener("pagehide", () => (watched.isShown = false));
  console.error = (...parts) => note(parts.join(" "));
}"""
# Between two pages, Firefox has a blank one for a moment, which counts as complete.
IS_SHOWN = """location.protocol !== "about:" &&
  (window.watched?.isShown ?? document.readyState === "complete")"""
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((each) =>
  each.checkVisibility() && (text === null || each.textContent.trim() === text));"""
# Somewhere to tap, once the element has stopped moving and nothing covers it.
AIM = """const [element, done] = arguments;
const middle = () => {
  const { x, y, width, height } = element.getClientRects()[0] ?? {};
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
};
const isHit = (point) => element.isConnected && point.every(Number.isFinite) &&
  element.contains(document.elementFromPoint(...point));
if (!isHit(middle()))
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
const before = middle();
requestAnimationFrame(() => requestAnimationFrame(() =>
  done(`${before}` === `${middle()}` && isHit(before) && !element.disabled ? before : null)));"""
# WebKit asks where to save in a window that no driver reaches, so take what it would be given.
CATCH_DOWNLOAD = """const blobs = new Map(), create = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
watched.download = null;
HTMLAnchorElement.prototype.click = async function () {
  URL.createObjectURL = create;
  delete HTMLAnchorElement.prototype.click;
  watched.download = [this.download, await blobs.get(this.href).text()];
};"""


def watched(page):
    start = b'<meta charset="utf-8">'
    assert start in page
    return page.replace(start, start + f"<script>{WATCH}</script>".encode(), 1)


class Host(Quiet):
    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if file.suffix != ".html" or not file.exists():
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(watched(file.read_bytes()))


class Tab(ExitStack):
    """A new tab. When it closes, the test fails if a page had an error."""

    def __init__(self, engine, driver, add_tab, home, folder):
        super().__init__()
        self.engine, self.driver, self.folder = engine, driver, folder
        self.downloads, self.troubles = home / "Downloads", ""
        first = driver.current_window_handle
        add_tab()
        self.callback(driver.switch_to.window, first)
        self.callback(driver.close)
        self.callback(self.check)
        self.wait("innerWidth === {width} && innerHeight === {height}".format(**PHONE))

    def serve(self, site):
        """Serve a folder on 127.0.0.1, and return its address. Nothing is stored for it yet."""
        address = self.enter_context(static(site, Host))
        self.forget(f"{address}/robots.txt")
        return address

    def on_disk(self, site):
        """Copy a folder, and return the copy's file: address. Nothing is stored for it yet."""
        copy = shutil.copytree(site, self.folder / "site")
        for page in copy.rglob("*.html"):
            page.write_bytes(watched(page.read_bytes()))
        (self.folder / "blank.html").write_text("<!doctype html>")
        self.forget((self.folder / "blank.html").as_uri())
        return copy.as_uri()

    def forget(self, address):
        # A port may have been an earlier test's, and in Chromium all files share one storage.
        self.driver.get(address)
        self.wait(IS_SHOWN)
        self.run("localStorage.clear()")

    def open(self, address):
        self.note_troubles()
        self.driver.get(address)
        self.arrive()

    def reload(self):
        self.leave(self.driver.refresh)

    def back(self):
        """Go back to another page, and return whether it came from the back/forward cache."""
        self.leave(self.driver.back)
        return self.run("return watched.fromCache")

    def leave(self, action):
        """Do something that opens another page, and wait for that page."""
        self.run("watched.isShown = false")
        action()
        self.arrive()

    def arrive(self):
        self.wait(IS_SHOWN)
        # A page from another server than `serve`'s is watched only from here on.
        self.run(WATCH)

    @property
    def address(self):
        return self.run("return location.href")

    def run(self, script, *arguments):
        """Run a function's body in the page. A promise that it returns is waited for."""
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 60, 0.02, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            self.screenshot(picture := self.folder / "timeout.png")
            raise AssertionError(f"Waited in vain for {what}. See {picture}") from None

    def wait(self, expression, *arguments):
        """Wait until an expression of JavaScript is true, and return its value."""
        return self.until(lambda: self.run(f"return {expression}", *arguments), expression)

    def find(self, selector, text=None):
        """Wait for the first element that is shown, with this whole text if one is given."""
        return self.until(lambda: self.run(FIND, selector, text), (selector, text))

    def text(self, selector):
        return self.run("return arguments[0].innerText", self.find(selector))

    def click(self, selector, text=None, times=1):
        """Click with the pointer. Further clicks land on that spot, whatever is there by then."""

        def aim():
            return self.driver.execute_async_script(AIM, self.find(selector, text))

        actions = ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(*self.until(aim, f"a way to click {selector}"))
        for _ in range(times):
            actions.pointer_action.click()
        actions.perform()

    def follow(self, selector, text=None):
        self.leave(lambda: self.click(selector, text))

    def press(self, *keys):
        """Type text, or press Selenium's `Keys`, wherever the focus is."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def select(self, selector, label):
        Select(self.find(selector)).select_by_visible_text(label)

    def choose_file(self, selector, file):
        self.driver.find_element("css selector", selector).send_keys(str(file))

    def download(self, selector, text=None):
        """Click something that saves a file, and return that file."""
        if self.engine == "webkit":
            self.run(CATCH_DOWNLOAD)
            self.click(selector, text)
            name, content = self.wait("watched.download")
            (self.folder / name).write_bytes(content.encode())
            return self.folder / name

        def finished():
            files = list(self.downloads.iterdir())
            is_partial = any(
                f.suffix in (".part", ".crdownload") or f.name[0] == "." for f in files
            )
            return len(files) == 1 and not is_partial and files[0].stat().st_size and files[0]

        self.click(selector, text)
        file = self.until(finished, "a download")
        return file.replace(self.folder / file.name)

    def scrolls_sideways(self):
        return self.run(
            "const page = document.documentElement; return page.scrollWidth > page.clientWidth"
        )

    def screenshot(self, file):
        Path(file).write_bytes(self.driver.get_screenshot_as_png())

    def note_troubles(self):
        self.troubles += self.run(
            """if (!window.watched) return "";
            const { troubles = "" } = sessionStorage;
            delete sessionStorage.troubles;
            return troubles;"""
        )

    def check(self):
        self.note_troubles()
        troubles, self.troubles = self.troubles, ""
        assert not troubles, troubles
