"""What is kept between visits. docs/architecture.md describes the format."""

from .store import Store
from .whole import Saves

__all__ = ["Saves", "Store"]
