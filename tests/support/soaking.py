"""Cases that cost much and differ little from one that `make test` runs."""

import pytest


def soaked(*values):
    return pytest.param(*values, marks=pytest.mark.soak)
