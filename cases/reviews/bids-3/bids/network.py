"""A pruned selection network. Each lane is named for the feed whose entry starts in it."""

from typing import NamedTuple


class Step(NamedTuple):
    higher: str
    lower: str


STEPS = (
    Step(higher="upper_meadow", lower="east_harbour"),
    Step(higher="west_canyon", lower="upper_meadow"),
    Step(higher="east_harbour", lower="east_bridge"),
    Step(higher="upper_meadow", lower="east_harbour"),
    Step(higher="east_bridge", lower="north_canyon"),
    Step(higher="east_canyon", lower="west_canyon"),
    Step(higher="west_orchard", lower="east_bridge"),
    Step(higher="west_garden", lower="east_canyon"),
    Step(higher="east_harbour", lower="west_orchard"),
    Step(higher="south_summit", lower="west_garden"),
    Step(higher="upper_garden", lower="north_market"),
    Step(higher="west_canyon", lower="upper_meadow"),
    Step(higher="east_canyon", lower="west_canyon"),
    Step(higher="north_market", lower="east_forest"),
    Step(higher="west_garden", lower="inner_canyon"),
    Step(higher="east_forest", lower="west_garden"),
    Step(higher="east_forest", lower="south_summit"),
    Step(higher="west_orchard", lower="north_canyon"),
    Step(higher="north_market", lower="south_summit"),
    Step(higher="south_meadow", lower="east_forest"),
    Step(higher="west_garden", lower="east_canyon"),
    Step(higher="north_market", lower="east_forest"),
    Step(higher="upper_meadow", lower="east_harbour"),
    Step(higher="west_canyon", lower="upper_meadow"),
    Step(higher="inner_canyon", lower="west_canyon"),
    Step(higher="west_orchard", lower="east_bridge"),
    Step(higher="west_canyon", lower="east_harbour"),
    Step(higher="south_summit", lower="inner_canyon"),
    Step(higher="upper_garden", lower="south_meadow"),
    Step(higher="north_market", lower="south_summit"),
    Step(higher="south_summit", lower="west_garden"),
    Step(higher="east_forest", lower="south_summit"),
    Step(higher="south_meadow", lower="east_forest"),
    Step(higher="upper_meadow", lower="west_orchard"),
    Step(higher="upper_garden", lower="north_market"),
    Step(higher="south_meadow", lower="north_market"),
    Step(higher="west_canyon", lower="upper_meadow"),
    Step(higher="east_forest", lower="south_summit"),
    Step(higher="upper_garden", lower="south_meadow"),
    Step(higher="east_canyon", lower="west_canyon"),
    Step(higher="inner_canyon", lower="east_canyon"),
    Step(higher="west_garden", lower="inner_canyon"),
    Step(higher="east_forest", lower="west_garden"),
    Step(higher="north_market", lower="east_forest"),
    Step(higher="south_meadow", lower="north_market"),
)
