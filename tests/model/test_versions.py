import pytest
import semver
from hypothesis import given
from hypothesis import strategies as st

from rulesc.model.versions import bump_between, is_version, order
from rulesc.project import resources

LABELS = st.lists(st.sampled_from(["2", "10", "rc", "alpha", "A", "1a"]), max_size=3).map(".".join)
VERSIONS = st.builds(
    lambda a, b, label: f"1.{a}.{b}-{label}".rstrip("-"), *[st.integers(8, 11)] * 2, LABELS
)


@given(st.lists(VERSIONS))
def test_order_is_semver_order(versions):
    assert sorted(versions, key=order) == sorted(versions, key=semver.Version.parse)


@pytest.mark.parametrize(
    "text", ["1.0.0", "1.0.0-rc.1", "1.0", "1.0.0\n", "1.0.0+7", "01.0.0", "1.0.0-01", "1.0.\u0663"]
)
def test_the_schema_and_the_code_agree_on_versions(text):
    partial = {"format": 1, "version": text, "extends": "0.1.0"}
    assert is_version(text) == resources.schema("rules").accepts(partial)


def test_bump_between():
    steps = [bump_between("1.2.3", new) for new in ("2.0.0", "1.3.0", "1.2.4", "1.2.3")]
    assert steps == ["major", "minor", "patch", "none"]
