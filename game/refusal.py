"""Why something may not be done."""


class Refusal(Exception):
    """A code, and the facts that a language catalogue needs to explain it."""

    def __init__(self, code: str, **details: object) -> None:
        # Details can name hidden cards, so they stay out of str() and thereby out of logs.
        super().__init__(code)
        self.code = code
        self.details = details
