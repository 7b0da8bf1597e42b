"""The feeds that bid, and the slots on sale."""

SLOTS = 8
FEEDS = (
    "inner_bridge_sport",
    "outer_forest_sport",
    "lower_valley_sport",
    "north_bridge_travel",
    "north_garden_radio",
    "lower_market_travel",
    "west_garden_radio",
    "inner_valley_travel",
    "north_valley_video",
    "lower_garden_video",
    "west_meadow_travel",
    "west_meadow_news",
    "lower_harbour_sport",
    "inner_bridge_radio",
    "upper_valley_travel",
    "inner_meadow_sport",
)
