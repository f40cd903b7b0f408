"""What a page that reads from right to left needs."""

from rulesc.model.language import Language


def left_to_right(language: Language, text: str) -> str:
    """Keep the parts of a version or a date in order, which hyphens would otherwise reverse."""
    return f"\u2066{text}\u2069" if language.direction == "rtl" else text
