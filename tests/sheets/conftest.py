import pytest

from tests.sheets.editing import Sheets


@pytest.fixture
def sheets(shipped):
    return Sheets(shipped)
