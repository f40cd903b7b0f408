"""From bundles to the files of a site, and to plain text."""
