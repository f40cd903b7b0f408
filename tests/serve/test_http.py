"""One set of expectations, for rulesc's own server and for nginx with our configuration."""

import gzip
import json
import re
import shutil
import socket

import pytest

import rulesc
from rulesc.publish.host_files import EVERYWHERE, headers_file
from rulesc.serve.store import TYPES
from tests.servers import nginx, request, rulesc_serve
from tests.support import REPO, files_under

BUNDLE = "/wheel/bundles/1.0.0.json"
FOREVER, REVALIDATE = "public, max-age=31536000, immutable", "public, max-age=0, must-revalidate"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    shutil.copytree(REPO / "rules", root / "rules")
    (root / "rules/rulesc.yaml").write_text("base_url: https://example.com/\nlanguages: [de]")
    (root / "templates/assets").mkdir(parents=True)
    for suffix in [*TYPES, ".2.PDF"]:
        (root / f"templates/assets/own{suffix}").write_text("own")
    rulesc.build_site(rules_dir=root / "rules", drafts=True)
    (root / "secret.json").write_text("secret")
    (root / "site/link.json").symlink_to(root / "secret.json")
    (root / "site/.well-known").mkdir()
    (root / "site/.well-known/assetlinks.json").write_text("[]")
    (root / "site/.well-known/.hidden").write_text("secret")
    return root


@pytest.fixture(scope="module", params=[rulesc_serve, nginx])
def port(request, root):
    with request.param(root) as port:
        yield port


def public_files(root):
    hidden = re.compile(r"(^|/)\.|^_headers|^link")
    return {
        f"/{path}": v for path, v in files_under(root / "site").items() if not hidden.search(path)
    }


def on_cloudflare(rule):
    return re.sub(r":\w+", "[^/]+", re.escape(rule).replace(r"\*", ".*"))


def on_netlify(rule):
    """There a last slash means nothing, and a part that is only a star may be left out."""
    return on_cloudflare(rule.rstrip("/")).replace("/.*/", "/?.*/") + "/?"


@pytest.mark.parametrize("pattern", [on_cloudflare, on_netlify])
def test_every_file_is_served_whole_with_the_headers_that_static_hosts_get(port, root, pattern):
    blocks = [block.splitlines() for block in (root / "site/_headers").read_text().split("\n\n")]
    for path, content in public_files(root).items():
        for address in {path, path.removesuffix("index.html")}:
            response = request(port, address)
            assert (response.status, response.body) == (200, content)
            given = [
                tuple(line.strip().split(": "))
                for rule, *lines in blocks
                if re.fullmatch(pattern(rule), address)
                for line in lines
            ]
            cache = ("Cache-Control", FOREVER if "/bundles/" in path else REVALIDATE)
            assert set(given) == {cache, *EVERYWHERE.items()}, address
            assert [given.count(header) for header in EVERYWHERE.items()] == [1, 1, 1]
            for name, value in given:
                assert response.getheader(name) == value


def test_well_known_files_are_served(port):
    assert request(port, "/.well-known/assetlinks.json").body == b"[]"


def test_serve_reads_every_line_of_a_header(root):
    with rulesc_serve(root) as port:
        etag = request(port, BUNDLE).getheader("ETag")
        lines = {"If_None_Match": etag, "if_none_match": '"other"'}
        assert request(port, BUNDLE, **lines).status == 304
        lines = {"Accept_Encoding": "gzip", "accept_encoding": "br"}
        assert request(port, BUNDLE, **lines).getheader("Content-Encoding") == "gzip"


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (BUNDLE, "application/json"),
        ("/wheel/", "text/html; charset=utf-8"),
        ("/_assets/rules.css", "text/css; charset=utf-8"),
        ("/_assets/rules.js", "text/javascript; charset=utf-8"),
        ("/wheel/feed.xml", "application/atom+xml"),
        ("/sitemap.xml", "application/xml"),
        ("/_assets/own.mjs", "text/javascript; charset=utf-8"),
        ("/_assets/own.txt", "text/plain; charset=utf-8"),
        ("/_assets/own.woff", "font/woff"),
        ("/_assets/own.ttf", "font/ttf"),
        ("/_assets/own.2.PDF", "application/pdf"),
    ],
)
def test_types(port, path, kind):
    assert request(port, path).getheader("Content-Type") == kind


def test_both_servers_know_the_same_types(port):
    given = {each: request(port, f"/_assets/own{each}").getheader("Content-Type") for each in TYPES}
    assert given == TYPES


def test_a_strong_etag_gives_304(port):
    etag = request(port, BUNDLE).getheader("ETag")
    assert etag.startswith('"')
    for known in (etag, f'"other", W/{etag}'):
        response = request(port, BUNDLE, If_None_Match=known)
        assert (response.status, response.body, response.getheader("ETag")) == (304, b"", etag)
        assert response.getheader("Cache-Control") == FOREVER
        assert response.getheader("Vary") == "Accept-Encoding"
    assert request(port, BUNDLE, If_None_Match='"other"').status == 200


def test_gzip(port):
    plain, packed = request(port, BUNDLE), request(port, BUNDLE, Accept_Encoding="br, gzip")
    assert gzip.decompress(packed.body) == plain.body
    assert (packed.getheader("Content-Encoding"), packed.getheader("Vary")) == (
        "gzip",
        "Accept-Encoding",
    )
    assert packed.getheader("ETag") != plain.getheader("ETag")
    assert (
        request(port, BUNDLE, Accept_Encoding="gzip", If_None_Match=packed.getheader("ETag")).status
        == 304
    )
    assert request(port, BUNDLE, Accept_Encoding="gzip;q=0").body == plain.body


def test_methods(port):
    head = request(port, BUNDLE, "HEAD")
    assert (head.body, head.getheader("Content-Length")) == (
        b"",
        str(len(request(port, BUNDLE).body)),
    )
    preflight = request(port, BUNDLE, "OPTIONS", Access_Control_Request_Headers="if-none-match")
    assert (preflight.status, preflight.getheader("Access-Control-Allow-Headers")) == (204, "*")
    assert request(port, BUNDLE, "DELETE").status == 405


def test_a_missing_bundle_is_never_immutable(port):
    response = request(port, "/wheel/bundles/9.9.9.json")
    assert (response.status, response.getheader("Cache-Control")) == (404, REVALIDATE)
    assert response.getheader("Access-Control-Allow-Origin") == "*"
    assert b"Page not found" in response.body


def test_a_folder_gains_its_slash(port):
    response = request(port, "/wheel/1.0.0?players=4")
    assert response.status == 301
    assert response.getheader("Location").endswith("1.0.0/?players=4")


@pytest.mark.parametrize(
    "path",
    [
        *("/../secret.json", "/%2e%2e/secret.json", "/wheel/..%2f..%2fsecret.json", "/link.json"),
        *("/.well-known/.hidden", "/.well-known/../.rulesc-files", "/wheel/drafts/.rulesc-files"),
        *("/.rulesc-files", "/_headers", "/wheel/bundles/", "/%00", "/" + "a" * 400),
    ],
)
def test_nothing_else_is_served(port, path):
    response = request(port, path)
    assert response.status in (400, 404)
    assert b"secret" not in response.body


def test_health(port):
    assert json.loads(request(port, "/healthz").body) == {"status": "ok"}


def test_the_headers_file_stays_within_the_hosts_limit():
    for games in (*range(80, 101), 500):
        assert len(headers_file([f"g{n}" for n in range(games)]).split(b"\n\n")) <= 100


def test_a_missing_site_and_a_busy_port_are_explained(shipped):
    assert "rulesc build" in shipped.run("serve", status=2).stderr
    shipped.run("build")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = shipped.run("serve", "--port", busy.getsockname()[1], status=2)
    assert "already in use" in result.stderr
