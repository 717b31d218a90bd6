import pytest

from kami.lab.report.wording import Wording


@pytest.mark.parametrize(
    ("number", "decimals", "shown"),
    [
        (48.25, 1, "48.3"),
        (100 * 0.5015, 1, "50.2"),
        (2.5, 0, "3"),
        (-0.25, 1, "−0.3"),
        (-0.04, 1, "0.0"),
    ],
)
def test_a_half_is_rounded_as_a_browser_rounds_it(number, decimals, shown):
    assert Wording("en").number(number, decimals) == shown
