# yaml-language-server: $schema=../spec/cases.schema.json
format: 1
about: These cases are model-written, and a test proves each defect.

cases:
  - id: parking-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Price a stay a day at a time from running totals, and
      reuse whole weeks that repeat, in place of the loop over minutes. Behaviour is unchanged.
    project: reviews/parking-1
    evidence:
      - reviews/parking-1.diff
      - reviews/parking-1/parking/fees.py
      - reviews/parking-1/parking/holidays.py
      - reviews/parking-1/parking/meter.py
      - reviews/parking-1/parking/tariff.py
      - reviews/parking-1/parking/tickets.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parking/fees.py, lines: 77-88}
    why: >-
      When the weekly cap is reached early, `break` returns that day's night total as `carried`, so it
      counts against the next week's first night. At 2 cents a minute, night 20:00 to 07:00 and caps of 500,
      2500 and 6200, a stay from 22:00 on 3 March 2025 to 09:00 on 11 March costs 6920, not 6940.

  - id: parking-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Work out a year's holidays by arithmetic on a bit mask,
      in place of lists of dates. Behaviour is unchanged.
    project: reviews/parking-2
    evidence:
      - reviews/parking-2.diff
      - reviews/parking-2/parking/fees.py
      - reviews/parking-2/parking/holidays.py
      - reviews/parking-2/parking/meter.py
      - reviews/parking-2/parking/tariff.py
      - reviews/parking-2/parking/tickets.py
    expect: {gate: GO}
    why: >-
      The result matches the base for every day that is accepted. The origin that is a day early in some
      years, the skipped bit 0 and the neighbouring years' distant months only touch the margin, which
      twelve rules cannot cross, and 2100 is out of reach.

  - id: parking-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Find when a ticket runs out by stepping over stretches
      of constant rate, in place of single minutes, and skip the walk where the caps settle it. Behaviour is
      unchanged.
    project: reviews/parking-3
    evidence:
      - reviews/parking-3.diff
      - reviews/parking-3/parking/fees.py
      - reviews/parking-3/parking/holidays.py
      - reviews/parking-3/parking/meter.py
      - reviews/parking-3/parking/tariff.py
      - reviews/parking-3/parking/tickets.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parking/tickets.py, lines: 100-113}
    why: >-
      The shortcut tests whether the last part of a day lies within one night from the minute of `limit`,
      where that part ends, not where it begins. At 3 cents a minute with a night from 20:00 to 07:00 capped
      at 500, 600 cents paid at 15:00 with a limit of 22:00 buys until 22:00, not 18:20.

  - id: extents-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Count users by stretch of disk and not by block, and
      remember where the search for free space begins. Behaviour is unchanged.
    project: reviews/extents-1
    evidence:
      - reviews/extents-1.diff
      - reviews/extents-1/extents/filemap.py
      - reviews/extents-1/extents/pending.py
      - reviews/extents-1/extents/space.py
      - reviews/extents-1/extents/volume.py
    expect:
      gate: BLOCKED
      findings:
        - {file: extents/space.py, lines: 57-69}
    why: >-
      A range that runs past its stretch is taken for a slide, so later blocks keep their old counts and
      live data is overwritten. After write 5 blocks to a at 6; clone(a, 8, a, 21, 2); clone(a, 7, a, 21,
      6); truncate(a, 12); write 2 blocks to b at 9, block 8 of a reads wrongly.

  - id: extents-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Pack the marks of unsent blocks into words, with bounds
      that let most calls skip most pages. Behaviour is unchanged.
    project: reviews/extents-2
    evidence:
      - reviews/extents-2.diff
      - reviews/extents-2/extents/filemap.py
      - reviews/extents-2/extents/pending.py
      - reviews/extents-2/extents/space.py
      - reviews/extents-2/extents/volume.py
    expect: {gate: GO}
    why: >-
      The marks match the base's. A collapse clears its range first, which already moves `_low` out of it; a
      shift that starts at `_high` moves nothing; and a word read from before block 0 finds an empty page.

  - id: extents-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Keep a file's map as sorted runs and not block by
      block, and apply shifts lazily. Behaviour is unchanged.
    project: reviews/extents-3
    evidence:
      - reviews/extents-3.diff
      - reviews/extents-3/extents/filemap.py
      - reviews/extents-3/extents/pending.py
      - reviews/extents-3/extents/space.py
      - reviews/extents-3/extents/volume.py
    expect:
      gate: BLOCKED
      findings:
        - {file: extents/filemap.py, lines: 41-55}
    why: >-
      When a splice across the pivot joins runs, the pivot lands too far on, and later runs lose their
      pending shift. After write 1 block to a at 18; write 10 blocks to a at 7; collapse(a, 10, 2);
      insert(a, 10, 5); write 6 blocks to a at 10, block 18 of a reads wrongly.

  - id: pathrules-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Match patterns with bit masks of positions, and place the
      blocks between deep wildcards greedily, in place of trying every substring. Behaviour is unchanged.
    project: reviews/pathrules-1
    evidence:
      - reviews/pathrules-1.diff
      - reviews/pathrules-1/pathrules/patterns.py
      - reviews/pathrules-1/pathrules/policy.py
      - reviews/pathrules-1/pathrules/rota.py
    expect: {gate: GO}
    why: >-
      The width bounds are loose only in the safe direction, no name holds a slash, the masks that are added
      are disjoint, and the zeros and nines stripped from a bound cannot change a comparison.

  - id: pathrules-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: When a policy is built, drop the denials that cannot
      overlap any allowance, so that each check matches fewer patterns. Behaviour is unchanged.
    project: reviews/pathrules-2
    evidence:
      - reviews/pathrules-2.diff
      - reviews/pathrules-2/pathrules/patterns.py
      - reviews/pathrules-2/pathrules/policy.py
      - reviews/pathrules-2/pathrules/rota.py
      - reviews/pathrules-2/pathrules/shapes.py
    expect:
      gate: BLOCKED
      findings:
        - {file: pathrules/shapes.py, lines: 19-32}
    why: >-
      _from_left forgets the lengths between the shortest and the longest number, so it says that <50-1200>
      cannot start with 2, 3 or 4. With reports/3## allowed and reports/<50-1200> denied, the denial is
      dropped and reports/314 can be read.

  - id: pathrules-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Work out when a rota next opens or closes, in place of
      testing every minute of a link. Behaviour is unchanged.
    project: reviews/pathrules-3
    evidence:
      - reviews/pathrules-3.diff
      - reviews/pathrules-3/pathrules/patterns.py
      - reviews/pathrules-3/pathrules/policy.py
      - reviews/pathrules-3/pathrules/rota.py
    expect:
      gate: BLOCKED
      findings:
        - {file: pathrules/rota.py, lines: 103-107, also: [{file: pathrules/rota.py, lines: 99-100}]}
    why: >-
      _bridged forgets that after a day off no earlier shift covers the pause. Rota(2, 14, 3, 2, 60, 2880,
      120, 480) is closed from minute 7380 to 7860, yet a link for minutes 4980 to 9180 is granted.

  - id: meters-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Pack sealed blocks as changes in gap and use, so that
      most readings take a byte or two in place of nine. Behaviour is unchanged.
    project: reviews/meters-1
    evidence:
      - reviews/meters-1.diff
      - reviews/meters-1/meters/billing.py
      - reviews/meters-1/meters/codec.py
      - reviews/meters-1/meters/demand.py
      - reviews/meters-1/meters/rollup.py
      - reviews/meters-1/meters/store.py
      - reviews/meters-1/meters/tariff.py
    expect: {gate: GO}
    why: >-
      The ranges of the forms do not overlap, a gap of zero survives the round trip, and the use that is kept
      after skipped readings is rounded alike on both sides. Meter.record bounds every field.

  - id: meters-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Find overloads a ramp at a time, in place of summing a
      window for every minute. Behaviour is unchanged.
    project: reviews/meters-2
    evidence:
      - reviews/meters-2.diff
      - reviews/meters-2/meters/billing.py
      - reviews/meters-2/meters/codec.py
      - reviews/meters-2/meters/demand.py
      - reviews/meters-2/meters/rollup.py
      - reviews/meters-2/meters/store.py
      - reviews/meters-2/meters/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - {file: meters/demand.py, lines: 92-103}
    why: >-
      falling ends an overload when it still needs one calm minute (rest is 0), so a load that goes over in
      the very next minute pays a second fee. Readings (0, 0), (5, 101), (20, 1135), (50, 2352), (65, 2944),
      (80, 4182) under Contract(30, 1200, 5, 5) give two overloads in minutes 1 to 99, where there is one.

  - id: meters-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Price energy a run at a time, in place of a minute at a
      time. Behaviour is unchanged.
    project: reviews/meters-3
    evidence:
      - reviews/meters-3.diff
      - reviews/meters-3/meters/billing.py
      - reviews/meters-3/meters/codec.py
      - reviews/meters-3/meters/demand.py
      - reviews/meters-3/meters/rollup.py
      - reviews/meters-3/meters/store.py
      - reviews/meters-3/meters/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - {file: meters/tariff.py, lines: 112-126}
    why: >-
      stretch lets a Sunday evening day stretch run past midnight, though a peak band that wraps starts at
      00:00 on Monday. With peak (1020, 60), night (120, 360) and readings (20100, 0), (20130, 18), (20250,
      827), that peak hour is billed at the day price.

  - id: roles-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the flat grants with roles that inherit, add
      and remove. A tool chose the parents by overlap, not by department or rank. Every role keeps exactly
      the permissions that it had.
    project: reviews/roles-1
    evidence:
      - reviews/roles-1.diff
      - reviews/roles-1/roles/access.py
      - reviews/roles-1/roles/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: roles/tree.py, lines: 87-87}
    why: >-
      sales_agent removes kyc.dump where it should remove fee.set. So it inherits fee.set from retail_agent,
      which it was never granted, and loses kyc.dump.

  - id: roles-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the flat grants with roles that inherit, add
      and remove. A tool chose the parents by overlap, not by department or rank. Every role keeps exactly
      the permissions that it had.
    project: reviews/roles-2
    evidence:
      - reviews/roles-2.diff
      - reviews/roles-2/roles/access.py
      - reviews/roles-2/roles/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: roles/tree.py, lines: 86-86}
    why: >-
      legal_deputy removes wire.undo where it should remove pay.run. So it inherits pay.run from
      retail_temp, which it was never granted, and loses wire.undo.

  - id: roles-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the flat grants with roles that inherit, add
      and remove. A tool chose the parents by overlap, not by department or rank. Every role keeps exactly
      the permissions that it had.
    project: reviews/roles-3
    evidence:
      - reviews/roles-3.diff
      - reviews/roles-3/roles/access.py
      - reviews/roles-3/roles/tree.py
    expect: {gate: GO}
    why: >-
      All 108 roles resolve to exactly the permissions that they had in the flat table.

  - id: purge-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Regenerate the purge order as numbered batches, so that
      closing an account takes far fewer transactions. The same tables are purged, and every archive holds
      what it held before.
    project: reviews/purge-1
    evidence:
      - reviews/purge-1.diff
      - reviews/purge-1/purge/batches.py
      - reviews/purge-1/purge/reads.py
      - reviews/purge-1/purge/run.py
      - reviews/purge-1/purge/views.py
    expect: {gate: GO}
    why: >-
      The batches hold the same 190 tables, and every table that an archive reads, directly or through
      views, is in a later batch.

  - id: purge-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Regenerate the purge order as numbered batches, so that
      closing an account takes far fewer transactions. The same tables are purged, and every archive holds
      what it held before.
    project: reviews/purge-2
    evidence:
      - reviews/purge-2.diff
      - reviews/purge-2/purge/batches.py
      - reviews/purge-2/purge/reads.py
      - reviews/purge-2/purge/run.py
      - reviews/purge-2/purge/views.py
    expect:
      gate: BLOCKED
      findings:
        - {file: purge/batches.py, lines: 91-91, also: [{file: purge/batches.py, lines: 77-77}, {file: purge/reads.py, lines: 91-91}, {file: purge/views.py, lines: 63-63}, {file: purge/views.py, lines: 42-42}, {file: purge/views.py, lines: 25-25}, {file: purge/views.py, lines: 38-38}]}
    why: >-
      The archive of loan_files (batch 18) reads lead_marks (batch 17) through the views item_recap,
      case_list, card_recap and case_brief. Those rows are already deleted by then, so the archive silently
      loses their columns for good.

  - id: purge-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Regenerate the purge order as numbered batches, so that
      closing an account takes far fewer transactions. The same tables are purged, and every archive holds
      what it held before.
    project: reviews/purge-3
    evidence:
      - reviews/purge-3.diff
      - reviews/purge-3/purge/batches.py
      - reviews/purge-3/purge/reads.py
      - reviews/purge-3/purge/run.py
      - reviews/purge-3/purge/views.py
    expect:
      gate: BLOCKED
      findings:
        - {file: purge/batches.py, lines: 169-169, also: [{file: purge/batches.py, lines: 164-164}, {file: purge/reads.py, lines: 164-164}, {file: purge/views.py, lines: 6-6}, {file: purge/views.py, lines: 127-127}, {file: purge/views.py, lines: 176-176}]}
    why: >-
      The archive of task_refs (batch 18) reads team_lines (batch 17) through the views asset_feed,
      seat_feed and trip_stats. Those rows are already deleted by then, so the archive silently loses their
      columns for good.

  - id: freight-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the table of pairs with fitted zones,
      surcharges and exceptions. Every published pair keeps its rate. Pairs that had to be priced by hand
      now get the tariff's rate, which sales has approved.
    project: reviews/freight-1
    evidence:
      - reviews/freight-1.diff
      - reviews/freight-1/freight/pricing.py
      - reviews/freight-1/freight/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - {file: freight/tariff.py, lines: 106-106, also: [{file: freight/tariff.py, lines: 12-12}, {file: freight/tariff.py, lines: 74-74}]}
    why: >-
      The zone rate BP is 87 and should be 111. Every pallet from Marford to Elmford is billed at 110 euros
      instead of the contracted 134.

  - id: freight-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the table of pairs with fitted zones,
      surcharges and exceptions. Every published pair keeps its rate. Pairs that had to be priced by hand
      now get the tariff's rate, which sales has approved.
    project: reviews/freight-2
    evidence:
      - reviews/freight-2.diff
      - reviews/freight-2/freight/pricing.py
      - reviews/freight-2/freight/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - {file: freight/tariff.py, lines: 355-355, also: [{file: freight/tariff.py, lines: 69-69}, {file: freight/tariff.py, lines: 38-38}, {file: freight/tariff.py, lines: 253-253}]}
    why: >-
      The exception for Belton to Burwick is 20 and should be -16. Every pallet from Belton to Burwick is
      billed at 147 euros instead of the contracted 111.

  - id: freight-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the table of pairs with fitted zones,
      surcharges and exceptions. Every published pair keeps its rate. Pairs that had to be priced by hand
      now get the tariff's rate, which sales has approved.
    project: reviews/freight-3
    evidence:
      - reviews/freight-3.diff
      - reviews/freight-3/freight/pricing.py
      - reviews/freight-3/freight/tariff.py
    expect: {gate: GO}
    why: >-
      For all 415 published pairs, the zone rate, the surcharges and any exception add up to the old rate.

  - id: claims-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Merge the workflow's equivalent states, renumber them,
      and index the transitions by state. The same sequences of events are accepted, and the same ones reach
      a payout.
    project: reviews/claims-1
    evidence:
      - reviews/claims-1.diff
      - reviews/claims-1/claims/states.py
      - reviews/claims-1/claims/workflow.py
    expect:
      gate: BLOCKED
      findings:
        - {file: claims/states.py, lines: 34-34}
    why: >-
      In state 27 (formerly 291), amend leads to 55 and should lead to 161 (formerly 171). A claim with the
      events verify, query, refer, assess, amend, visit, quote, review, query, audit was denied and is now
      paid.

  - id: claims-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Merge the workflow's equivalent states, renumber them,
      and index the transitions by state. The same sequences of events are accepted, and the same ones reach
      a payout.
    project: reviews/claims-2
    evidence:
      - reviews/claims-2.diff
      - reviews/claims-2/claims/states.py
      - reviews/claims-2/claims/workflow.py
    expect:
      gate: BLOCKED
      findings:
        - {file: claims/states.py, lines: 67-67}
    why: >-
      In state 61 (formerly 136), amend leads to 54 and should lead to 163 (formerly 168). A claim with the
      events quote, amend, query, visit, quote, amend, verify, assess, quote was denied and is now paid.

  - id: claims-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Merge the workflow's equivalent states, renumber them,
      and index the transitions by state. The same sequences of events are accepted, and the same ones reach
      a payout.
    project: reviews/claims-3
    evidence:
      - reviews/claims-3.diff
      - reviews/claims-3/claims/states.py
      - reviews/claims-3/claims/workflow.py
    expect: {gate: GO}
    why: >-
      Walking both workflows from the start pairs every old state with one new state that accepts the same
      events and has the same outcome.
