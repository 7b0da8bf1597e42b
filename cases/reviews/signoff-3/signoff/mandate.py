"""Who must sign a payment."""

from signoff.policies import Weighted

WEIGHTS = {
    "auditor": 4,
    "chairman": 33,
    "compliance": 13,
    "controller": 32,
    "counsel": 8,
    "director": 27,
    "engineering": 7,
    "facilities": 37,
    "finance": 31,
    "founder": 29,
    "logistics": 4,
    "marketing": 10,
    "purchasing": 7,
    "secretary": 36,
    "treasurer": 17,
}

THRESHOLD = 137

ENOUGH = [
    "auditor chairman counsel facilities finance logistics marketing",
    "compliance engineering",
    "compliance marketing",
    "compliance treasurer",
    "controller engineering facilities logistics secretary",
    "counsel engineering logistics purchasing",
    "counsel logistics marketing purchasing",
    "counsel logistics purchasing treasurer",
    "engineering marketing",
    "engineering treasurer",
    "marketing treasurer",
]

NOT_ENOUGH = [
    "auditor chairman compliance controller counsel director facilities finance founder logistics",
    "auditor chairman compliance controller counsel director facilities finance founder purchasing secretary",
    "auditor chairman compliance controller counsel director facilities founder logistics secretary",
    "auditor chairman compliance controller counsel director finance founder logistics secretary",
    "auditor chairman compliance controller counsel facilities logistics purchasing",
    "auditor chairman compliance controller counsel logistics purchasing secretary",
    "auditor chairman compliance controller director facilities finance founder logistics purchasing secretary",
    "auditor chairman compliance counsel facilities logistics purchasing secretary",
    "auditor chairman controller counsel director engineering facilities finance founder secretary",
    "auditor chairman controller counsel director facilities finance founder logistics purchasing secretary",
    "auditor chairman controller counsel director facilities finance founder marketing secretary",
    "auditor chairman controller counsel director facilities finance founder secretary treasurer",
    "auditor chairman controller counsel facilities purchasing treasurer",
    "auditor chairman controller counsel purchasing secretary treasurer",
    "auditor chairman controller director engineering facilities finance founder logistics",
    "auditor chairman controller director engineering facilities finance founder purchasing secretary",
    "auditor chairman controller director engineering finance founder logistics secretary",
    "auditor chairman controller director facilities finance founder logistics marketing secretary",
    "auditor chairman controller director facilities finance founder logistics secretary treasurer",
    "auditor chairman controller director facilities finance founder marketing purchasing secretary",
    "auditor chairman controller director facilities finance founder purchasing secretary treasurer",
    "auditor chairman counsel facilities finance purchasing treasurer",
    "auditor chairman counsel facilities logistics secretary treasurer",
    "auditor chairman counsel facilities purchasing secretary treasurer",
    "auditor chairman director engineering facilities finance founder logistics secretary",
    "auditor chairman facilities logistics purchasing secretary treasurer",
    "auditor compliance controller counsel director facilities finance founder logistics secretary",
    "auditor compliance controller counsel facilities logistics purchasing secretary",
    "auditor compliance counsel facilities finance logistics purchasing secretary",
    "auditor compliance counsel facilities founder logistics purchasing secretary",
    "auditor controller counsel facilities logistics secretary treasurer",
    "auditor controller counsel facilities purchasing secretary treasurer",
    "auditor controller facilities logistics purchasing secretary treasurer",
    "auditor counsel facilities finance logistics secretary treasurer",
    "auditor counsel facilities finance purchasing secretary treasurer",
    "auditor counsel facilities founder purchasing secretary treasurer",
    "chairman compliance controller counsel director facilities finance founder logistics secretary",
]

POLICY = Weighted(WEIGHTS, THRESHOLD, ENOUGH, NOT_ENOUGH)
