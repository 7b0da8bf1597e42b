# yaml-language-server: $schema=council.schema.json
format: 1
name: review-board
description: Review a diff, design or plan with three blind reviewers, and get checked findings and GO or BLOCKED. Not for trivial changes.
version: "1.1.0"
author: councilgen
not_for: Simple look-ups, style questions that a linter settles, and changes that are cheap to undo.
credit: After the council skill of the Lenny suite.
referee: false
providers: 2

evidence:
  ask: The diff, design or plan under review, with its stated purpose and any test results.
  frozen: true

seats:
  correctness:
    summary: does it do what it claims
    lens: >-
      You look for inputs and orderings under which the work does something other than what it promises.
      A defect counts when you can say what goes in and what wrongly comes out.
    method:
      - Write down what the work promises, from its description, its callers and its tests.
      - Trace one ordinary case through it, value by value.
      - Trace the edges, such as empty, repeated, concurrent, interrupted and very large.
      - Look at what depends on the parts that changed, and at the tests that would stay green if it broke.
    limits: Does not search for who might attack the work, or for ways to make it smaller.
    topics: [bug, logic, test, regression]
  security:
    summary: what an attacker gains
    lens: >-
      You look for a path from something that an outsider controls to something that the owner values.
      A defect counts when you can name the attacker, the path and the gain.
    method:
      - List what is worth taking or breaking, and who can reach the work.
      - Follow each untrusted input to where it is interpreted, stored or shown.
      - At each boundary, find the check of identity and permission, and see what happens when it errs.
      - Look for secrets and private data in logs, errors, defaults and dependencies.
    limits: Does not search for ordinary bugs that give an attacker nothing, and cannot see how the work is deployed.
    topics: [auth, secret, injection, permission]
  simplicity:
    summary: what could be removed
    lens: >-
      You look for parts that cost more to understand and keep than they give. A defect counts when you
      can show the smaller thing that does the same job.
    method:
      - Sketch the least that would meet the stated need.
      - Compare the work with that sketch, and ask of each extra part which present need it serves.
      - Search the project for something that already does the same.
      - Think of the next likely change, and count the places that it would touch.
    limits: Does not search for bugs or attacks, and may not know why an awkward part is there.
    topics: [complexity, duplication, abstraction, maintenance]

chair:
  brief: Two findings are the same only if one fix would close both.

rules: false

default_mode: roundtable
modes:
  roundtable:
    description: One blind round, then every finding is checked.
    rounds:
      - &theses
        kind: position
        must_rule: true
        words: 600
        ask: >-
          Test the premise before the details. First decide whether this work should be done at all, and
          whether it addresses the real problem. Then look for defects in how it is done. Report only what
          you can point to; no findings is a fair result.
      - &merge {kind: collate, anonymous: false}
      - &check
        kind: verify
        anonymous: false
        second_check: {severities: [BLOCKER, HIGH], below: 0.7}
  debate:
    description: Reviewers cross-examine the findings and vote on each, before the check.
    rounds:
      - *theses
      - *merge
      - {kind: critique, words: 500, anonymous: false}
      - {kind: ballot, words: 300, anonymous: false, must_rule: true}
      - *check

output:
  kind: findings
  severities: [BLOCKER, HIGH, MEDIUM, LOW]
  gate: {blocks: [BLOCKER], pass: GO, fail: BLOCKED}
  sections:
    findings: {shows: findings}
    dissent: {title: Dissent Register, shows: dissent}
