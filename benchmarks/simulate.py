"""Whole games an hour for the reference bot, on one core and on two."""

import argparse
import json
import subprocess
import sys
import time


def measure(games: int, jobs: int) -> str:
    command = [sys.executable, "-m", "palehorse", "simulate", "--json", "--seed", "1"]
    started = time.perf_counter()
    lines = subprocess.check_output([*command, "--games", str(games), "--jobs", str(jobs)])
    hours = (time.perf_counter() - started) / 3600
    turns = sum(json.loads(line)["turns"] for line in lines.splitlines())
    return f"{games / hours:,.0f} games an hour, of {turns / games:,.0f} turns on average"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    for jobs in (1, 2):
        print(f"simulate --jobs {jobs}: {measure(games, jobs)}")


if __name__ == "__main__":
    main()
