"""Random edits to the map in front, made as a user would make them."""

from support.driver import LEFT, RIGHT

ACTIONS = (
    *("flip_horizontally", "flip_vertically", "rotate_left", "rotate_right", "crop", "wall_border", "raid", "heist"),
    *("insert_rows_above", "insert_rows_below", "insert_columns_left", "insert_columns_right"),
    *("delete_rows", "delete_columns", "delete", "cut", "select_all"),
)


def _cell(app, rng):
    return rng.randrange(app.puzzle.height), rng.randrange(app.puzzle.width)


def draw(app, rng):
    app.do("fit")
    app.press(rng.choice("12345678"), rng.choice(["B", "B", "B", "L", "P", "Shift+P", "F", "E"]), rng.choice("[[].,UA"))
    app.drag(*(_cell(app, rng) for _ in range(rng.randint(1, 3))), button=rng.choice([LEFT] * 5 + [RIGHT]))


def select_and_move(app, rng):
    app.do("fit")
    app.press("R", "Esc")
    corner = _cell(app, rng)
    app.drag(corner, _cell(app, rng))
    app.drag(corner, _cell(app, rng))


def copy_and_paste(app, rng):
    select_and_move(app, rng)
    if app.canvas.has_selection:
        app.do("copy")
        app.hover(_cell(app, rng))
        app.do("paste")


def act(app, rng):
    if app.action(name := rng.choice(ACTIONS)).isEnabled():
        app.do(name)


def type_in_a_field(app, rng):
    fields = ["map_rows", "map_columns"]
    if app.puzzle.kind == "raid":
        fields += ["boss_hp", *(f"dps_{player.id}" for player in app.puzzle.players[:2])]
    app.type_into(rng.choice(fields), str(rng.randint(1, 20)))
    app.type_into("keys_held", rng.choice(["a", "cb", "z"]))


MAP_MOVES = [draw, draw, draw, draw, select_and_move, copy_and_paste, act, act, act, type_in_a_field]
