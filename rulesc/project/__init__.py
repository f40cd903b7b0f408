"""All that touches the disk or git."""
