"""The feeds that bid, and the slots on sale."""

SLOTS = 12
FEEDS = (
    "west_harbour",
    "east_summit",
    "outer_garden",
    "west_canyon",
    "north_forest",
    "east_canyon",
    "north_valley",
    "south_canyon",
    "east_orchard",
    "east_harbour",
    "south_valley",
    "south_forest",
    "lower_harbour",
    "inner_market",
    "outer_meadow",
    "west_market",
    "west_valley",
    "lower_market",
    "west_orchard",
    "outer_market",
    "inner_valley",
    "north_harbour",
)
