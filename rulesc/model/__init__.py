"""What a game is: the bundle's parts as immutable values, and the arithmetic of amounts."""
