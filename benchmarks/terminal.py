"""Key to frame, launch and memory through a pseudo-terminal, beside NetHack if it is there."""

import fcntl
import os
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

KEYS = 300
OURS = [sys.executable, "-m", "palehorse", "--name", "Bench", "--race", "human", "--seed", "3"]
NETHACK = shutil.which("nethack-console", path=f"{os.defpath}:/usr/games")


def read_until(master: int, wanted: bytes, patience: float = 20) -> None:
    seen = b""
    while wanted not in seen and select.select([master], [], [], patience)[0]:
        seen += os.read(master, 65536)


def drain(master: int, quiet: float) -> tuple[float, bytes]:
    """When the last byte came, and all that did."""
    last, seen = 0.0, b""
    while select.select([master], [], [], quiet if seen else 0.2)[0]:
        seen += os.read(master, 65536)
        last = time.perf_counter()
    return last, seen


@contextmanager
def launched(command: list[str], ready: bytes, home: str) -> Iterator[tuple[int, int, float]]:
    """The terminal, the process's id and the seconds that the map took to appear."""
    master, slave = os.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    options = "time,!legacy,!news,role:wiz,race:hum,gender:male,align:neutral"
    environment = {"TERM": "xterm", "LANG": "C.UTF-8", "HOME": home, "NETHACKOPTIONS": options}
    environment["PALEHORSE_HOME"] = tempfile.mkdtemp(dir=home)
    environment["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
    started = time.perf_counter()
    ends = {"stdin": slave, "stdout": slave, "stderr": slave}
    with subprocess.Popen(command, env=environment, start_new_session=True, **ends) as process:
        read_until(master, ready)
        try:
            yield master, process.pid, time.perf_counter() - started
        finally:
            process.kill()
            os.close(master)
            os.close(slave)


def measure(label: str, command: list[str], ready: bytes, keys: bytes, home: str) -> None:
    with launched(command, ready, home) as (master, pid, launch):
        times, seen = [], b"--More--"
        for index in range(KEYS):
            asked = b"--More--" in seen or b"[yn" in seen
            sent = time.perf_counter()
            os.write(
                master,
                (b" " if b"More" in seen else b"n") if asked else keys[index % len(keys) :][:1],
            )
            last, seen = drain(master, 0.01)
            times += [1000 * (last - sent)] * bool(seen and not asked)
        status = Path(f"/proc/{pid}/status").read_text()
    memory = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    median, worst = (
        statistics.median(times),
        statistics.quantiles(times, n=100, method="inclusive")[98],
    )
    print(f"{label:<18}{median:6.2f} ms a key, 99% under {worst:.1f}", end="; ")
    print(f"launch {launch:.2f} s; {memory} MB")


def bare_import() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import tcod, blessed, msgspec"], check=True)
    return time.perf_counter() - started


def compare_launches(home: str) -> None:
    ours, bare = [], []
    for _ in range(9):
        with launched([*OURS, "--explore"], b"Dlvl", home) as (_, _, seconds):
            ours.append(seconds)
        bare.append(bare_import())
    launch, imports = statistics.median(ours), statistics.median(bare)
    print(f"Launch to map takes {launch:.2f} s, {launch / imports:.2f} times the bare imports")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        if NETHACK:
            measure("NetHack", [NETHACK, "-X", "-u", f"b{os.getpid()}"], b"Dlvl", b"hlsjk", home)
        measure("palehorse", [*OURS, "--explore"], b"Dlvl", b"hlsjk", home)
        astral = [*OURS, "--explore", "--scenario", "astral"]
        measure("the Astral Plane", astral, b"HP:", b"kskls", home)
        compare_launches(home)


if __name__ == "__main__":
    main()
