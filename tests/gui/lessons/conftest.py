import pytest

from support.driver import Driver


class Student(Driver):
    def learn(self, *puzzles, method=0):
        self.show(*puzzles)
        self.press("F4", *["M"] * method)
        self.settle()
        self.qtbot.wait(5)  # for the layout

    @property
    def recording(self):
        return self.page.presenter.view.lesson.recording

    @property
    def step(self):
        return int(self.page.presenter.playback.time)

    @property
    def sentence(self):
        return self.find("lesson_sentence").text().replace("\u00a0", " ")

    @property
    def in_lesson(self):
        """After an edit the layout follows from the event loop."""
        self.qtbot.waitUntil(lambda: not self.page or self.page.in_lesson == bool(self.page.presenter.choice.lesson))
        return self.find("lesson_panel").isVisible()

    def go_to(self, step):
        self.find("scrubber").setValue(step)


@pytest.fixture
def app(window, qtbot):
    return Student(window, qtbot)
