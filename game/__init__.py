"""Carom, a brick breaker. docs/architecture.md maps the packages."""
