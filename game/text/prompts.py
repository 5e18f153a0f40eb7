"""Words that name a way of playing. Each is written for touch, and reworded for other devices."""

SERVE = "Tap to serve"
FIRE = "Tap to fire"
THUMB_AREA = "drag here"
STEER = "Drag anywhere on the screen."
SPECIAL = "Bricks fill the paddle's bar. Then tap."

DEVICES = ("mouse", "keys", "pad")
REWORDED = {
    SERVE: ("Click to serve", "Press {serve} to serve", "Press A to serve"),
    FIRE: ("Click to fire", "Press {serve} to fire", "Press A to fire"),
    THUMB_AREA: ("", "", ""),
    STEER: (
        "Move the mouse, or use the keyboard or a gamepad.",
        "Hold {left} or {right}, or use the mouse or a gamepad.",
        "Lean the stick, or use the D-pad.",
    ),
    SPECIAL: (
        "Bricks fill the paddle's bar. Then click.",
        "Bricks fill the paddle's bar. Then press {serve}.",
        "Bricks fill the paddle's bar. Then press A.",
    ),
    # The campaign's hints
    "Drag anywhere to move the paddle": (
        "The paddle follows the mouse",
        "{left} and {right} move the paddle",
        "The stick moves the paddle",
    ),
    "Fill the bar under the paddle, then tap to fire": (
        "Fill the bar under the paddle, then click to fire",
        "Fill the bar under the paddle, then press {serve} to fire",
        "Fill the bar under the paddle, then press A to fire",
    ),
}
