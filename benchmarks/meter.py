"""What a bot's processes and the stand-in did over a stretch of time."""

import asyncio
import gc
import os
import platform
import re
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.stage import TARGET

TICK = 0.05
# Past either of these, the stand-in's own queue is a good part of every wait.
MOST_CORES, MOST_LATENESS = 0.85, TARGET / 6


@dataclass
class Window:
    start: float
    end: float
    cpu: float  # seconds, of the bot's main processes
    memory: list[float]  # MB of the largest of them, about once a second
    taps: list[float]
    calls: Counter
    updates: Counter
    standin_cpu: float
    standin_lateness: float  # of its timers, at p99

    @property
    def seconds(self):
        return self.end - self.start

    @property
    def cores(self):
        return self.cpu / self.seconds

    @property
    def standin_cores(self):
        return self.standin_cpu / self.seconds

    @property
    def tap_p99(self):
        return percentile(self.taps, 0.99)

    @property
    def meets_target(self):
        return self.tap_p99 < TARGET

    @property
    def standin_was_limit(self):
        return self.standin_cores > MOST_CORES or self.standin_lateness > MOST_LATENESS

    @property
    def standin(self):
        note = " LIMIT" if self.standin_was_limit else ""
        return f"{self.standin_cores:.2f} / {1000 * self.standin_lateness:.0f}{note}"

    def peak_memory(self, parts):
        size = max(1, len(self.memory) // parts)
        return " ".join(
            f"{max(self.memory[n : n + size]):.0f}" for n in range(0, len(self.memory), size)[:parts]
        )


async def measure(api, bots, seconds):
    processes = [psutil.Process(bot.process.pid) for bot in bots]
    calls, updates, api.taps = api.call_counts.copy(), api.update_counts.copy(), []
    start, cpu, own_cpu = time.monotonic(), cpu_seconds(*processes), time.process_time()
    memory, lateness = [], []
    gc.disable()  # or this process's own pauses would be timed too
    try:
        while (now := time.monotonic()) < start + seconds:
            if now - start >= len(memory):
                memory.append(max(process.memory_info().rss for process in processes) / 1e6)
                gc.collect(0)
            await asyncio.sleep(TICK)
            lateness.append(time.monotonic() - now - TICK)
    finally:
        gc.freeze()
        gc.enable()
    return Window(
        start,
        time.monotonic(),
        cpu_seconds(*processes) - cpu,
        memory,
        api.taps + api.overdue_taps(start),
        api.call_counts - calls,
        api.update_counts - updates,
        time.process_time() - own_cpu,
        percentile(lateness, 0.99),
    )


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))] if values else float("nan")


def milliseconds(values, *shares):
    return " / ".join(f"{1000 * percentile(values, share):.0f}" for share in shares)


def machine():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    name = model[1] if model else platform.processor() or platform.machine()
    return f"{name}, {os.cpu_count()} cores, Python {platform.python_version()}"
