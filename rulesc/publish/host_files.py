"""The headers that the site needs, for static hosts and for rulesc's own server."""

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "public, max-age=0, must-revalidate"
EVERYWHERE = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag",
    "X-Content-Type-Options": "nosniff",
}

_MOST_RULES = 100
_CHANGING = (
    *("/", "/*/", "/*.html", "/*.xml", "/_assets/*", "/schemas/*"),
    *("/index.json", "/*/index.json", "/*/latest.json", "/*/bundle.json"),
)


def is_released_bundle(path: str) -> bool:
    parts = path.split("/")
    return len(parts) == 3 and parts[1] == "bundles" and path.endswith(".json")


def headers_file(games: list[str]) -> bytes:
    """Return `_headers`, for Cloudflare Pages and Netlify.

    Rules that overlap add up there, so each file of the site matches exactly one.
    """
    named = games if len(games) + len(_CHANGING) <= _MOST_RULES else [":game"]
    rules = {f"/{game}/bundles/*": IMMUTABLE for game in named} | dict.fromkeys(
        _CHANGING, REVALIDATE
    )
    shared = "".join(f"  {name}: {value}\n" for name, value in EVERYWHERE.items())
    return "\n".join(
        f"{at}\n  Cache-Control: {cache}\n{shared}" for at, cache in rules.items()
    ).encode()
