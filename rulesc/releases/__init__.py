"""What holds between a game's releases: their numbers, old apps, reverts and rollbacks."""
