"""Words that name a way of playing. Each is written for touch, and reworded for other devices."""

from .message import Message

SERVE = Message("Tap to serve")
FIRE = Message("Tap to fire")
THUMB_AREA = Message("drag here")
STEER = Message("Drag anywhere on the screen.")
SPECIAL = Message("Bricks fill the paddle's bar. Then tap.")

DEVICES = ("mouse", "keys", "pad")
REWORDED: dict[str, tuple[Message, ...]] = {
    SERVE.english: (
        Message("Click to serve"),
        Message("Press {serve} to serve"),
        Message("Press A to serve"),
    ),
    FIRE.english: (
        Message("Click to fire"),
        Message("Press {serve} to fire"),
        Message("Press A to fire"),
    ),
    THUMB_AREA.english: (Message(""),) * 3,
    STEER.english: (
        Message("Move the mouse, or use the keyboard or a gamepad."),
        Message("Hold {left} or {right}, or use the mouse or a gamepad."),
        Message("Lean the stick, or use the D-pad."),
    ),
    SPECIAL.english: (
        Message("Bricks fill the paddle's bar. Then click."),
        Message("Bricks fill the paddle's bar. Then press {serve}."),
        Message("Bricks fill the paddle's bar. Then press A."),
    ),
    # The campaign's hints
    "Drag anywhere to move the paddle": (
        Message("The paddle follows the mouse"),
        Message("{left} and {right} move the paddle"),
        Message("The stick moves the paddle"),
    ),
    "Fill the bar under the paddle, then tap to fire": (
        Message("Fill the bar under the paddle, then click to fire"),
        Message("Fill the bar under the paddle, then press {serve} to fire"),
        Message("Fill the bar under the paddle, then press A to fire"),
    ),
}
