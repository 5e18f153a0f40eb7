import re
from contextlib import contextmanager

import pytest

from game import text
from game.errors import Problem


@contextmanager
def refused(match=""):
    """Expects a Problem whose words match. They are then in `message`."""
    with pytest.raises(Problem) as caught:
        yield caught
    caught.message = text.explain(caught.value)
    assert re.search(match, caught.message)
