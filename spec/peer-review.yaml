# yaml-language-server: $schema=council.schema.json
format: 1
name: peer-review
description: Have five models answer, rank each other blind, and merge the best into one answer. Not for simple look-ups.
version: "1.1.0"
author: councilgen
credit: After the LLM Council pattern (Karpathy).
providers: 5
accept: [similar-lenses]  # the models differ, not the lenses

# No personas: the seats are meant to differ by model. See examples/openrouter.models.json.
seats:
  member-1: &member
    label: Member 1
    summary: an independent answer
    lens: Answer as well as you can, in your own way. Judge others' answers by their content alone.
    limits: Cannot judge what it has no means to check, and says where it is unsure.
  member-2: {<<: *member, label: Member 2}
  member-3: {<<: *member, label: Member 3}
  member-4: {<<: *member, label: Member 4}
  member-5: {<<: *member, label: Member 5}

chair:
  id: chairman
  brief: >-
    Weigh a minority answer on its merits. A low rank does not make it wrong, and an error that most
    answers share is still an error.

rules: false

modes:
  default:
    description: All answer, then each scores and ranks the others.
    rounds:
      - position
      - {kind: rank, criteria: [correctness, completeness, clarity], scale: 5}

output:
  kind: answer
  sections:
    answer:
      ask: >-
        The best answer to the question, built from the answers and corrected by the reviews. Keep to about 300
        words, unless the question asks for something longer.
    ranks: {title: Mean Ranks, shows: ranks}
