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

  - id: admit-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Deal overlapping shares from the planner, in place of
      one share for each of six teams. Which groups can open the archive changes, as agreed, but it still
      takes at least six custodians.
    project: reviews/admit-1
    evidence:
      - reviews/admit-1.diff
      - reviews/admit-1/admit/gate.py
      - reviews/admit-1/admit/shares.py
    expect:
      gate: BLOCKED
      findings:
        - file: admit/shares.py
          lines: 58-58
          also:
            - {file: admit/shares.py, lines: 41-41}
            - {file: admit/shares.py, lines: 64-64}
            - {file: admit/shares.py, lines: 71-71}
            - {file: admit/shares.py, lines: 95-95}
    why: >-
      The five custodians eye_deputy, renal_deputy, skin_auditor, sleep_auditor, stroke_registrar hold all
      63 shares between them, so they open the patient archive without the quorum of six. No other of the
      75,287,520 groups of five does.

  - id: admit-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Deal overlapping shares from the planner, in place of
      one share for each of six teams. Which groups can open the archive changes, as agreed, but it still
      takes at least six custodians.
    project: reviews/admit-2
    evidence:
      - reviews/admit-2.diff
      - reviews/admit-2/admit/gate.py
      - reviews/admit-2/admit/shares.py
    expect:
      gate: BLOCKED
      findings:
        - file: admit/shares.py
          lines: 12-12
          also:
            - {file: admit/shares.py, lines: 25-25}
            - {file: admit/shares.py, lines: 33-33}
            - {file: admit/shares.py, lines: 36-36}
            - {file: admit/shares.py, lines: 41-41}
    why: >-
      The five custodians cardiac_warden, eye_manager, renal_head, skin_counsel, sleep_manager hold all 51
      shares between them, so they open the patient archive without the quorum of six. No other of the
      2,598,960 groups of five does.

  - id: admit-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Deal overlapping shares from the planner, in place of
      one share for each of six teams. Which groups can open the archive changes, as agreed, but it still
      takes at least six custodians.
    project: reviews/admit-3
    evidence:
      - reviews/admit-3.diff
      - reviews/admit-3/admit/gate.py
      - reviews/admit-3/admit/shares.py
    expect: {gate: GO}
    why: >-
      None of the 30,872,016 groups of five custodians holds all 60 shares, and some groups of six do.

  - id: premium-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the one-bit tags with the short ones that the
      search tool found, so that a key fits in five bytes. Every valid mix of risks keeps a key of its own,
      and so its price.
    project: reviews/premium-1
    evidence:
      - reviews/premium-1.diff
      - reviews/premium-1/premium/quotes.py
      - reviews/premium-1/premium/tags.py
    expect:
      gate: BLOCKED
      findings:
        - file: premium/tags.py
          lines: 11-11
          also:
            - {file: premium/tags.py, lines: 33-33}
            - {file: premium/tags.py, lines: 34-34}
            - {file: premium/tags.py, lines: 48-48}
            - {file: premium/tags.py, lines: 50-50}
            - {file: premium/tags.py, lines: 55-55}
    why: >-
      The mixes boiler_decay + stairs_misuse + wiring_storm and porch_misuse + roof_age + stairs_fire both
      have the key 127,236,704, so whichever is billed later is charged the other's premium. No other two of
      the 23,479 valid mixes share a key.

  - id: premium-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the one-bit tags with the short ones that the
      search tool found, so that a key fits in five bytes. Every valid mix of risks keeps a key of its own,
      and so its price.
    project: reviews/premium-2
    evidence:
      - reviews/premium-2.diff
      - reviews/premium-2/premium/quotes.py
      - reviews/premium-2/premium/tags.py
    expect:
      gate: BLOCKED
      findings:
        - file: premium/tags.py
          lines: 35-35
          also:
            - {file: premium/tags.py, lines: 36-36}
            - {file: premium/tags.py, lines: 47-47}
            - {file: premium/tags.py, lines: 82-82}
            - {file: premium/tags.py, lines: 84-84}
            - {file: premium/tags.py, lines: 108-108}
    why: >-
      The mixes cellar_flood + cellar_misuse + shed_fault and chimney_misuse + kitchen_decay +
      kitchen_misuse both have the key 11,678,610,261, so whichever is billed later is charged the other's
      premium. No other two of the 366,276 valid mixes share a key.

  - id: premium-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the one-bit tags with the short ones that the
      search tool found, so that a key fits in five bytes. Every valid mix of risks keeps a key of its own,
      and so its price.
    project: reviews/premium-3
    evidence:
      - reviews/premium-3.diff
      - reviews/premium-3/premium/quotes.py
      - reviews/premium-3/premium/tags.py
    expect: {gate: GO}
    why: >-
      All 187,565 valid mixes of risks have different keys.

  - id: bids-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Pick the leading bids with a fixed, pruned network of
      compare-and-swap steps in place of the sort, so that every auction does the same work. Winners and
      prices are unchanged.
    project: reviews/bids-1
    evidence:
      - reviews/bids-1.diff
      - reviews/bids-1/bids/auction.py
      - reviews/bids-1/bids/feeds.py
      - reviews/bids-1/bids/network.py
    expect:
      gate: BLOCKED
      findings:
        - file: bids/network.py
          lines: 40-40
          also:
            - {file: bids/network.py, lines: 42-42}
            - {file: bids/network.py, lines: 43-43}
            - {file: bids/network.py, lines: 112-112}
            - {file: bids/network.py, lines: 121-121}
    why: >-
      With bids of 79, 73, 92, 19, 72, 81, 23, 39, 22, 80, 28, 16, 96, 34, 98, 88, 31, 24, 93, 12 cents, in
      the order of FEEDS, the leaders come out as 98, 96, 93, 92, 88, 81, 80, 79, 73, 39, 72 and not 98, 96,
      93, 92, 88, 81, 80, 79, 73, 72, 39, so a winner is charged the wrong price. The network fails on 20 of
      the 1,048,576 mixes of high and low bids; comparing lower_garden with outer_summit at the cited step
      mends it.

  - id: bids-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Pick the leading bids with a fixed, pruned network of
      compare-and-swap steps in place of the sort, so that every auction does the same work. Winners and
      prices are unchanged.
    project: reviews/bids-2
    evidence:
      - reviews/bids-2.diff
      - reviews/bids-2/bids/auction.py
      - reviews/bids-2/bids/feeds.py
      - reviews/bids-2/bids/network.py
    expect: {gate: GO}
    why: >-
      The network ranks the leaders as the sort did on all 4,194,304 mixes of high and low bids, and so,
      being made of compare-and-swap steps alone, on all bids.

  - id: bids-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Pick the leading bids with a fixed, pruned network of
      compare-and-swap steps in place of the sort, so that every auction does the same work. Winners and
      prices are unchanged.
    project: reviews/bids-3
    evidence:
      - reviews/bids-3.diff
      - reviews/bids-3/bids/auction.py
      - reviews/bids-3/bids/feeds.py
      - reviews/bids-3/bids/network.py
    expect:
      gate: BLOCKED
      findings:
        - file: bids/network.py
          lines: 51-51
          also:
            - {file: bids/network.py, lines: 49-49}
            - {file: bids/network.py, lines: 50-50}
            - {file: bids/network.py, lines: 113-113}
            - {file: bids/network.py, lines: 165-165}
            - {file: bids/network.py, lines: 169-169}
    why: >-
      With bids of 13, 80, 18, 20, 92, 12, 16, 19, 11, 26, 33, 29, 72, 21, 93, 24, 76, 94, 10, 97, 30, 86,
      74, 39 cents, in the order of FEEDS, the leaders come out as 97, 94, 93, 92, 86, 80, 76, 74, 39, 72,
      33, 30, 29, 26 and not 97, 94, 93, 92, 86, 80, 76, 74, 72, 39, 33, 30, 29, 26, so a winner is charged
      the wrong price. The network fails on 2 of the 16,777,216 mixes of high and low bids; comparing
      upper_orchard with lower_meadow at the cited step mends it.

  - id: holds-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Stripe each series over the drives that the planner
      chose, in place of six fixed banks, to spread the wear over all installed drives. Which copies wait
      for each other changes, as agreed, but no more than six can run at once.
    project: reviews/holds-1
    evidence:
      - reviews/holds-1.diff
      - reviews/holds-1/holds/archive.py
      - reviews/holds-1/holds/drives.py
    expect:
      gate: BLOCKED
      findings:
        - file: holds/drives.py
          lines: 160-160
          also:
            - {file: holds/drives.py, lines: 33-33}
            - {file: holds/drives.py, lines: 50-50}
            - {file: holds/drives.py, lines: 75-75}
            - {file: holds/drives.py, lines: 76-76}
            - {file: holds/drives.py, lines: 118-118}
            - {file: holds/drives.py, lines: 157-157}
    why: >-
      The seven series credit_logs, fleet_plans, legal_notes, legal_plans, sales_bills, tax_calls, tax_files
      share no drive, so all can be copied at once. The seventh overwrites the first one's pin, and the
      sweep deletes its held records for good. No other seven of the 200 series can run together.

  - id: holds-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Stripe each series over the drives that the planner
      chose, in place of six fixed banks, to spread the wear over all installed drives. Which copies wait
      for each other changes, as agreed, but no more than six can run at once.
    project: reviews/holds-2
    evidence:
      - reviews/holds-2.diff
      - reviews/holds-2/holds/archive.py
      - reviews/holds-2/holds/drives.py
    expect: {gate: GO}
    why: >-
      Among any seven of the 170 series two share a drive, so at most six copies run at once and no pin is
      overwritten.

  - id: holds-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Stripe each series over the drives that the planner
      chose, in place of six fixed banks, to spread the wear over all installed drives. Which copies wait
      for each other changes, as agreed, but no more than six can run at once.
    project: reviews/holds-3
    evidence:
      - reviews/holds-3.diff
      - reviews/holds-3/holds/archive.py
      - reviews/holds-3/holds/drives.py
    expect:
      gate: BLOCKED
      findings:
        - file: holds/drives.py
          lines: 82-82
          also:
            - {file: holds/drives.py, lines: 9-9}
            - {file: holds/drives.py, lines: 10-10}
            - {file: holds/drives.py, lines: 30-30}
            - {file: holds/drives.py, lines: 47-47}
            - {file: holds/drives.py, lines: 52-52}
            - {file: holds/drives.py, lines: 78-78}
    why: >-
      The seven series audit_plans, audit_scans, legal_calls, plant_cases, sales_deeds, trade_notes,
      travel_cases share no drive, so all can be copied at once. The seventh overwrites the first one's pin,
      and the sweep deletes its held records for good. No other seven of the 90 series can run together.

  - id: parity-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 9 whole copies of each block with one copy
      and the XOR groups that the layout planner found, before the archive is first filled. That takes 64
      pieces instead of 288, and the loss of any 8 disks is still survived.
    project: reviews/parity-1
    evidence:
      - reviews/parity-1.diff
      - reviews/parity-1/parity/layout.py
      - reviews/parity-1/parity/store.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parity/layout.py, lines: 17-17, also: [{file: parity/layout.py, lines: 23-23}, {file: parity/layout.py, lines: 27-27}, {file: parity/layout.py, lines: 30-30}, {file: parity/layout.py, lines: 7-7}]}
    why: >-
      If disks 9, 11, 16, 21, 41, 47, 51, 54 are lost, blocks 9, 11, 16, 21 are gone for good: every group
      that is left holds an even number of them. Every other set of 8 disks is survived.

  - id: parity-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 12 whole copies of each block with one copy
      and the XOR groups that the layout planner found, before the archive is first filled. That takes 96
      pieces instead of 576, and the loss of any 11 disks is still survived.
    project: reviews/parity-2
    evidence:
      - reviews/parity-2.diff
      - reviews/parity-2/parity/layout.py
      - reviews/parity-2/parity/store.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parity/layout.py, lines: 9-9, also: [{file: parity/layout.py, lines: 10-10}, {file: parity/layout.py, lines: 23-23}, {file: parity/layout.py, lines: 28-28}, {file: parity/layout.py, lines: 52-52}, {file: parity/layout.py, lines: 7-7}]}
    why: >-
      If disks 1, 24, 26, 33, 35, 47, 49, 50, 63, 68, 92 are lost, blocks 1, 24, 26, 33, 35, 47 are gone for
      good: every group that is left holds an even number of them. Every other set of 11 disks is survived.

  - id: parity-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 11 whole copies of each block with one copy
      and the XOR groups that the layout planner found, before the archive is first filled. That takes 88
      pieces instead of 484, and the loss of any 10 disks is still survived.
    project: reviews/parity-3
    evidence:
      - reviews/parity-3.diff
      - reviews/parity-3/parity/layout.py
      - reviews/parity-3/parity/store.py
    expect: {gate: GO}
    why: >-
      A full search shows that the least distance of the code is over 10, so any 78 disks determine all 44
      blocks.

  - id: signoff-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the 7 separate panels with the overlapping keys
      that the mandate planner found. Other teams can sign now, as agreed, and a payment can go out with any
      9 approvers away, where 6 absences could stop it. It still takes at least 7 approvers to release one.
    project: reviews/signoff-1
    evidence:
      - reviews/signoff-1.diff
      - reviews/signoff-1/signoff/mandate.py
      - reviews/signoff-1/signoff/payments.py
    expect:
      gate: BLOCKED
      findings:
        - {file: signoff/mandate.py, lines: 6-20, also: [{file: signoff/mandate.py, lines: 4-4}]}
    why: >-
      Approvers 14, 15, 20, 25, 32, 40 hold all 48 keys between them, so 6 people can release a payment that
      must take 7. No other team of 6 or fewer can.

  - id: signoff-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the 8 separate panels with the overlapping keys
      that the mandate planner found. Other teams can sign now, as agreed, and a payment can go out with any
      11 approvers away, where 7 absences could stop it. It still takes at least 8 approvers to release one.
    project: reviews/signoff-2
    evidence:
      - reviews/signoff-2.diff
      - reviews/signoff-2/signoff/mandate.py
      - reviews/signoff-2/signoff/payments.py
    expect:
      gate: BLOCKED
      findings:
        - {file: signoff/mandate.py, lines: 6-20, also: [{file: signoff/mandate.py, lines: 4-4}]}
    why: >-
      Approvers 2, 7, 9, 17, 18, 27, 43 hold all 73 keys between them, so 7 people can release a payment
      that must take 8. No other team of 7 or fewer can.

  - id: signoff-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the 8 separate panels with the overlapping keys
      that the mandate planner found. Other teams can sign now, as agreed, and a payment can go out with any
      10 approvers away, where 6 absences could stop it. It still takes at least 8 approvers to release one.
    project: reviews/signoff-3
    evidence:
      - reviews/signoff-3.diff
      - reviews/signoff-3/signoff/mandate.py
      - reviews/signoff-3/signoff/payments.py
    expect: {gate: GO}
    why: >-
      A full search finds no team of 7 or fewer of the 52 approvers that holds all 66 keys.

  - id: vouchers-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 276 steps of insertion sort with the 167
      that the network optimiser found, since the tills are short of program memory. Every case costs what
      it did.
    project: reviews/vouchers-1
    evidence:
      - reviews/vouchers-1.diff
      - reviews/vouchers-1/vouchers/network.py
      - reviews/vouchers-1/vouchers/pricing.py
    expect:
      gate: BLOCKED
      findings:
        - {file: vouchers/network.py, lines: 5-19, also: [{file: vouchers/network.py, lines: 130-131}, {file: vouchers/network.py, lines: 172-173}]}
    why: >-
      With items of 90,000 cents in slots 2, 4, 8, 9, 11, 12, 13, 15, 16, 17, 18, 19, 22, 23 and of 1,000 in
      the rest, the steps leave the case out of order and overcharge by 3,560 cents. They fail on 64 of the
      16,777,216 patterns of two prices; a step (11, 12) after line 130 mends that.

  - id: vouchers-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 190 steps of insertion sort with the 124
      that the network optimiser found, since the tills are short of program memory. Every case costs what
      it did.
    project: reviews/vouchers-2
    evidence:
      - reviews/vouchers-2.diff
      - reviews/vouchers-2/vouchers/network.py
      - reviews/vouchers-2/vouchers/pricing.py
    expect:
      gate: BLOCKED
      findings:
        - {file: vouchers/network.py, lines: 5-19, also: [{file: vouchers/network.py, lines: 61-62}, {file: vouchers/network.py, lines: 129-130}]}
    why: >-
      With items of 90,000 cents in slots 0, 3, 4, 8, 9, 10, 17, 19 and of 1,000 in the rest, the steps
      leave the case out of order and overcharge by 3,560 cents. They fail on 4 of the 1,048,576 patterns of
      two prices; a step (6, 12) after line 61 mends that.

  - id: vouchers-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the 253 steps of insertion sort with the 157
      that the network optimiser found, since the tills are short of program memory. Every case costs what
      it did.
    project: reviews/vouchers-3
    evidence:
      - reviews/vouchers-3.diff
      - reviews/vouchers-3/vouchers/network.py
      - reviews/vouchers-3/vouchers/pricing.py
    expect: {gate: GO}
    why: >-
      The steps sort all 8,388,608 patterns of two prices, and so they sort every case.

  - id: wipe-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the bit for each department with the codes that
      the index planner found, so that a tally fits in 32 bits instead of 33. Exactly the same records are
      erased.
    project: reviews/wipe-1
    evidence:
      - reviews/wipe-1.diff
      - reviews/wipe-1/wipe/codes.py
      - reviews/wipe-1/wipe/sweep.py
    expect: {gate: GO}
    why: >-
      Of all 8,589,934,592 sets of holders, only the empty one tallies zero.

  - id: wipe-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the bit for each department with the codes that
      the index planner found, so that a tally fits in 32 bits instead of 34. Exactly the same records are
      erased.
    project: reviews/wipe-2
    evidence:
      - reviews/wipe-2.diff
      - reviews/wipe-2/wipe/codes.py
      - reviews/wipe-2/wipe/sweep.py
    expect:
      gate: BLOCKED
      findings:
        - {file: wipe/codes.py, lines: 5-19, also: [{file: wipe/codes.py, lines: 3-3}]}
    why: >-
      The codes of appeals, audit, complaints, delivery, disputes, fraud, grants, insurance, leases, legal,
      loyalty, orders, pensions, privacy, refunds add up to 7 times the modulus, so a record that just those
      departments hold is erased for good. No other of the 17,179,869,184 sets differs.

  - id: wipe-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the bit for each department with the codes that
      the index planner found, so that a tally fits in 24 bits instead of 27. Exactly the same records are
      erased.
    project: reviews/wipe-3
    evidence:
      - reviews/wipe-3.diff
      - reviews/wipe-3/wipe/codes.py
      - reviews/wipe-3/wipe/sweep.py
    expect:
      gate: BLOCKED
      findings:
        - {file: wipe/codes.py, lines: 5-19, also: [{file: wipe/codes.py, lines: 3-3}]}
    why: >-
      The codes of accounts, audit, billing, bookings, contracts, disputes, loyalty, recalls, refunds,
      surveys, warranty add up to 6 times the modulus, so a record that just those departments hold is
      erased for good. No other of the 134,217,728 sets differs.
