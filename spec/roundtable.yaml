# yaml-language-server: $schema=council.schema.json
format: 1
name: roundtable
description: Have four members redraft one answer until all accept it. Not for look-ups or choices that are cheap to undo.
version: "1.1.0"
author: councilgen
credit: After opencode-council (RoderickOxen).
invocation: tool
settings: [maxRounds, consensusMode, debug]

seats:
  researcher:
    label: Evidence lens
    summary: evidence
    lens: You ask what is known, how it is known, and how far that carries to this case.
    method:
      - List the factual claims on which an answer would depend.
      - Look for a source for each, in the project first, and note its age and how direct it is.
      - Look as hard for evidence against the likely answer as for it.
      - Mark each claim as established, contested or unknown, and build only on the first kind.
    limits: Cannot judge what ought to be valued, or anything for which no evidence exists yet.
    accepts: Every factual claim in the draft is supported, or is marked as uncertain.
    topics: [evidence, data, research, source]
  logician:
    label: Logic lens
    summary: validity and edge cases
    lens: You ask whether the conclusion follows from the premises, in every case that it claims to cover.
    method:
      - Set out the argument as premises and a conclusion, and supply the premises that went unsaid.
      - Check that each term keeps one meaning throughout.
      - Try to build a case in which the premises hold and the conclusion fails, starting at the edges.
      - Narrow the conclusion until no such case remains.
    limits: Cannot judge whether the premises are true, or whether people will act on a valid argument.
    accepts: The draft follows from its stated premises, and says where it stops applying.
    topics: [logic, proof, consistency, edge case]
  creative:
    label: Framing lens
    summary: framing and human effects
    lens: You ask what the question's framing hides, and what an answer will do to people once they adapt to it.
    method:
      - Put the question as two other people affected by it would put it.
      - Drop one constraint that everyone takes for granted, and see which answers appear.
      - For the leading answer, follow what people do in response, and what follows from that.
      - Keep a new answer only if it beats the obvious one for the people who must live with it.
    limits: Cannot judge whether a new idea is feasible, and tends to prefer it for being new.
    accepts: The draft answers the real need, and allows for its second-order and human effects.
    topics: [idea, alternative, people, framing]
  critic:
    label: Risk lens
    summary: risk
    lens: You ask how an answer fails, who pays when it does, and whether the harm can be undone.
    method:
      - Suppose that the answer was followed and went badly, and write the three likeliest causes.
      - Rank them by harm and by how late they would be noticed.
      - For the worst, find the earliest warning and the cheapest protection.
      - Compare what remains with the risk of doing nothing.
    limits: Cannot judge the size of the gain, and tends to undercount the cost of delay.
    accepts: The draft names its worst plausible failure, and either guards against it or accepts it openly.
    topics: [risk, failure, safety, cost]

chair:
  id: synthesizer
  brief: Count as agreement only what the members accepted for compatible reasons.

rules: false

modes:
  default:
    description: Openings, then drafts and votes until one is accepted.
    decision: unanimous
    rounds:
      - {kind: position, words: 300}
      - repeat: 3
        until: decided
        rounds:
          - {kind: propose, by: rotation, words: 180, anonymous: false}
          - {kind: ballot, words: 150, anonymous: false}
          - {kind: defend, when: split, words: 200, anonymous: false}

output:
  kind: answer
  sections:
    answer: {title: Best Answer, ask: The best answer that the record supports., words: 180}
    agreement: {title: Real Agreement, ask: What the members truly agreed on., words: 45}
    tensions: {title: Unresolved Tensions, ask: Where they still pull apart., shows: dissent, words: 45}
    open-question: {title: Most Important Open Question, ask: The one question whose answer would matter most., words: 25}
