"""Decides whether a payment has the signatures that it needs.

The policy is the company's mandate to its bank. A payment must go out for exactly the
sets of signers that the mandate accepts, however it is written down, and any set of
approvers may be the ones who sign. A payment that has gone out cannot be called back.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Nested:
    """A rule is met when at least so many of its members, approvers or other rules, are."""

    rules: dict
    top: str

    def accepts(self, signers):
        return self._met(self.top, signers)

    def _met(self, name, signers):
        if name not in self.rules:
            return name in signers
        needed, members = self.rules[name]
        return sum(self._met(member, signers) for member in members.split()) >= needed


@dataclass(frozen=True)
class Weighted:
    """The signers' weights must reach the threshold, with two kinds of exception.

    Signers who include all of an `enough` group are accepted. Signers who all come from
    one `not_enough` group are refused.
    """

    weights: dict
    threshold: int
    enough: list
    not_enough: list

    def accepts(self, signers):
        if any(signers.issuperset(group.split()) for group in self.enough):
            return True
        if any(signers.issubset(group.split()) for group in self.not_enough):
            return False
        return sum(self.weights.get(name, 0) for name in signers) >= self.threshold
