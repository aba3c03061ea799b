"""The bundle's `lootpath-cli` program."""

import sys

from lootpath.core.cli import main

sys.exit(main())
