import os
import subprocess
import sys

import pytest
from PIL import Image

from lootpath.core import LootpathError, loads
from lootpath.gui import render
from support.texts import RAID


def test_a_program_with_no_display_draws_a_puzzle_with_and_without_its_answer(tmp_path):
    program = (
        "import sys; from lootpath.core import loads; from lootpath.gui import render\n"
        "puzzle = loads(sys.stdin.read())[0]\n"
        "render(puzzle, 'solved.png'); render(puzzle, 'bare.png', solution=False); render(puzzle, 'solved.svg')"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM") if sys.platform == "linux" else ()
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    subprocess.run([sys.executable, "-c", program], input=RAID.encode(), cwd=tmp_path, env=environment, check=True)
    with Image.open(tmp_path / "solved.png") as solved, Image.open(tmp_path / "bare.png") as bare:
        assert solved.tobytes() != bare.tobytes() and len(solved.getcolors(1 << 16)) > 20
    assert "<svg" in (tmp_path / "solved.svg").read_text("utf-8")


def test_another_kind_of_file_is_refused(tmp_path):
    with pytest.raises(LootpathError, match=r"expected \.png or \.svg"):
        render(loads(RAID)[0], tmp_path / "out.jpg")
