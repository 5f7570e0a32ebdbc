"""A run of many games that loses its workers, its scheduler or its user."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from support.soaking import soaked

# The games on held seeds wait, until the test makes a file called go.
GATED = """
import os, pathlib, time
from palehorse.api import Command

class Bot:
    def act(self, view, said):
        if view._t.world.seed in {held}:
            pathlib.Path(f"at-{{view._t.world.seed}}-{{os.getpid()}}").touch()
            while not os.path.exists("go"):
                time.sleep(0.05)
        return Command("wait")

    def answer(self, view, question):
        return None
"""
LOCAL = "LOCAL = dict(host='127.0.0.1', dashboard=False, dashboard_address='127.0.0.1:0')"
SCHEDULER = """
import asyncio
from distributed import Scheduler

async def main():
    async with Scheduler(port=0, **LOCAL) as it:
        print(it.address, flush=True)
        await it.finished()

asyncio.run(main())
"""
WORKER = """
import asyncio, sys
from distributed import Worker

async def main():
    async with Worker(sys.argv[1], nthreads=1, **LOCAL) as it:
        print(it.address, flush=True)
        await it.finished()

asyncio.run(main())
"""
SIMULATE = ("-m", "palehorse", "simulate", "--seed", "1")
WITHOUT_PALEHORSE = "import sys; sys.modules['palehorse'] = None\n"


class Processes:
    def __init__(self, home, stack):
        self.home, self._stack = home, stack

    def start(self, *words, folder=None, stderr=subprocess.DEVNULL, **variables):
        process = subprocess.Popen(
            [sys.executable, *words],
            cwd=folder or self.home,
            env=os.environ | variables,
            text=True,
            stdout=subprocess.PIPE,
            stderr=stderr,
            start_new_session=True,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def scheduler(self, before=""):
        process = self.start("-c", before + LOCAL + SCHEDULER)
        self.address = process.stdout.readline().strip()
        return process

    def worker(self, before="", folder=None):
        process = self.start("-c", before + LOCAL + WORKER, self.address, folder=folder)
        process.address = process.stdout.readline().strip()
        return process

    def simulate(self, *words, held=(), limit=60):
        (self.home / "gated.py").write_text(GATED.format(held=held))
        usual = (*SIMULATE, "--bot", "gated:Bot", "--games", "5", "--turns", "3")
        patience = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": f"{limit}s"}
        return self.start(*usual, *words, stderr=subprocess.PIPE, **patience)

    def playing(self, seed):
        """The process that has come to a held game."""
        for _ in range(1200):
            if marks := list(self.home.glob(f"at-{seed}-*")):
                return int(marks[0].name.split("-")[2])
            time.sleep(0.05)
        raise AssertionError(f"Seed {seed} was never begun.")


@pytest.fixture
def processes(home, interruptible):
    with ExitStack() as stack:
        yield Processes(home, stack)


def outcome(run):
    printed, complaint = run.stdout.read(), run.stderr.read()
    assert "Traceback" not in complaint, complaint
    return run.wait(), printed, complaint


def seeds(printed):
    return [json.loads(line)["seed"] for line in printed.splitlines()]


def unplayed(complaint):
    spans = re.search(r"Seeds not played: (.*)\.", complaint)[1].split(", ")
    ends = ([int(end) for end in span.split("-")] for span in spans)
    return [seed for each in ends for seed in range(each[0], each[-1] + 1)]


@pytest.mark.parametrize(
    ("sign", "word"), [(signal.SIGINT, "Interrupted."), (signal.SIGTERM, "Terminated.")]
)
def test_an_interrupt_reports_even_the_games_that_overtook_a_slow_one(processes, sign, word):
    run = processes.simulate("--jobs", "2", held=(2, 5))
    processes.playing(5)
    os.killpg(run.pid, sign)
    status, printed, complaint = outcome(run)
    assert (status, printed.splitlines()[0]) == (128 + sign, "3 games: 3 stuck.")
    assert f"{word}\npalehorse: Played 3 of 5 games. Seeds not played: 2, 5.\n" in complaint


def test_a_second_order_to_terminate_does_not_cut_off_the_report(processes):
    run = processes.simulate("--jobs", "1", held=(3,))
    processes.playing(3)
    while run.poll() is None:
        run.terminate()
        time.sleep(0.001)
    _, printed, complaint = outcome(run)
    assert printed.startswith("2 games") and unplayed(complaint) == [3, 4, 5]


def test_a_worker_that_is_still_starting_says_nothing_of_an_interrupt(processes, home):
    slow = "import os, sys, time\nif '--multiprocessing-fork' in sys.orig_argv:\n"
    slow += "    open(f'at-0-{os.getpid()}', 'w').close(); time.sleep(600)\n"
    (home / "sitecustomize.py").write_text(slow)
    path = os.pathsep.join([str(home), *sys.path])
    words = (*SIMULATE, "--games", "3", "--jobs", "2")
    run = processes.start(*words, stderr=subprocess.PIPE, PYTHONPATH=path)
    processes.playing(0)
    os.killpg(run.pid, signal.SIGINT)
    status, _, complaint = outcome(run)
    assert (status, unplayed(complaint)) == (130, [1, 2, 3])


@pytest.mark.parametrize("jobs", [soaked("1"), "2"])
def test_the_game_of_a_killed_process_is_played_again(processes, home, jobs):
    run = processes.simulate("--jobs", jobs, "--json", held=(3,))
    os.kill(processes.playing(3), signal.SIGKILL)
    (home / "go").touch()
    status, printed, complaint = outcome(run)
    assert (status, seeds(printed)) == (0, [1, 2, 3, 4, 5]) and "crashed" not in printed
    assert "A worker process died" in complaint


def test_a_scheduler_that_never_comes_is_awaited_only_for_the_stated_time(processes):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        status, printed, complaint = outcome(processes.simulate("--scheduler", address, limit=1))
    assert (status, printed, unplayed(complaint)) == (2, "", [1, 2, 3, 4, 5])
    assert "up to 1 seconds" in complaint and f"Cannot use the scheduler at {address}" in complaint


@pytest.mark.parametrize("address", ["127.0.0.1:port", "smoke://127.0.0.1:1"])
def test_an_address_that_cannot_be_one_is_refused(processes, address):
    status, _, complaint = outcome(processes.simulate("--scheduler", address))
    assert status == 2 and f"Cannot use the scheduler at {address}: " in complaint


def test_a_worker_is_not_taken_for_a_scheduler(processes):
    processes.scheduler()
    address = processes.worker().address
    status, _, complaint = outcome(processes.simulate("--scheduler", address, limit=3))
    assert status == 2 and f"Cannot use the scheduler at {address}: " in complaint


def test_the_wait_for_a_scheduler_can_be_interrupted(processes):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        run = processes.simulate("--scheduler", f"127.0.0.1:{mute.getsockname()[1]}", limit=600)
        with mute.accept()[0]:
            run.send_signal(signal.SIGINT)
            status, _, complaint = outcome(run)
    assert (status, unplayed(complaint)) == (130, [1, 2, 3, 4, 5])


def test_a_cluster_with_no_workers_is_awaited_only_for_the_stated_time(processes):
    processes.scheduler()
    status, _, complaint = outcome(processes.simulate("--scheduler", processes.address, limit=3))
    assert (status, unplayed(complaint)) == (2, [1, 2, 3, 4, 5])
    assert "no workers. Waiting up to 3 seconds" in complaint and "no workers for 3" in complaint


def test_workers_may_come_late_and_be_replaced(processes, home):
    processes.scheduler()
    run = processes.simulate("--scheduler", processes.address, "--json", held=(3,))
    assert any("has no workers" in line for line in run.stderr)
    first = processes.worker()
    processes.playing(3)
    time.sleep(2.5)  # the held game may be its first, and the run looks only once a second
    first.kill()
    assert any("has lost its workers" in line for line in run.stderr)
    (home / "go").touch()
    processes.worker()
    status, printed, _ = outcome(run)
    assert (status, seeds(printed)) == (0, [1, 2, 3, 4, 5]) and "crashed" not in printed


@pytest.mark.parametrize(
    ("victim", "sign", "status", "why"),
    [
        ("scheduler", signal.SIGKILL, 2, "Lost the scheduler at tcp://127.0.0.1"),
        soaked("scheduler", signal.SIGSTOP, 2, "stopped answering"),
        soaked("worker", signal.SIGKILL, 2, "had no workers for 6 seconds"),
        ("run", signal.SIGINT, 130, "Interrupted."),
    ],
)
def test_a_cluster_run_that_is_cut_short_accounts_for_every_seed(
    processes, victim, sign, status, why
):
    parts = {"scheduler": processes.scheduler(), "worker": processes.worker()}
    words = ("--scheduler", processes.address, "--json")
    run = parts["run"] = processes.simulate(*words, held=(3,), limit=6)
    first = run.stdout.readline()
    processes.playing(3)
    parts[victim].send_signal(sign)
    ended, printed, complaint = outcome(run)
    assert ended == status and why in complaint and 3 in unplayed(complaint)
    assert sorted(seeds(first + printed) + unplayed(complaint)) == [1, 2, 3, 4, 5]


def test_a_bot_that_a_worker_cannot_import_stops_the_run_and_is_no_crash(processes, home):
    (home / "elsewhere").mkdir()
    processes.scheduler()
    processes.worker(folder=home / "elsewhere")
    status, printed, complaint = outcome(processes.simulate("--scheduler", processes.address))
    assert (status, printed, unplayed(complaint)) == (2, "", [1, 2, 3, 4, 5])
    assert "A worker cannot load the bot" in complaint and "No module named 'gated'" in complaint


def test_a_worker_without_palehorse_is_named_as_the_cause_and_lives(processes):
    processes.scheduler()
    worker = processes.worker(WITHOUT_PALEHORSE)
    status, printed, complaint = outcome(processes.simulate("--scheduler", processes.address))
    assert (status, printed, unplayed(complaint)) == (2, "", [1, 2, 3, 4, 5])
    assert "must be able to import palehorse" in complaint and worker.poll() is None


def test_the_scheduler_needs_no_palehorse(processes):
    processes.scheduler(WITHOUT_PALEHORSE)
    processes.worker()
    status, printed, _ = outcome(processes.simulate("--scheduler", processes.address))
    assert (status, printed.splitlines()[0]) == (0, "5 games: 5 stuck.")
