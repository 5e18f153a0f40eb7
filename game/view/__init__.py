"""Pictures and sounds of a world. Nothing here changes one."""
