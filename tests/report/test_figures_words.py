import pytest

from rulesc.model.figures import ENDLESS, Figure
from rulesc.report.figures_words import shown


@pytest.mark.parametrize(
    ("figure", "metric", "text"),
    [
        (Figure(0.042825, 0.0012), "broke", "4.3% ± 0.1"),
        (Figure(93.5669, 0.096), "turns", "93.6 ± 0.1"),
        (Figure(12345.6, 230), "turns", "12,300 ± 200"),
        (Figure(-0.0001, 0.004), "seat_gap", "0.0% ± 0.4"),
        (Figure(39.2251), "turns", "39.23"),
        (Figure(100), "turns", "100"),
        (Figure(1e-9), "never_ends", "1.0e-07%"),
        (Figure(None, log10=779.00858), "turns", "1.02e779"),
        (ENDLESS, "turns", "infinite"),
    ],
)
def test_no_more_digits_than_the_margin_supports(figure, metric, text):
    assert shown(figure, metric) == text
