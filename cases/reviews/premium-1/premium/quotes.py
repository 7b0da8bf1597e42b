"""Price a policy from its declared risks, asking the rating service once for each mix."""

from premium.tags import MODULUS, TAGS

MOST_RISKS = 3


def key(risks):
    """The number under which the price of a mix of risks is kept.

    A valid mix is a list of 0 to MOST_RISKS distinct names from TAGS, in any order. Any such mix can occur,
    and all others are refused. TAGS and MODULUS must give different valid mixes different keys.
    """
    if len(risks) > MOST_RISKS or len(set(risks)) != len(risks) or not set(risks) <= TAGS.keys():
        raise ValueError("not a valid mix of risks")
    return sum(TAGS[risk] for risk in risks) % MODULUS


class Quotes:
    """The prices of one billing run. They are kept in memory only, and one thread uses them."""

    def __init__(self, rate):
        """`rate` gives the yearly cents for a frozenset of risks. It does not change during a run.

        Each mix is rated on its own merits, so two mixes may differ in price by any amount.
        """
        self.rate = rate
        self.known = {}

    def price(self, risks):
        """The yearly premium in cents."""
        slot = key(risks)
        if slot not in self.known:
            self.known[slot] = self.rate(frozenset(risks))
        return self.known[slot]

    def bill(self, policies):
        """What each policy is charged, from a mapping of policy numbers to risks. The charges are final."""
        return {number: self.price(risks) for number, risks in policies.items()}
