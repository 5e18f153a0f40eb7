"""A stack of screens and their few widgets."""
