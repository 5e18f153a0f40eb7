"""From fingers, mice, keys and gamepads to what the player means, and on to a Command."""
