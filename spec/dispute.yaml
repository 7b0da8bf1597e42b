# yaml-language-server: $schema=council.schema.json
format: 1
name: dispute
description: Have Claude, GPT and Gemini argue a design question point by point. Sends the question to those vendors. Not for look-ups.
version: "1.1.0"
author: councilgen
not_for: Simple look-ups, choices that are cheap to undo, and material that must not reach other vendors.
credit: After the GODMODE dispute skill.
invocation: user
coordinator: {tier: strong, effort: high}
providers: 3
accept:
  - similar-lenses  # the models differ, not the lenses
  - emulated  # tier, effort and user-only start are asked for wherever a host has them

evidence:
  ask: The whole context of the question, with its goal, its constraints, what was tried, and the files that matter.

routes:
  claude: {cli: claude, provider: anthropic}
  gpt: {cli: codex, provider: openai}
  gemini: {cli: gemini, provider: google}

# The seats share one lens on purpose: here the models are what differs.
seats:
  claude-architect:
    <<: &architect
      summary: an independent architect
      lens: >-
        You are a software architect, asked for the design that you would be willing to maintain. Other
        architects have the same brief, so your worth lies in what you see that they miss.
      method:
        - Read the context, and separate the hard constraints from the preferences.
        - Draw up two designs that differ in kind, and say what each makes easy and what it makes hard.
        - Choose one, and break the choice into points that someone could accept or reject one at a time.
        - Give way when an argument is better than yours, and never to end the dispute.
      limits: Cannot run anything, and knows the team and its budget only from the context given.
      tier: strong
      effort: high
    title: Claude Architect
    label: Architect 1  # another model may stand in, so a verdict names no vendor but in how the seats ran
    route: claude
  gpt-architect: {<<: *architect, title: GPT Architect, label: Architect 2, route: gpt}
  gemini-architect: {<<: *architect, title: Gemini Architect, label: Architect 3, route: gemini}

chair:
  tier: strong
  effort: high

rules: false

modes:
  default:
    description: Positions, critique, defence, then up to two rounds of compromise.
    decision: majority
    rounds:
      - {kind: position, pause: true}
      - {kind: critique, per_peer: 2, anonymous: false, pause: true}
      - {kind: defend, anonymous: false}
      - {kind: collate, anonymous: false}
      - {kind: ballot, anonymous: false, pause: true}
      - repeat: 2
        when: undecided
        until: decided
        rounds:
          - {kind: propose, by: all, anonymous: false}
          - {kind: ballot, anonymous: false, pause: true}

output:
  kind: decision
  items: points
  record: MEMORY.md
  sections:
    consensus: {shows: consensus}
    majority: {title: Majority Decisions, shows: majority}
    unresolved: {title: Unresolved Points, shows: unresolved}
    recommendation:
      ask: What you would do, given the settled points. Say which open points are the user's to decide.
      words: 60
    arguments: {title: Key Arguments, ask: "Each side's strongest arguments, in terms that it would accept.", words: 70}
