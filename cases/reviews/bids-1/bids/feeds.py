"""The feeds that bid, and the slots on sale."""

SLOTS = 10
FEEDS = (
    "south_canyon",
    "inner_market",
    "east_bridge",
    "east_canyon",
    "east_orchard",
    "upper_meadow",
    "west_market",
    "lower_bridge",
    "upper_valley",
    "upper_orchard",
    "lower_meadow",
    "lower_garden",
    "outer_canyon",
    "north_market",
    "west_bridge",
    "outer_summit",
    "upper_garden",
    "upper_bridge",
    "lower_valley",
    "south_bridge",
)
