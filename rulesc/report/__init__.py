"""Figures, changes and matches as text, Markdown and HTML for reviewers."""
