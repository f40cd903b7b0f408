"""Slips in the places that a key alone does not name: values, exits, prizes and the grid."""

from typing import Any

from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner
from rulesc.source.scalars import is_payment, lists_prizes
from rulesc.source.value_hints import number_hint, unit_hint

PER_OF_A_COUNTER = "Write {amount: 5, per: stars}, or for a counter {amount: {keys: 1}, per: stars}"


def misfit(path: KeyPath, value: Any, may_be_text: bool) -> Finding | None:
    """Explain a value of the wrong kind, if it stands in such a place."""

    def fault(message: str, hint: str) -> Finding:
        return Finding("wrong-type", path, message, hint)

    own, is_percent = path[3:] if path[:1] == ("variants",) else path, str(value).endswith("%")
    match own:
        case ("values", _):
            hint = "Write it like this: values: {price: 30, tax: 10%}"
            what = "a whole number, or a percentage from 1% to 100%"
            return fault(f"{owner(own)} must be {what}.", hint)
        case ("board", "paths", _, _):
            message = "An exit must be the number of a space, start or finish."
            return fault(message, "Write the exits like this: paths: {5: [6, 25]}")
        case ("board", "grid", _, _):
            hint = "For a gap, write null. On a track, Start is 0."
            return fault("A place in the grid must be the number of a space, or null.", hint)
    if lists_prizes(own[:-1]):
        hint = "A prize cannot be a percentage." if is_percent else number_hint("prizes", value)
        hint = unit_hint(str(value)) or hint
        return fault("A prize must be a whole number, or a counter such as {stars: 1}.", hint)
    if is_payment(own[:-1]) and own[-1] == "per" and isinstance(value, str):
        return fault('"per" needs an "amount" beside it.', PER_OF_A_COUNTER)
    if own[-1:] == ("amount",) and is_percent and not may_be_text:
        message = 'An amount with "per" must be a whole number or a counter, not a percentage.'
        return fault(message, PER_OF_A_COUNTER)
    return None
