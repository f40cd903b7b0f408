"""The rules of play. docs/format.md says the same in words.

`turns.answer` takes the answer to a match's open question, and plays on to the next one. Whoever
calls it supplies all chance and all strategy.

The simulation compiles these same functions, except those of `assemble` and `new_match`. So they
only read and write whole numbers, flags and list entries, and never make an object or call `len`.
"""
