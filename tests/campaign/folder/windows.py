"""Windows' way with a file that another program has open, on any system."""

import builtins
import io
import os
from pathlib import Path


def hold_open(patch, name, readable=True):
    """Files of this name cannot be moved, replaced or removed, except in our own scratch folders."""

    def held(path):
        if isinstance(path, int):
            return False
        return Path(path).name == name and not {".unfinished", ".restoring"} & set(Path(path).parts)

    def guard(module, call, paths):
        real = getattr(module, call)

        def guarded(*arguments, **options):
            if options.get("dir_fd") is None and any(map(held, arguments[:paths])):
                first, *second = map(str, arguments[:paths])
                raise PermissionError(13, "Access is denied", first, None, *second or [None])
            return real(*arguments, **options)

        patch.setattr(module, call, guarded)

    guard(os, "unlink", 1)
    guard(os, "rename", 2)
    guard(os, "replace", 2)
    if not readable:
        guard(builtins, "open", 1)
        guard(io, "open", 1)
