"""The switch that makes a lesson ask for a step before it shows it."""

from support.dungeons import drawn
from support.lessons import spaced
from support.networks import village

RAID = drawn("raid", "1...", ".#..", "..!2")
FIRST_QUESTION = "Which neighbour of [0, 0] can join the queue next?"


def said(app):
    return spaced(app.find("lesson_question").text())


def be_asked(app):
    app.learn(RAID)
    assert not app.find("lesson_quiz").isVisible()
    app.press("A", "Right", "Right")
    assert (app.step, said(app)) == (1, FIRST_QUESTION)


def test_a_step_is_held_back_until_it_is_answered_by_key_button_or_click(app):
    be_asked(app)
    app.press("1")
    assert (app.step, said(app)) == (2, "Wrong: up [-1, 0]. That is off the map. The answer: right [0, 1].")
    app.press("Right")
    app.find("lesson_answer_4").click()
    assert app.step == 3 and said(app).startswith("Right: down [1, 0].")
    app.press("Right")
    app.click((2, 2))
    assert (app.step, said(app)) == (3, "Which cell leaves the queue next?")
    app.click((0, 1))
    assert (app.step, app.find("lesson_score").text()) == (4, "2 of 3 right")


def test_being_shown_does_not_count_and_going_back_drops_the_question(app):
    be_asked(app)
    app.find("lesson_go_on").click()
    assert app.step == 2 and said(app).startswith("The answer: right [0, 1].")
    assert app.find("lesson_score").text() == ""
    app.press("Right", "Left")
    assert app.step == 1 and not app.find("lesson_answer_1").isVisible()
    app.press("A", "Right")
    assert app.step == 2 and not app.find("lesson_quiz").isVisible()


def test_watching_stops_at_a_question(app):
    app.learn(RAID)
    playback = app.page.presenter.playback
    playback.speed = 8
    app.press("A", "F6")
    app.qtbot.waitUntil(lambda: not playback.playing)
    assert (app.step, said(app)) == (1, FIRST_QUESTION)


def test_a_whole_lesson_can_be_answered_right(app):
    app.learn(village())
    app.press("A")
    while app.step < app.recording.last:
        question = app.page.quiz.question
        app.press(str(1 + [each.right for each in question.offered].index(True)) if question else "Right")
    assert (said(app), app.find("lesson_score").text()) == ("That was the last step.", "11 of 11 right")


def test_the_answers_can_be_read_in_the_smallest_window(app):
    app.window.resize(app.window.minimumSize())
    be_asked(app)
    app.qtbot.wait(10)
    for button in (app.find(f"lesson_answer_{number}") for number in range(1, 5)):
        assert button.isVisible() and button.width() >= button.sizeHint().width()
