"""Games and levels as they are stored or shared. docs/architecture.md has the rules."""
