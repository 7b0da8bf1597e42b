"""What a customer pays, and what comes back after a return."""

from basket.bundles import apply_bundle
from basket.coupons import lowest_total
from basket.promotions import savings


def amount_due(lines, bundle, promotion, coupons, terms):
    """Apply the bundle, then the promotion to the units left over, then coupons and delivery."""
    if not lines:
        return 0
    bundled, loose = apply_bundle(lines, bundle)
    goods = sum(line.price * line.qty for line in lines)
    goods -= sum(bundled.values()) + sum(savings(loose, promotion).values())
    return lowest_total(goods, coupons, terms)


def refund(paid, kept, bundle, promotion, coupons, terms):
    """Give back what is still paid beyond the price of the kept lines on their own."""
    return max(0, paid - amount_due(kept, bundle, promotion, coupons, terms))
