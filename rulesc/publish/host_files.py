"""The headers that the site needs, for static hosts and for rulesc's own server."""

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "public, max-age=0, must-revalidate"
EVERYWHERE = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag",
    "X-Content-Type-Options": "nosniff",
}

_MOST_RULES = 100
# Netlify ignores a rule's last slash, so "/*/" and "/:a/:b/:c/" would match the bundles too.
_CHANGING = (
    *("/", "/:a/", "/:a/:b/", "/:a/:b/variants/:c/"),
    *("/:a/drafts/:b/", "/:a/drafts/:b/variants/:c/", "/:a/drafts/:b/bundle.json"),
    "/:a/drafts/:b/play/",
    *("/*.html", "/*.xml", "/_assets/*", "/schemas/*"),
    *("/index.json", "/:a/index.json", "/:a/latest.json"),
)
_TRANSLATED = (
    *("/:a/words/*", "/:a/:b/changes/", "/:a/:b/versions/", "/:a/:b/:c/variants/:d/"),
    *("/:a/drafts/:b/:c/play/", "/:a/drafts/:b/:c/variants/:d/"),
)


def is_released_bundle(path: str) -> bool:
    parts = path.split("/")
    return len(parts) == 3 and parts[1] == "bundles" and path.endswith(".json")


def headers_file(games: list[str], languages: tuple[str, ...] = ()) -> bytes:
    """Return `_headers`, for Cloudflare Pages and Netlify.

    Rules that overlap add up there, and a browser refuses a CORS header that comes twice. So
    one rule gives what all files share, and no other rule for caching matches a bundle.
    """
    changing = list(_CHANGING)
    if languages:
        # A wider rule in _TRANSLATED takes this one's place.
        changing.remove("/:a/drafts/:b/variants/:c/")
        changing += _TRANSLATED
        changing += (f"/:a/{at}/{tag}/" for tag in languages for at in (":b", "drafts/:b"))
        # Past the limit a page has the hosts' default, which is to revalidate too.
        del changing[_MOST_RULES - 2 :]
    named = games if len(games) + len(changing) < _MOST_RULES else [":game"]
    rules = {
        "/*": EVERYWHERE,
        **{f"/{game}/bundles/*": {"Cache-Control": IMMUTABLE} for game in named},
        **{path: {"Cache-Control": REVALIDATE} for path in changing},
    }
    return "\n".join(
        f"{path}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for path, headers in rules.items()
    ).encode()
