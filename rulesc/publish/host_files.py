"""The headers that the site needs, for static hosts and for rulesc's own server."""

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "public, max-age=0, must-revalidate"
EVERYWHERE = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag",
    "X-Content-Type-Options": "nosniff",
}


def is_released_bundle(path: str) -> bool:
    parts = path.split("/")
    return len(parts) == 3 and parts[1] == "bundles" and path.endswith(".json")


def headers_file() -> bytes:
    """Return `_headers`, for Cloudflare Pages and Netlify.

    Rules that overlap add up, so no header is set by two of them. Both hosts revalidate every
    other file by default. The placeholder keeps the file the same for any number of games.
    """
    everywhere = "".join(f"  {name}: {value}\n" for name, value in EVERYWHERE.items())
    return f"/*\n{everywhere}\n/:game/bundles/*\n  Cache-Control: {IMMUTABLE}\n".encode()
