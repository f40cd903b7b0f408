"""Matches with every answer written down."""
