"""What the till charges."""

from vouchers.pricing import Step, in_order, total

STEPS = [
    Step("COAST", least={"shorts": 2, "vest": 2}, most={"shirt": 3}),
    Step("RAMBLE", least={"coat": 2}, most={"belt": 3, "shorts": 1}),
    Step("TRAIL", least={"shirt": 3}, most={"belt": 2}),
    Step("HARBOUR", least={"vest": 3}, most={"shirt": 1}),
    Step("WINTER", least={"belt": 4, "coat": 3}, most={"shirt": 3}),
    Step("COAST", least={"jeans": 2}, most={"shirt": 1}),
    Step("CAMPUS", least={"jeans": 1, "shorts": 1}, most={"coat": 1, "vest": 0}),
    Step("WINTER", most={"jeans": 1, "vest": 0}),
    Step("TRAIL", least={"shirt": 4}, most={"belt": 3}),
    Step("WINTER", least={"belt": 3, "coat": 2}, most={"jeans": 1}),
    Step("CAMPUS", least={"shirt": 2}, most={"coat": 2, "vest": 0}),
    Step("SUMMIT", least={"coat": 3, "shorts": 3}, most={"jeans": 3, "vest": 1}),
    Step("COAST", least={"belt": 2}, most={"coat": 0}),
    Step("SUMMIT", most={"belt": 1, "jeans": 1}),
    Step("COAST", most={"belt": 0}),
    Step("HARBOUR", least={"vest": 3}, most={"shirt": 3, "shorts": 0}),
    Step("WINTER", most={"shirt": 0}),
    Step("RAMBLE", least={"coat": 2, "jeans": 3}, most={"shorts": 3}),
    Step("COAST", least={"jeans": 2, "vest": 3}),
    Step("HARBOUR", most={"shirt": 1, "shorts": 0}),
    Step("TRAIL", most={"belt": 1}),
    Step("CAMPUS", most={"belt": 1}),
    Step("COAST", least={"jeans": 2}, most={"coat": 1}),
    Step("CAMPUS", least={"belt": 3}, most={"shirt": 1}),
    Step("HARBOUR", most={"belt": 2, "shorts": 0}),
    Step("COAST", most={"belt": 2, "jeans": 0}),
    Step("TRAIL", least={"shirt": 4}, most={"shorts": 1}),
    Step("SUMMIT", least={"coat": 4, "shorts": 2}),
    Step("RAMBLE", least={"coat": 2, "jeans": 3}),
    Step("TRAIL", most={"shorts": 0, "vest": 1}),
    Step("WINTER", most={"jeans": 0}),
    Step("RAMBLE", most={"belt": 3, "coat": 1}),
    Step("SUMMIT", least={"shirt": 2}, most={"belt": 2}),
    Step("CAMPUS", most={"coat": 0}),
    Step("WINTER", least={"belt": 3}, most={"shirt": 2}),
    Step("WINTER", least={"coat": 2}, most={"shorts": 2}),
    Step("COAST", least={"shorts": 2}, most={"jeans": 1}),
    Step("TRAIL", most={"jeans": 1}),
    Step("CAMPUS", least={"belt": 3}, most={"shirt": 3}),
    Step("WINTER", most={"belt": 2, "vest": 1}),
    Step("SUMMIT", least={"shorts": 4}),
    Step("TRAIL", least={"vest": 2}),
    Step("SUMMIT"),
    Step("COAST"),
]


def saving(left):
    return in_order(STEPS, left)


def charge(basket):
    return total(basket, saving)
