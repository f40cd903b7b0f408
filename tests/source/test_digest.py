import pytest
import yaml

from rulesc.source.digest import digest


@pytest.mark.parametrize("part", ["{counters: X}", "{wheels: X}", "{wheels: {w: {wedges: X}}}"])
@pytest.mark.parametrize("within", ["PART", "{variants: {v: {set: PART}}}"])
def test_the_digest_covers_the_order(part, within):
    texts = [within.replace("PART", part).replace("X", x) for x in ("{a: 1, b: 1}", "{b: 1, a: 1}")]
    assert len({digest(yaml.safe_load(text)) for text in texts}) == 2
