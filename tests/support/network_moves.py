"""Random edits of the drop in front, made as a user makes them. Each is `move(app, rng)`."""

from functools import wraps

from PySide6.QtCore import QPoint, Qt

from support.driver import RIGHT, SHIFT
from support.network_driver import NetworkDriver

NETWORK_MOVES = []


def move(make):
    """Register a move. It starts with two regions or more, all in view, and with nothing selected."""

    @wraps(make)
    def prepared(app, rng):
        app = NetworkDriver(app.window, app.qtbot)
        app.qtbot.waitUntil(lambda: not app.canvas.scene.unplaced, timeout=60_000)
        app.canvas.setFocus()
        app.key(Qt.Key.Key_Escape)
        while app.puzzle.region_count < 2:
            app.click(anywhere(app, rng))
            app.key(Qt.Key.Key_Escape)
        app.do("fit")
        make(app, rng)
        app.key(Qt.Key.Key_Escape)  # a refused text leaves its field open
        app.canvas.setFocus()

    NETWORK_MOVES.append(prepared)
    return prepared


def anywhere(app, rng):
    return QPoint(rng.randrange(10, app.canvas.width() - 10), rng.randrange(10, app.canvas.height() - 10))


def select_some(app, rng):
    names = rng.sample(app.puzzle.names, rng.randint(1, 2))
    for name in names:
        app.click(name, modifier=SHIFT)
    return names[0]


def some_name(rng):
    return rng.choice(["Mill", "Pier ", "<b>", 'a "b" ', ""]) + str(rng.randrange(100))


def some_length(rng):
    return f"{rng.randrange(16)}{rng.choice(['', '.5', '.000001'])}"


@move
def add_region(app, rng):
    app.click(anywhere(app, rng))


@move
def connect(app, rng):
    first, second = rng.sample(app.puzzle.names, 2)
    app.drag(first, second if rng.random() < 0.7 else anywhere(app, rng))
    if app.canvas.selection.roads:
        app.type(some_length(rng))


@move
def move_regions(app, rng):
    app.drag(select_some(app, rng), anywhere(app, rng))


@move
def delete(app, rng):
    if rng.random() < 0.5:
        app.click(rng.choice(app.puzzle.names), button=RIGHT)
    else:
        select_some(app, rng)
        app.press("Del")


@move
def paste(app, rng):
    select_some(app, rng)
    if app.canvas.has_selection:
        app.press(rng.choice(["Ctrl+C", "Ctrl+X"]))
        app.hover(anywhere(app, rng))
        app.press("Ctrl+V")


@move
def type_items(app, rng):
    select_some(app, rng)
    app.type(str(rng.randrange(40)))


@move
def rename(app, rng):
    app.click(rng.choice(app.puzzle.names))
    app.press("F2")
    app.type(some_name(rng))


@move
def edit_table(app, rng):
    if app.puzzle.road_count and rng.random() < 0.5:
        name, texts = "road_table", [rng.choice(app.puzzle.names), rng.choice(app.puzzle.names), some_length(rng)]
    else:
        name, texts = "region_table", [some_name(rng), str(rng.randrange(40))]
    table, column = app.table(name), rng.randrange(len(texts))
    app.sort_by(table, rng.randrange(len(texts)))
    app.type_in_cell(table, rng.randrange(table.model().rowCount()), column, texts[column])


@move
def lay_out(app, rng):
    app.do("lay_out")


@move
def set_range(app, rng):
    app.type_into("range", some_length(rng))
