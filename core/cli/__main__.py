"""`python -m lootpath.core.cli`."""

import sys

from lootpath.core.cli import main

if __name__ == "__main__":
    sys.exit(main())
