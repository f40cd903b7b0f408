"""Start Chromium, Firefox and WebKit, each with its back/forward cache on, as phones have it.

Every driver is given by its path, so Selenium never runs its manager, which downloads programs
and sends statistics. `tab.py` has what a test does with a browser.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.support import program

PHONE = {"width": 360, "height": 640}


def environment(home):
    """Keep a browser away from the desktop, the settings and the files of whoever runs it."""
    (home / "Downloads").mkdir()
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
    return {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }


@contextmanager
def chromium(home):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in (
        "--headless",
        "--hide-scrollbars",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ):
        options.add_argument(flag)
    service = webdriver.ChromeService(program("chromedriver"), env=environment(home))
    with webdriver.Chrome(options, service) as driver:

        def add_tab():
            driver.switch_to.new_window("tab")
            screen = PHONE | {"deviceScaleFactor": 1, "mobile": False}
            driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

        yield driver, add_tab


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    # Its window is at least 500 pixels wide, but this protocol can make the page narrower.
    options.enable_bidi = True
    for name, value in {
        # The driver listens for `unload` during a click, which bars the page from the cache.
        "docshell.shistory.bfcache.allow_unload_listeners": True,
        # The cache is small and for all tabs, and those that earlier tests closed still fill it.
        "browser.sessionhistory.max_total_viewers": 1000,
        "browser.download.alwaysOpenPanel": False,
        "network.dns.disabled": True,
        "ui.useOverlayScrollbars": 1,
    }.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options, service) as driver:

        def add_tab():
            driver.switch_to.new_window("tab")
            tab = driver.current_window_handle
            driver.browsing_context.set_viewport(context=tab, viewport=PHONE)

        yield driver, add_tab


@contextmanager
def webkit(home):
    path, env = program("WebKitWebDriver"), environment(home)
    # The toolbar of its window would be wider than a phone.
    (home / ".config/gtk-3.0").mkdir()
    (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    with virtual_screen() as display:
        env |= {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:

            def add_tab():
                # A second tab of one window would stay hidden, and draw no frames.
                driver.switch_to.new_window("window")
                frame = driver.execute_script("return outerHeight - innerHeight")
                driver.set_window_size(PHONE["width"], PHONE["height"] + frame)

            yield driver, add_tab


@contextmanager
def virtual_screen():
    # The keyboard follows the pointer, so the middle of the screen must lie inside the window.
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            # Unlike a kill, this lets it remove its socket.
            server.terminate()


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
