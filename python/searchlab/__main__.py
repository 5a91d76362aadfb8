"""`python -m searchlab`, and the start of the processes that the engine makes."""

import importlib
import os
import sys

if not __package__:
    # It was started by its path, so Python would look for modules among the package's own files.
    package = os.path.dirname(os.path.realpath(__file__))
    if sys.argv[1:] == ["--searchlab-supervisor"]:
        # A supervisor's size is the least that its program can be measured at, so it loads only the engine.
        sys.path.insert(0, package)
        sys.exit(importlib.import_module("_core").main([], sys.argv))
    sys.path[:] = [folder for folder in sys.path if folder != package] + [os.path.dirname(package)]

from searchlab._calls import command

sys.exit(command())
