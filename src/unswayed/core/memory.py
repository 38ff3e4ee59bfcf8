"""The memory that this process may use, which in a container or a Slurm job is less than the machine has."""

from pathlib import Path

import psutil

MEMBERSHIP = Path("/proc/self/cgroup")
CGROUPS = Path("/sys/fs/cgroup")
# By controller: version 2 of cgroups names none.
LIMITS = {"": "memory.max", "memory": "memory.limit_in_bytes"}


def memory_limit() -> int:
    """In bytes. Dask's own reads the top cgroup alone, and so misses the limits of Slurm and systemd."""
    limits = [psutil.virtual_memory().total]
    for line in MEMBERSHIP.read_text().splitlines() if MEMBERSHIP.is_file() else []:
        _, controller, name = line.split(":", 2)
        if controller in LIMITS:
            group = Path(name.lstrip("/"))
            files = (CGROUPS / controller / level / LIMITS[controller] for level in (group, *group.parents))
            limits += [int(text) for file in files if file.is_file() and (text := file.read_text().strip()) != "max"]
    return min(limits)
