"""Hosts the interface in a terminal."""

import os

# blessed reads this as it is imported. By default, a terminal that answers no queries would
# wait ten seconds for its first frame.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.02")
