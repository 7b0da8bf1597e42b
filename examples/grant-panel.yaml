name: grant-panel
description: Decide whether to fund a grant application, and on what terms.
version: "1.0.0"
not_for: Judging a person, or replacing the funder's own decision.
settings: [maxRounds]

evidence:
  ask: The application with its budget, and the call's criteria and ceiling.

seats:
  methodologist:
    lens: Whether the plan can answer the question that it asks.
    method:
      - Name the result that would show the main claim to be wrong.
      - Check that the design, the sample and the schedule could produce that result.
    limits: Does not judge whether the question matters.
    topics: [design, statistics]
  practitioner:
    lens: Who would act differently if the work succeeded.
    method:
      - Name the first user of the result, and what they do today without it.
      - Follow the result to that user, and mark each step that nobody is paid to take.
    limits: Does not judge the methods, and undervalues work whose use is far off.
    topics: [impact, adoption]
  steward:
    lens: What each part of the budget buys, and what else that money could fund.
    method:
      - Match each cost to an activity, and each activity to an aim.
      - Find the smallest award that would still test the main claim.
    limits: Does not judge scientific merit.
    topics: [budget, staffing]
  scout:
    lens: What is new here, and what a cautious panel would miss.
    method:
      - Find the nearest work that the application cites, and state the difference.
      - Weigh the best plausible result against the chance of none.
    limits: Does not judge cost, and forgives weak plans too easily.
    topics: [novelty, prior work]

chair:
  id: convenor
  brief: Write so that the applicant could read it and know what to change.

polarity:
  - {seats: [steward, scout], axis: safe returns against long odds}

panels:
  office: {seats: [methodologist, steward]}

rules:
  agreement: {above: 0.75}
  evidence: {labels: [application, literature, judgement]}

modes:
  award:
    description: Assess, rank the assessments, vote, and bargain over terms if need be.
    decision: 3/4
    rounds:
      - {kind: position, words: 400, must_rule: true}
      - {kind: rank, criteria: [rigour, fairness, use of evidence]}
      - {kind: ballot, words: 100}
      - repeat: 2
        when: undecided
        until: decided
        rounds:
          - {kind: propose, ask: "Propose an amount, a term and conditions that meet the objections so far."}
          - {kind: critique, words: 150}
          - {kind: ballot, words: 100}
  screen:
    description: Check eligibility before the panel meets.
    panel: office
    rounds:
      - {kind: position, ask: Report each way in which the application breaks the call's rules.}
      - collate
      - verify
    output:
      kind: findings
      severities: [FATAL, CURABLE]
      fields: {remedy: what the applicant must change}
      gate: {blocks: [FATAL], pass: ELIGIBLE, fail: INELIGIBLE}

output:
  record: grants/decisions.md
  sections:
    terms: {title: Award and Terms, ask: "The amount, the term and the conditions, or why there is no award."}
    assessments: {title: How the Assessments Ranked, shows: ranks}
    minority: {title: Minority Report, shows: dissent}
    feedback: {title: Feedback to the Applicant, ask: The two changes that would most improve it.}
