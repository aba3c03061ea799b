import pytest

from lootpath.gui.panels.review.entry_list import Entry, EntryList


def numbered(count):
    return [Entry(f"Finding {number}, in a sentence long enough to wrap", number) for number in range(count)]


@pytest.mark.parametrize("counts", [(1, 30, 0), (1, 30, 1), (1, 30, 40), (30, 2, 1), (30, 1, 40)])
def test_entries_are_replaced_while_the_scroll_bar_is_about_to_come_or_go(qtbot, counts):
    qtbot.addWidget(entries := EntryList())
    entries.resize(200, 160)
    entries.show()
    entries.setFocus()
    qtbot.waitUntil(entries.hasFocus)
    first, second, last = map(numbered, counts)
    entries.show_entries(first)
    qtbot.waitUntil(lambda: entries.verticalScrollBar().isVisible() == (len(first) > 2))
    entries.setCurrentRow(0)
    entries.show_entries(second)
    entries.show_entries(last)
    qtbot.waitUntil(lambda: entries.verticalScrollBar().isVisible() == (len(last) > 2))
    items = [entries.item(row) for row in range(entries.count())]
    assert [item.text() for item in items] == [entry.text for entry in last]
    assert all(item.sizeHint().width() == entries.viewport().width() for item in items)
