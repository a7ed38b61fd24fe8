"""Ways to share a test's cases between `make test` and `make soak`."""

import pytest


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def quick(cases, *kept):
    """All the cases, of which only those that are `kept` run by default."""
    assert set(kept) <= set(cases)
    return [case if case in kept else slow(case) for case in cases]
