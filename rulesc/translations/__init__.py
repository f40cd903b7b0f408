"""Gettext files: reading them, finding their faults, and bringing them up to date."""
