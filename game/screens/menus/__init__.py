"""The title, and the pages that it leads to."""
