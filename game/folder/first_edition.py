"""The stock campaign as it was first released. Saves from then rely on this order."""

NAMES = (
    "First Light", "Sweetheart", "Visitor", "Sail Away",
    "Butterfly", "Toadstool", "Keyhole", "Crown",
    "Temple", "Robot", "Skyline", "Anchor",
    "Pinball", "Gearwheel", "Vault", "Fortress",
    "Firecracker", "Long Fuse", "Quarry", "Volcano",
    "Lift-off", "Minefield", "Jolly Roger", "Dragon's Eye",
    "Seedling", "Bloom", "Old Oak", "Ladybird",
    "Honeybee", "Frog", "Serpent", "Owl",
    "Ghost Reef", "Jellyfish", "Big Fish", "Submarine",
    "Kraken", "Sunken Chest", "Trident", "Anglerfish",
    "Ringed World", "Saucer", "Satellite", "Black Hole",
    "Astronaut", "Mothership", "Supernova", "Carom",
)  # fmt: skip
