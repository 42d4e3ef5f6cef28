"""Where the self-contained app keeps its compiled kernels."""

from pathlib import Path

from numba.core.caching import UserWideCacheLocator


class AppCacheLocator(UserWideCacheLocator):  # type: ignore[misc]
    """A frozen module's path is relative, and numba would resolve it against the launch folder."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        # numba stamps each entry with the executable, so another version's kernels are never loaded.
        return f"separatrix_{Path(py_file).parent.name}"
