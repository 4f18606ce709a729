"""Messages that the rules and the records word in English and a screen may translate."""


def N_(message: str) -> str:
    """Mark a message for the catalogues without translating it."""
    return message


class Problem(Exception):
    """A fault to show to a person: an English template and the values for its braces.

    A value may be another Problem, so that each layer adds what it knows.
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class BadSetup(Problem):
    """A set-up that no game can start from."""


class MalformedMove(Problem):
    """Text that is no move in any position."""


class IllegalMove(Problem):
    """A move that the rules refuse in this position."""
