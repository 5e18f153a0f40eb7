"""The words of the screens between a Run's levels, and of its build."""

from .message import Message

ACT = Message("Act {act} · Level {number}")
SEQUEL = Message("Sequel · Level {number}")
BURNS_OUT = Message("Level {number} · Burnout in {seconds} s")
RESTING = Message("Move to wake your perks")
EACH = Message("Each: {effect}")

# Perks
FIRST_PERK = Message("Your first perk")
CHOOSE_PERKS = Message("Choose {picks} perk[s]")
HELD = Message("{held} of {most} held")
NOT_HELD = Message("New", "perk")
EVOLUTION = Message("Evolution")
EVOLVES_WITH = Message("Evolves with {partner}")
EVOLVES_NOW = Message("Evolves now into {evolution}!")
EVOLVED_FROM = Message("{first} + {second}")
REROLL = Message("Reroll ({count})")
EARNED_PICK = Message("Flawless and quick: a second pick!")
EARNED_BY_FLAWLESS = Message("Flawless: a reroll!")
EARNED_BY_QUICK = Message("Quick: a reroll!")
EARNED_BY_ROUTE = Message("Reward: {name}!")
HOW_TO_EARN = Message("Lose no life, or clear in {seconds} s, for a reroll.")
HOW_TO_EARN_PICK = Message("Lose no life and clear in {seconds} s for a second pick.")
BUILD = Message("Your perks")
READ_BUILD = Message("Read your perks")

# The next level
CHOOSE_LEVEL = Message("Choose your way")
CHOOSE_BOSS = Message("Choose your boss")
REWARD = Message("Reward: {reward}")
HAZARD = Message("Hazard")
MORE_HAZARDS = Message("Hazard, and {count} more[]")
