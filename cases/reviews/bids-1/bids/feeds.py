"""The feeds that bid, and the slots on sale."""

SLOTS = 4
FEEDS = (
    "inner_valley_travel",
    "east_valley_radio",
    "lower_bridge_radio",
    "outer_valley_video",
    "north_forest_radio",
    "east_harbour_news",
    "lower_valley_news",
    "east_summit_travel",
    "upper_harbour_video",
    "outer_canyon_news",
    "upper_summit_video",
    "south_bridge_travel",
    "south_summit_travel",
    "outer_forest_sport",
    "upper_market_video",
    "north_summit_radio",
)
