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
UNNAMED_SPACES = Phrase("Spaces {numbers}", note="The heading of spaces that share a rule.")
RUN = Phrase("{first}\u2013{last}", note="A run of spaces, such as 4 to 9.")
COPIES = Phrase("{name} ({n} copy)", "{name} ({n} copies)")
UNSCALED_HEADING = Phrase("At a glance", note="A heading, over the game's basic numbers.")
WIN_HEADING = Phrase("How to win", note="A heading.")
CHANCE = Phrase("Chance: {percent} ({odds}).", note='{odds} reads "1 in 6".')
NUMBERED_CHANCE = Phrase(
    "Wedge {number}. Chance: {percent} ({odds}).", note="A wedge is a slice of a spinning wheel."
)
TAGS = Phrase("Tag: {tags}.", "Tags: {tags}.", note="The groups to which a space belongs.")
VARIANT_RULES = Phrase("Read the whole rules for {name}", note="A link. {name} is a variant.")

# The number of players.
PLAYERS = Phrase("Players", note="Labels the buttons that choose the number of players.")
AMOUNTS_FOR = Phrase(
    "Amounts are for {n} player, unless a rule says otherwise.",
    "Amounts are for {n} players, unless a rule says otherwise.",
)
WITH_COUNT = Phrase("With {n} player:", "With {n} players:", note="A rule follows.")
WITH_COUNTS = Phrase(
    "With {numbers} or {n} player:", "With {numbers} or {n} players:", note="A rule follows."
)
PLAYER_COUNT = Phrase("{n} player", "{n} players")
PLAYER_RANGE = Phrase("{fewest} to {n} player", "{fewest} to {n} players")
FOR_COUNT = Phrase("{name} {version}, for {n} player.", "{name} {version}, for {n} players.")
FOR_RANGE = Phrase(
    "{name} {version}, for {fewest} to {n} player.",
    "{name} {version}, for {fewest} to {n} players.",
)
MINUTES = Phrase("{n} minute", "{n} minutes", note="How long a session lasts.")

# The pictures.
BOARD = Phrase("The board")
SKIP_BOARD = Phrase("Skip the board", note="A link that jumps past its picture.")
SCROLLING_BOARD = Phrase("The board, which scrolls")
BOARD_OF = Phrase(
    "A {shape} of {n} space", "A {shape} of {n} spaces", note="Describes the board's picture."
)
SPACES = Phrase(
    "space", "spaces", note="Beneath the number of a board's spaces. It must suit any number."
)
WHEEL_OF = Phrase(
    "{name}: a wheel of {n} wedge. Their chances follow.",
    "{name}: a wheel of {n} wedges. Their chances follow.",
)
WEDGE_WIDTH = Phrase("Each wedge is as wide as its chance.", note="Beneath a wheel's picture.")
WEDGE_NUMBERS = Phrase("They are numbered clockwise from the top.", note="The wedges of a wheel.")
LABELLED = Phrase("{label}: {value}", note="A title and its subject, or a wedge and its chance.")


def _symbol(text: str, meaning: str) -> Phrase:
    return Phrase(text, note=f"Names the symbol of a space {meaning}.", context="legend")


_GAIN = _symbol("Gain {many}", "where you gain them")
_LOSE = _symbol("Lose {many}", "where you lose them")
LEGEND = {
    "gain": _GAIN,
    "lose": _LOSE,
    "gain-counter": _GAIN,
    "lose-counter": _LOSE,
    "take": _symbol("Take", "where you take from other players"),
    "pay": _symbol("Pay", "where you pay other players"),
    "shield": _symbol("Shield", "that gives a shield"),
    "forward": _symbol("Move forward", "that moves you"),
    "back": _symbol("Move back", "that moves you"),
    "jump-forward": _symbol("Jump ahead", "that sends you to a later space"),
    "jump-back": _symbol("Jump back", "that sends you to an earlier space"),
    "swap": _symbol("Swap places", "where two pieces change places"),
    "others": _symbol("Affects others", "whose rule applies to other players"),
    "draw": _symbol("Draw a card", "where you draw"),
    "spin": _symbol("Spin a wheel", "where you spin"),
    "choice": _symbol("Choose", "that gives you a choice"),
    "roll": _symbol("Roll", "where you roll a die"),
    "if": _symbol("Depends", "whose rule has a condition"),
    "again": _symbol("Go again", "that gives you another go"),
    "skip": _symbol("Skip a turn", "that costs you a turn"),
    "wait": _symbol("Wait for rescue", "that holds you until another piece arrives"),
    "pass": _symbol("When you pass", "that acts when you move over it"),
    "app": _symbol("Played in the app", "whose rule the app carries out"),
    "claim": _symbol("Own", "that you come to own"),
    "upgrade": _symbol("Level up", "whose level rises"),
    "free": _symbol("Clear", "that loses its owner and its levels"),
    "marker": _symbol("Move a marker", "that sends a marker elsewhere"),
    "contest": _symbol("Contest", "that starts a contest, such as a mini-game"),
    "win": _symbol("Win", "where you win at once"),
    "retire": _symbol("Retire", "where you stop playing, and keep your score"),
    "quiet": _symbol("No effect", "where nothing happens"),
}

# Finding the way.
SITE_TITLE = Phrase("Game rules", note="The title of a site that has none of its own.")
SITE = Phrase("Site", note="Names the site's menu, for screen readers.")
LANGUAGE = Phrase("Language", note="Names the list of languages, for screen readers.")
ALL_GAMES = Phrase("All games")
RULES = Phrase("Rules")
VERSIONS = Phrase("Versions")
PATCH_NOTES = Phrase("Patch notes", note="The list of what changed in each version.")
DRAFTS = Phrase("Drafts", note="Versions that are not released yet.")
SHORT_CONTENTS = Phrase("Contents", note="A short link to the table of contents.")
VERSION = Phrase("Version {version}")
DRAFT_VERSION = Phrase("Draft {version}")
PERMANENT_ADDRESS = Phrase("Permanent address", note="A link to this version's own page.")
DOWNLOAD = Phrase("Download the bundle", note="The bundle is the rules file that the app reads.")
OTHER_VERSIONS = Phrase("Other versions")
WHAT_CHANGED = Phrase("What changed")
NEW_IN_LATEST = Phrase("What is new in version {version}", note="That is the latest version.")
WHAT_WAS_NEW = Phrase("What was new in it", note='"It" is this version.')
VARIANT_LINK = Phrase("Variant: {name}")

# Finding a rule.
FIND = Phrase("Find a space or a card")
FIND_BY = Phrase("A word or a number", note="A hint in the empty search field.")
FOUND = Phrase("Found: {count}", note="How many spaces and cards a search found.")
NOTHING_FOUND = Phrase("Nothing found.")
CLOSE_SEARCH = Phrase("Close", note="A button.", context="search")

# Where a version stands.
DRAFT = Phrase("Draft", note="A version's status: not released yet.")
LATEST = Phrase("Latest", note="A version's status.")
OLDER = Phrase("Older", note="A version's status.")
PRE_RELEASE = Phrase("Pre-release", note="A version's status.")
SCHEDULED = Phrase("Scheduled", note="A version's status: for a set time, or for some players.")
WITHDRAWN = Phrase("Withdrawn", note="A version's status: no new match uses it.")
IS_DRAFT = Phrase("This is a draft.")
DRAFT_MEANS = Phrase("No match uses it, and it may still change.", note='"It" is a draft.')
PLAY_DRAFT = Phrase("Play this draft")
IS_WITHDRAWN = Phrase("This version is withdrawn.")
WITHDRAWN_MEANS = Phrase(
    "Only matches that started on it still use it.", note='"It" is a withdrawn version.'
)
IS_PRE_RELEASE = Phrase("This is a pre-release.")
PRE_RELEASE_MEANS = Phrase("It is only for testing.", note='"It" is a pre-release.')
IS_SCHEDULED = Phrase("This is a scheduled version.", note="An event, a season or a trial.")
SCHEDULED_MEANS = Phrase("Only some matches use it.", note='"It" is a scheduled version.')
STARTS_AT = Phrase("Start: {time}.", note="The date and time from which a version is used.")
ENDS_AT = Phrase("End: {time}.", note="The date and time until which a version is used.")
IS_ON = Phrase("Version {version} is on now.", note="It is an event or a season.")
ON_MEANS = Phrase("New matches use it if your app is up to date.", note='"It" is a version.')
READ_ITS_RULES = Phrase("Read its rules", note="Those of a version.")
AT_SET_TIMES = Phrase("At set times, new matches use another version.")
IS_OLDER = Phrase("This is an older version.")
OLDER_MEANS = Phrase("Matches that started on it still use it.", note='"It" is an older version.')
READ_LATEST = Phrase("Read the latest rules")
OTHER_THAN_READ = Phrase("These are not the rules that you were reading.")
BACK_TO_VERSION = Phrase("Back to version {version}", note="A link to the rules read before.")
STAY_ON_VERSION = Phrase("Stay on {version}", note="A button. {version} is such as 1.1.0.")
IS_VARIANT = Phrase("These are the whole rules with this variant.")
READ_STANDARD = Phrase("Read the standard rules", note="Those without any variant.")
RELEASED_ON = Phrase("Released on {date}.")
NOT_RELEASED = Phrase("Not released.")

# The patch notes, and the list of versions.
EACH_VERSION = Phrase("{name}. What changed in each version.", note="{name} is the game's.")
FOLLOW_FEED = Phrase("Follow the feed", note="A link to an Atom feed.")
NOTHING_RELEASED = Phrase("Nothing has been released yet.")
WITHDRAWN_ON = Phrase("Withdrawn on {date}.")
WITHDRAWN_TITLE = Phrase("{name} {version} (withdrawn)")
SINCE = Phrase("Since {version}:", note="A list of changes follows.")
PLAYS_THE_SAME = Phrase("It plays the same as {version}.", note='"It" is a version.')
NO_EARLIER = Phrase("There are no earlier rules to compare these with.")
KEEPS_VERSION = Phrase(
    "{name}. A match keeps the version that it started with.", note="{name} is the game's."
)
RELEASED = Phrase("Released", note="Heads a column of dates.")
STATUS = Phrase("Status", note="Heads a column.")

# The front page, and pages with no rules.
CHOOSE_GAME = Phrase("Choose a game. Its page is made from the same rules that its app plays by.")
NO_CURRENT = Phrase("No current rules", note="Of a game with no version to play.")
HAS_NO_CURRENT = Phrase("This game has no current rules.")
FIND_YOURS = Phrase("If your match is still running, find its rules among the versions.")
NOT_FOUND = Phrase("Page not found")
NO_RULES_HERE = Phrase(
    "There are no rules at this address. Check the game's name and the version number."
)
SEE_ALL_GAMES = Phrase("See all games")
