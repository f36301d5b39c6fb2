"""The folders that come with the program: migrations, templates and the demos' orders."""

from pathlib import Path


def bundled(name: str) -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parent / name
