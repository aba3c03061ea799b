import io
import sys

import pytest

from lootpath.core.base.job import Job
from lootpath.core.cli import progress
from lootpath.core.cli.console import say


def shown(monkeypatch, is_terminal, delay):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "_DELAY_SECONDS", delay)
    monkeypatch.setattr("tqdm.tqdm.monitor_interval", 0)
    job = Job()
    job.begin("Reading", 4)
    job.report(1)
    bar = progress.ProgressBar(job)
    bar.update()
    say("notice")
    bar.close()
    return stream.getvalue()


def test_long_work_shows_a_bar_that_makes_way_for_messages(monkeypatch):
    text = shown(monkeypatch, True, 0)
    assert "Reading  25%" in text
    assert " \rnotice\n" in text


@pytest.mark.parametrize(("is_terminal", "delay"), [(False, 0), (True, 3600)])
def test_a_pipe_and_short_work_show_none(monkeypatch, is_terminal, delay):
    assert shown(monkeypatch, is_terminal, delay) == "notice\n"
