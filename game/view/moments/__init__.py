"""What events look like, from a spark to the end of a level."""
