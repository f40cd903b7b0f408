"""From a file's bytes to checked rules, with the place of every fault."""
