"""The way into the school."""

from game.career.school import LESSONS
from game.ui.app import App


def learn(app: App) -> None:
    """Start the first lesson that the person has not passed, or else the very first."""
    stars = app.person.stars
    lesson = next((lesson for lesson in LESSONS if not stars.get(lesson.key)), LESSONS[0])
    app.launch(lesson.record(app.own_seat()))
