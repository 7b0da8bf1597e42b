"""The feeds that bid, and the slots on sale."""

SLOTS = 13
FEEDS = (
    "east_orchard",
    "lower_valley",
    "outer_forest",
    "north_market",
    "lower_harbour",
    "lower_market",
    "upper_orchard",
    "north_summit",
    "west_meadow",
    "south_meadow",
    "north_canyon",
    "south_forest",
    "lower_meadow",
    "north_bridge",
    "outer_market",
    "south_canyon",
    "east_market",
    "west_bridge",
    "upper_forest",
    "inner_garden",
    "inner_meadow",
    "north_forest",
    "west_canyon",
    "east_summit",
)
