"""The places behind the field, a file for each."""

from .distance import Distance

__all__ = ["Distance"]
