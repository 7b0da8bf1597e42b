"""Who gets each export, and what each raw field is."""

AUDIENCE = {
    "billing": "partner",
    "claims": "partner",
    "customs": "partner",
    "freight": "internal",
    "insight": "partner",
    "leasing": "internal",
    "market": "internal",
    "returns": "partner",
    "routing": "internal",
    "supply": "partner",
}

RAW = {
    "address": "personal",
    "batch": "plain",
    "birth": "personal",
    "brand": "plain",
    "carton": "plain",
    "depot": "plain",
    "email": "personal",
    "fee": "plain",
    "iban": "personal",
    "lane": "plain",
    "mode": "plain",
    "name": "personal",
    "phone": "personal",
    "price": "plain",
    "qty": "plain",
    "shelf": "plain",
    "size": "plain",
    "sku": "plain",
    "stage": "plain",
    "tax": "plain",
    "tier": "plain",
    "weight": "plain",
}
