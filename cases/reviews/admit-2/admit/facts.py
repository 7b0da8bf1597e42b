"""What is known of a request for a patient file. Any mix of the facts can occur."""

FACTS = {
    "staff": "the caller is on the payroll",
    "owner": "the caller opened the file",
    "mfa": "a second factor was shown",
    "vpn": "the request came over the private network",
    "managed": "the device is one of ours",
    "oncall": "the caller is on call",
    "trained": "the privacy course is passed",
    "ticket": "a ticket is quoted",
    "export": "a copy leaves the system",
    "write": "the file is to be changed",
    "bulk": "other files are asked for too",
    "night": "it is outside office hours",
    "abroad": "the request came from another country",
    "sealed": "the file is marked as sensitive",
    "script": "a program sent the request",
}
