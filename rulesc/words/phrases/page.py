"""On the pages of the site."""

from rulesc.model.language import Phrase

SAME_FILE = Phrase(
    "This page is rendered from the same rules file the app downloads. A match keeps the "
    "rules it started with."
)
FACT_VERSION = Phrase("Rules version {version}.")
FACT_COINS = Phrase("Starting {many}: {n}.")
FACT_BONUS = Phrase("Start bonus: {n}.")
FACT_SESSION = Phrase("Session minutes: {n}.")
FACT_VARIANT = Phrase("Variant: {name}.")
CONTENTS = Phrase("Table of Contents")
HEADINGS = {
    "balance": Phrase("Shipped balance", note="A heading."),
    "turn": Phrase("How to play", note="A heading."),
    "track": Phrase("The track", note="A heading."),
    "spaces": Phrase("Tiles and events", note="A heading."),
    "wheels": Phrase("Wheels", note="A heading."),
    "variants": Phrase("Variants", note="A heading."),
}
RING_SEQUENCE = Phrase("{numbers}, and round to 1 again.", note="The spaces, in order.")
TRACK_SEQUENCE = Phrase("Start, {numbers}, Finish.")
TRACK_SEQUENCE_TO_LAST = Phrase("Start, {numbers} (Finish).")
SPACE = Phrase("{number}. {name}", note="The heading of a space.")
UNNAMED_SPACE = Phrase("Space {number}")
COPIES = Phrase("{name} ({n} copy)", "{name} ({n} copies)")
