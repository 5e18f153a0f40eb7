"""Empty: the page has no operating system. pygame imports it, to word an error about files."""
