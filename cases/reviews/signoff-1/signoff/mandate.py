"""Who must sign a payment."""

from signoff.policies import Weighted

WEIGHTS = {
    "auditor": 29,
    "chairman": 3,
    "controller": 35,
    "counsel": 31,
    "engineering": 27,
    "facilities": 38,
    "finance": 35,
    "logistics": 34,
    "marketing": 33,
    "operations": 6,
    "payroll": 9,
    "purchasing": 34,
    "secretary": 38,
    "security": 22,
}

THRESHOLD = 176

ENOUGH = [
    "chairman counsel",
    "chairman operations",
    "chairman payroll",
    "chairman purchasing",
    "counsel operations",
    "counsel payroll",
    "counsel purchasing",
    "counsel secretary security",
    "operations payroll",
    "operations purchasing",
    "payroll purchasing",
    "purchasing secretary security",
]

NOT_ENOUGH = [
    "auditor chairman controller engineering facilities finance logistics marketing secretary",
    "auditor chairman controller engineering facilities finance logistics marketing security",
    "auditor controller counsel engineering facilities finance logistics marketing",
    "auditor controller engineering facilities finance logistics marketing operations secretary",
    "auditor controller engineering facilities finance logistics marketing operations security",
    "auditor controller engineering facilities finance logistics marketing payroll secretary",
    "auditor controller engineering facilities finance logistics marketing payroll security",
    "auditor controller engineering facilities finance logistics marketing purchasing",
    "auditor controller engineering facilities finance logistics marketing secretary security",
    "auditor counsel engineering finance logistics marketing security",
    "auditor engineering finance logistics marketing purchasing security",
    "controller counsel facilities finance secretary",
    "controller counsel facilities logistics secretary",
    "controller facilities finance payroll secretary security",
    "controller facilities finance purchasing secretary",
    "controller facilities logistics purchasing secretary",
    "controller facilities marketing purchasing secretary",
    "controller finance logistics purchasing secretary",
    "counsel facilities finance logistics secretary",
    "facilities finance logistics payroll secretary security",
    "facilities finance logistics purchasing secretary",
    "facilities finance marketing purchasing secretary",
    "facilities logistics marketing purchasing secretary",
]

POLICY = Weighted(WEIGHTS, THRESHOLD, ENOUGH, NOT_ENOUGH)
