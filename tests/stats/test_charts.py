from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from stats.charts import BOTTOM, TOP, line_chart

DAY = datetime(2026, 1, 1, tzinfo=UTC)


def test_one_result_is_no_chart():
    assert line_chart([(DAY, 5)]) is None


def test_gridlines_fall_on_round_numbers():
    chart = line_chart([(DAY, -5), (DAY, 63)])
    assert [line.label for line in chart.gridlines] == ["-20", "0", "20", "40", "60", "80"]


@given(st.lists(st.integers(-500, 100_000), min_size=2))
def test_every_point_is_inside_the_picture(values):
    chart = line_chart([(DAY, value) for value in values])
    assert all(TOP <= float(point.y[:-1]) <= BOTTOM for point in chart.points)
