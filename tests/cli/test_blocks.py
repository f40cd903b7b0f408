from rulesc.report.blocks import Block, render


def test_bullets_keep_their_nesting():
    block = Block("Changes:", ["Toll", "Now:", "Pay 5.", "Was:"], depths=[0, 1, 2, 1])
    assert render([block], False) == "Changes:\n  Toll\n    Now:\n      Pay 5.\n    Was:"
    assert render([block], True) == "Changes:\n\n- Toll\n  - Now:\n    - Pay 5.\n  - Was:"
