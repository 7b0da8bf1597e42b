"""The feeds that bid, and the slots on sale."""

SLOTS = 3
FEEDS = (
    "upper_garden",
    "south_meadow",
    "north_market",
    "east_forest",
    "south_summit",
    "west_garden",
    "inner_canyon",
    "east_canyon",
    "west_canyon",
    "upper_meadow",
    "east_harbour",
    "west_orchard",
    "east_bridge",
    "north_canyon",
)
