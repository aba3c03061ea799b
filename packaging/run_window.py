"""The bundle's `lootpath` program."""

import sys

from lootpath.gui.launch import main

sys.exit(main())
