"""One set of rules, draft or released: found, loaded, checked and made ready to play."""
