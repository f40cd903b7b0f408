"""From effects and settings to the sentences that state them."""
