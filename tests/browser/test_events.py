"""The latest page points to the event that is on, by the reader's clock."""

from datetime import datetime

import pytest


@pytest.fixture
def address(studio):
    studio.write("rules/rulesc.yaml", "languages: [de]\n")
    studio.release("1.0.0")
    for version, *options in [
        ("1.1.0", "--starts", "2127-01-01T00:00Z", "--ends", "2127-02-01T00:00Z"),
        ("1.2.0", "--starts", "2127-01-08T17:00Z", "--ends", "2127-01-11T00:00Z"),
        ("1.3.0", "--share", "10%"),
        ("1.4.0", "--share", "100%"),
    ]:
        studio.draft(version, extends="1.0.0")
        studio.run("release", version, *options)
    studio.run("withdraw", "1.4.0")
    studio.run("build")
    return (studio.root / "site" / "test").as_uri()


def test_the_notice_comes_and_goes_while_the_page_is_open(visit, address):
    page = visit(f"{address}/index.html", timezone_id="Asia/Tokyo")
    page.clock.install()
    page.reload()
    for time, versions in [
        ("2126-12-31T23:59:59Z", []),
        ("2127-01-01T00:00:00Z", ["1.1.0"]),
        ("2127-01-08T17:00:00Z", ["1.2.0"]),
        ("2127-01-11T00:00:00Z", ["1.1.0"]),
        ("2127-02-01T00:00:00Z", []),
    ]:
        page.clock.set_fixed_time(datetime.fromisoformat(time))
        page.clock.run_for(1000)
        shown = page.locator(".notice:visible strong").all_inner_texts()
        assert shown == [f"Version {version} is on now." for version in versions]


def test_a_translated_notice_leads_to_the_translated_event(visit, address):
    page = visit(f"{address}/de/index.html")
    page.clock.set_fixed_time(datetime.fromisoformat("2127-01-09T00:00Z"))
    page.reload()
    assert page.inner_text(".notice:visible strong") == "Zurzeit läuft Version 1.2.0."
    page.click(".notice:visible a")
    page.wait_for_url(f"{address}/1.2.0/de/index.html")
    assert "Beginn: 2127-01-08 17:00 UTC. Ende: 2127-01-11 00:00 UTC." in page.inner_text(".notice")


def test_without_javascript_the_times_are_given_and_nothing_is_said_to_be_on(visit, address):
    page = visit(f"{address}/index.html", java_script_enabled=False)
    page.click("summary")
    [text] = page.locator(".notice:visible").all_inner_texts()
    assert " ".join(text.split()) == (
        "At set times, new matches use another version. "
        "Version 1.2.0 Start: 2127-01-08 17:00 UTC. End: 2127-01-11 00:00 UTC. "
        "Version 1.1.0 Start: 2127-01-01 00:00 UTC. End: 2127-02-01 00:00 UTC."
    )
