"""The endpoint: a built site over HTTP, with the headers that a static host should give."""
