"""Where the C codec looks for its error class."""


class JSONDecodeError(ValueError):
    def __init__(self, message, _text, position):
        super().__init__(f"{message} (char {position})")
