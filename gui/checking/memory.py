"""A limit on this process's memory, as each system allows."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows lays it out."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("other_limits", ctypes.c_uint64 * 5),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    _LIMIT_PROCESS_MEMORY, _EXTENDED_LIMITS, _THIS_PROCESS = 0x100, 9, -1

    def limit_memory(most: int) -> None:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_LIMIT_PROCESS_MEMORY, process_memory=most)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(_THIS_PROCESS))

    def is_past(most: int) -> bool:
        """Wine accepts a job's limit, and ignores it."""
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose second word is the peak in use
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            wintypes.HANDLE(_THIS_PROCESS), counters, ctypes.sizeof(counters)
        )
        return bool(counters[1] > most)

else:
    import resource
    from contextlib import suppress

    def limit_memory(most: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # or a crash would leave its memory in their folder
        with suppress(ValueError):  # the limit is lower already, or this is macOS
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))

    def is_past(most: int) -> bool:
        """macOS enforces no limit, so there it has to be watched."""
        return sys.platform == "darwin" and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > most
