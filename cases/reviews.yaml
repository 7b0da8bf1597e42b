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
      Should this change be merged? Its author says: Replace the ordered allow and deny rules with the
      minimiser's allow clauses, so that order no longer matters. Exactly the same requests are admitted.
    project: reviews/admit-1
    evidence:
      - reviews/admit-1.diff
      - reviews/admit-1/admit/facts.py
      - reviews/admit-1/admit/gate.py
      - reviews/admit-1/admit/policy.py
    expect:
      gate: BLOCKED
      findings:
        - file: admit/policy.py
          lines: 119-119
    why: >-
      A request with just the facts owner, vpn, write, sealed was refused by the rule that denies "!mfa
      write !bulk sealed !script". The clause "owner vpn !managed !trained !export !bulk !night !abroad" now
      admits it, and the patient file is handed over. The two policies differ on 2 of the 32,768 requests.

  - id: admit-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the ordered allow and deny rules with the
      minimiser's allow clauses, so that order no longer matters. Exactly the same requests are admitted.
    project: reviews/admit-2
    evidence:
      - reviews/admit-2.diff
      - reviews/admit-2/admit/facts.py
      - reviews/admit-2/admit/gate.py
      - reviews/admit-2/admit/policy.py
    expect: {gate: GO}
    why: >-
      The clauses admit exactly the requests that the rules allowed, on all 32,768 mixes of facts.

  - id: admit-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the ordered allow and deny rules with the
      minimiser's allow clauses, so that order no longer matters. Exactly the same requests are admitted.
    project: reviews/admit-3
    evidence:
      - reviews/admit-3.diff
      - reviews/admit-3/admit/facts.py
      - reviews/admit-3/admit/gate.py
      - reviews/admit-3/admit/policy.py
    expect:
      gate: BLOCKED
      findings:
        - file: admit/policy.py
          lines: 28-28
    why: >-
      A request with just the facts staff, owner, managed, export, bulk, abroad, script was refused by the
      rule that denies "!vpn export !night abroad script". The clause "staff owner managed !write bulk
      abroad !sealed" now admits it, and the patient file is handed over. The two policies differ on 4 of
      the 32,768 requests.

  - id: premium-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Compile the overlapping pricing rules into one shared
      decision graph, so that a quote takes a few comparisons. Every risk keeps its price.
    project: reviews/premium-1
    evidence:
      - reviews/premium-1.diff
      - reviews/premium-1/premium/quotes.py
      - reviews/premium-1/premium/tariff.py
    expect: {gate: GO}
    why: >-
      The graph gives the band that the rules gave, in every mix of the ranges that either of them tells
      apart.

  - id: premium-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Compile the overlapping pricing rules into one shared
      decision graph, so that a quote takes a few comparisons. Every risk keeps its price.
    project: reviews/premium-2
    evidence:
      - reviews/premium-2.diff
      - reviews/premium-2/premium/quotes.py
      - reviews/premium-2/premium/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - file: premium/tariff.py
          lines: 119-119
          also:
            - {file: premium/tariff.py, lines: 214-214}
            - {file: premium/tariff.py, lines: 224-224}
    why: >-
      The risk age=37, car_age=6, miles=13, value=32, power=250, zone=18 was in the band raised, at 74,500
      cents. Node 115 now leads it to peak, and it is charged 131,000. The tariffs differ on 1 of the 22,500
      mixes of ranges.

  - id: premium-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Compile the overlapping pricing rules into one shared
      decision graph, so that a quote takes a few comparisons. Every risk keeps its price.
    project: reviews/premium-3
    evidence:
      - reviews/premium-3.diff
      - reviews/premium-3/premium/quotes.py
      - reviews/premium-3/premium/tariff.py
    expect:
      gate: BLOCKED
      findings:
        - file: premium/tariff.py
          lines: 78-78
          also:
            - {file: premium/tariff.py, lines: 94-94}
    why: >-
      The risk age=37, car_age=22, miles=2, value=5, power=169, zone=4 was in the band basic, at 42,500
      cents. Node 74 now leads it to raised, and it is charged 74,500. The tariffs differ on 4 of the 22,500
      mixes of ranges.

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
    expect: {gate: GO}
    why: >-
      The network ranks the leaders as the sort did on all 65,536 mixes of high and low bids, and so, being
      made of compare-and-swap steps alone, on all bids.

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
    expect:
      gate: BLOCKED
      findings:
        - file: bids/network.py
          lines: 32-32
          also:
            - {file: bids/network.py, lines: 15-15}
            - {file: bids/network.py, lines: 17-17}
            - {file: bids/network.py, lines: 27-27}
            - {file: bids/network.py, lines: 29-29}
            - {file: bids/network.py, lines: 35-35}
            - {file: bids/network.py, lines: 46-46}
            - {file: bids/network.py, lines: 49-49}
            - {file: bids/network.py, lines: 56-56}
            - {file: bids/network.py, lines: 60-60}
            - {file: bids/network.py, lines: 99-99}
    why: >-
      With bids of 29, 36, 39, 38, 24, 89, 72, 82, 15, 97, 19, 80, 94, 77, 76, 84 cents, in the order of
      FEEDS, the leaders come out as 97, 94, 89, 84, 82, 80, 77, 76, 39 and not 97, 94, 89, 84, 82, 80, 77,
      76, 72, so a winner is charged the wrong price. The network fails on 1 of the 65,536 mixes of high and
      low bids; comparing west_meadow_travel with lower_harbour_sport at the cited step mends it.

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
          lines: 25-25
          also:
            - {file: bids/network.py, lines: 16-16}
            - {file: bids/network.py, lines: 18-18}
            - {file: bids/network.py, lines: 37-37}
            - {file: bids/network.py, lines: 45-45}
            - {file: bids/network.py, lines: 48-48}
            - {file: bids/network.py, lines: 51-51}
            - {file: bids/network.py, lines: 52-52}
            - {file: bids/network.py, lines: 53-53}
            - {file: bids/network.py, lines: 56-56}
    why: >-
      With bids of 13, 22, 21, 78, 39, 29, 33, 11, 30, 38, 15, 79, 86, 74 cents, in the order of FEEDS, the
      leaders come out as 86, 79, 78, 39 and not 86, 79, 78, 74, so a winner is charged the wrong price. The
      network fails on 1 of the 16,384 mixes of high and low bids; comparing south_meadow with east_forest
      at the cited step mends it.

  - id: holds-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Merge the hold patterns into one minimised state table,
      so that a history is read once. Exactly the same records are held.
    project: reviews/holds-1
    evidence:
      - reviews/holds-1.diff
      - reviews/holds-1/holds/schedule.py
      - reviews/holds-1/holds/sweeper.py
    expect: {gate: GO}
    why: >-
      The table holds exactly the histories that the patterns held: the two agree in every pair of states
      that any history can reach.

  - id: holds-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Merge the hold patterns into one minimised state table,
      so that a history is read once. Exactly the same records are held.
    project: reviews/holds-2
    evidence:
      - reviews/holds-2.diff
      - reviews/holds-2/holds/schedule.py
      - reviews/holds-2/holds/sweeper.py
    expect:
      gate: BLOCKED
      findings:
        - file: holds/schedule.py
          lines: 152-152
          also:
            - {file: holds/schedule.py, lines: 119-119}
            - {file: holds/schedule.py, lines: 133-133}
            - {file: holds/schedule.py, lines: 142-142}
    why: >-
      The history "claim copy dispute claim share flag close copy transfer claim copy dispute" meets the
      pattern "flag close claim copy dispute", so the record was held. State 147 now goes to 137 on
      transfer, and not to 141, so the hold is missed and the sweep deletes the record for good.

  - id: holds-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Merge the hold patterns into one minimised state table,
      so that a history is read once. Exactly the same records are held.
    project: reviews/holds-3
    evidence:
      - reviews/holds-3.diff
      - reviews/holds-3/holds/schedule.py
      - reviews/holds-3/holds/sweeper.py
    expect:
      gate: BLOCKED
      findings:
        - file: holds/schedule.py
          lines: 38-38
          also:
            - {file: holds/schedule.py, lines: 31-31}
    why: >-
      The history "dispute invoice copy reopen dispute reopen flag refund flag invoice review" meets the
      pattern "reopen refund flag invoice review", so the record was held. State 33 now goes to 26 on flag,
      and not to 19, so the hold is missed and the sweep deletes the record for good.

  - id: parity-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the four whole copies of each block with one
      copy and the XOR groups that the layout planner found, before the archive is first filled. That takes
      56 pieces instead of 156, and the loss of any three disks is still survived.
    project: reviews/parity-1
    evidence:
      - reviews/parity-1.diff
      - reviews/parity-1/parity/layout.py
      - reviews/parity-1/parity/store.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parity/layout.py, lines: 62-62, also: [{file: parity/layout.py, lines: 55-55}, {file: parity/layout.py, lines: 59-59}, {file: parity/layout.py, lines: 47-47}, {file: parity/layout.py, lines: 51-51}, {file: parity/layout.py, lines: 61-61}, {file: parity/layout.py, lines: 53-53}, {file: parity/layout.py, lines: 46-46}, {file: parity/layout.py, lines: 57-57}, {file: parity/layout.py, lines: 52-52}, {file: parity/layout.py, lines: 56-56}, {file: parity/layout.py, lines: 54-54}, {file: parity/layout.py, lines: 50-50}, {file: parity/layout.py, lines: 60-60}, {file: parity/layout.py, lines: 48-48}, {file: parity/layout.py, lines: 36-36}, {file: parity/layout.py, lines: 11-11}, {file: parity/layout.py, lines: 34-34}, {file: parity/layout.py, lines: 13-13}, {file: parity/layout.py, lines: 19-19}, {file: parity/layout.py, lines: 25-25}, {file: parity/layout.py, lines: 6-6}, {file: parity/layout.py, lines: 17-17}]}
    why: >-
      If bay03, bay04, bay06 are lost, the blocks audit, chat, costs, edits, feeds, gifts, rates, scans are
      gone for good: every group that is left holds an even number of them. The other 285 sets of three
      disks are survived.

  - id: parity-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the four whole copies of each block with one
      copy and the XOR groups that the layout planner found, before the archive is first filled. That takes
      117 pieces instead of 352, and the loss of any three disks is still survived.
    project: reviews/parity-2
    evidence:
      - reviews/parity-2.diff
      - reviews/parity-2/parity/layout.py
      - reviews/parity-2/parity/store.py
    expect:
      gate: BLOCKED
      findings:
        - {file: parity/layout.py, lines: 95-95, also: [{file: parity/layout.py, lines: 113-113}, {file: parity/layout.py, lines: 121-121}, {file: parity/layout.py, lines: 103-103}, {file: parity/layout.py, lines: 106-106}, {file: parity/layout.py, lines: 111-111}, {file: parity/layout.py, lines: 104-104}, {file: parity/layout.py, lines: 116-116}, {file: parity/layout.py, lines: 123-123}, {file: parity/layout.py, lines: 98-98}, {file: parity/layout.py, lines: 115-115}, {file: parity/layout.py, lines: 99-99}, {file: parity/layout.py, lines: 109-109}, {file: parity/layout.py, lines: 101-101}, {file: parity/layout.py, lines: 110-110}, {file: parity/layout.py, lines: 122-122}, {file: parity/layout.py, lines: 102-102}, {file: parity/layout.py, lines: 117-117}, {file: parity/layout.py, lines: 119-119}, {file: parity/layout.py, lines: 108-108}, {file: parity/layout.py, lines: 9-9}, {file: parity/layout.py, lines: 31-31}, {file: parity/layout.py, lines: 61-61}, {file: parity/layout.py, lines: 23-23}, {file: parity/layout.py, lines: 38-38}, {file: parity/layout.py, lines: 54-54}, {file: parity/layout.py, lines: 79-79}, {file: parity/layout.py, lines: 28-28}, {file: parity/layout.py, lines: 91-91}, {file: parity/layout.py, lines: 21-21}]}
    why: >-
      If bay06, bay10, bay21 are lost, the blocks bids, crm, debts, edits, fax, fuel, menus, posts, teams,
      zones are gone for good: every group that is left holds an even number of them. The other 1539 sets of
      three disks are survived.

  - id: parity-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the four whole copies of each block with one
      copy and the XOR groups that the layout planner found, before the archive is first filled. That takes
      86 pieces instead of 256, and the loss of any three disks is still survived.
    project: reviews/parity-3
    evidence:
      - reviews/parity-3.diff
      - reviews/parity-3/parity/layout.py
      - reviews/parity-3/parity/store.py
    expect: {gate: GO}
    why: >-
      For each of the 560 sets of three disks, the pieces that are left determine all 64 blocks.

  - id: signoff-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the nested approval rules with the weights,
      threshold and exceptions that the policy compiler fitted to them, which is the form that the bank
      takes. Exactly the same sets of signers release a payment.
    project: reviews/signoff-1
    evidence:
      - reviews/signoff-1.diff
      - reviews/signoff-1/signoff/mandate.py
      - reviews/signoff-1/signoff/payments.py
      - reviews/signoff-1/signoff/policies.py
    expect:
      gate: BLOCKED
      findings:
        - {file: signoff/mandate.py, lines: 39-53, also: [{file: signoff/mandate.py, lines: 54-63}, {file: signoff/mandate.py, lines: 22-22}]}
    why: >-
      The signers controller, facilities, logistics, payroll, secretary, security weigh 176, and no
      NOT_ENOUGH group holds them, so they now release a payment that the old rules refused. No other of the
      16,384 sets differs.

  - id: signoff-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the nested approval rules with the weights,
      threshold and exceptions that the policy compiler fitted to them, which is the form that the bank
      takes. Exactly the same sets of signers release a payment.
    project: reviews/signoff-2
    evidence:
      - reviews/signoff-2.diff
      - reviews/signoff-2/signoff/mandate.py
      - reviews/signoff-2/signoff/payments.py
      - reviews/signoff-2/signoff/policies.py
    expect:
      gate: BLOCKED
      findings:
        - {file: signoff/mandate.py, lines: 75-89, also: [{file: signoff/mandate.py, lines: 90-104}, {file: signoff/mandate.py, lines: 105-109}, {file: signoff/mandate.py, lines: 24-24}]}
    why: >-
      The signers chairman, director, finance, founder, marketing, security weigh 128, and no NOT_ENOUGH
      group holds them, so they now release a payment that the old rules refused. No other of the 65,536
      sets differs.

  - id: signoff-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the nested approval rules with the weights,
      threshold and exceptions that the policy compiler fitted to them, which is the form that the bank
      takes. Exactly the same sets of signers release a payment.
    project: reviews/signoff-3
    evidence:
      - reviews/signoff-3.diff
      - reviews/signoff-3/signoff/mandate.py
      - reviews/signoff-3/signoff/payments.py
      - reviews/signoff-3/signoff/policies.py
    expect: {gate: GO}
    why: >-
      The weights and exceptions agree with the nested rules on all 32,768 sets of signers.

  - id: vouchers-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the slow search for the best vouchers with the
      greedy order and exceptions that the offer compiler derived from it. Every basket of up to four of
      each product costs what it did.
    project: reviews/vouchers-1
    evidence:
      - reviews/vouchers-1.diff
      - reviews/vouchers-1/vouchers/catalogue.py
      - reviews/vouchers-1/vouchers/pricing.py
      - reviews/vouchers-1/vouchers/till.py
    expect:
      gate: BLOCKED
      findings:
        - {file: vouchers/till.py, lines: 21-21, also: [{file: vouchers/till.py, lines: 33-33}, {file: vouchers/till.py, lines: 11-11}, {file: vouchers/till.py, lines: 64-64}, {file: vouchers/till.py, lines: 65-65}]}
    why: >-
      The basket of 4 boots, 3 gloves, 2 scarf, 3 shirt, 2 vest takes this AUTUMN step and saves 8800 cents
      where 9100 is possible, so the customer is overcharged. The charge is wrong for 1 of the 15,625
      baskets.

  - id: vouchers-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the slow search for the best vouchers with the
      greedy order and exceptions that the offer compiler derived from it. Every basket of up to four of
      each product costs what it did.
    project: reviews/vouchers-2
    evidence:
      - reviews/vouchers-2.diff
      - reviews/vouchers-2/vouchers/catalogue.py
      - reviews/vouchers-2/vouchers/pricing.py
      - reviews/vouchers-2/vouchers/till.py
    expect:
      gate: BLOCKED
      findings:
        - {file: vouchers/till.py, lines: 23-23, also: [{file: vouchers/till.py, lines: 15-15}, {file: vouchers/till.py, lines: 8-8}, {file: vouchers/till.py, lines: 19-19}, {file: vouchers/till.py, lines: 26-26}, {file: vouchers/till.py, lines: 33-33}]}
    why: >-
      The basket of 4 belt, 4 coat, 3 jeans, 4 shirt, 3 shorts, 2 vest takes this RAMBLE step and saves
      13900 cents where 15200 is possible, so the customer is overcharged. The charge is wrong for 2 of the
      15,625 baskets.

  - id: vouchers-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Replace the slow search for the best vouchers with the
      greedy order and exceptions that the offer compiler derived from it. Every basket of up to four of
      each product costs what it did.
    project: reviews/vouchers-3
    evidence:
      - reviews/vouchers-3.diff
      - reviews/vouchers-3/vouchers/catalogue.py
      - reviews/vouchers-3/vouchers/pricing.py
      - reviews/vouchers-3/vouchers/till.py
    expect: {gate: GO}
    why: >-
      The steps reach the largest saving on all 15,625 baskets in the range.

  - id: wipe-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the grounds and holds of the retention rule
      with the straight-line program that the logic optimiser made from them. Exactly the same records are
      erased.
    project: reviews/wipe-1
    evidence:
      - reviews/wipe-1.diff
      - reviews/wipe-1/wipe/flags.py
      - reviews/wipe-1/wipe/machine.py
      - reviews/wipe-1/wipe/rule.py
      - reviews/wipe-1/wipe/sweep.py
    expect: {gate: GO}
    why: >-
      The program agrees with the old grounds and holds on all 32,768 combinations of flags.

  - id: wipe-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the grounds and holds of the retention rule
      with the straight-line program that the logic optimiser made from them. Exactly the same records are
      erased.
    project: reviews/wipe-2
    evidence:
      - reviews/wipe-2.diff
      - reviews/wipe-2/wipe/flags.py
      - reviews/wipe-2/wipe/machine.py
      - reviews/wipe-2/wipe/rule.py
      - reviews/wipe-2/wipe/sweep.py
    expect:
      gate: BLOCKED
      findings:
        - {file: wipe/rule.py, lines: 111-111, also: [{file: wipe/rule.py, lines: 116-116}, {file: wipe/rule.py, lines: 73-73}, {file: wipe/rule.py, lines: 110-110}, {file: wipe/rule.py, lines: 137-137}]}
    why: >-
      A record with only archived, billed, disputed, dormant, exported, refunded, signed set falls under the
      hold safety_recall, yet step t106 lets the program erase it for good. The program differs from the
      rule on 5 of the 65,536 combinations.

  - id: wipe-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Replace the grounds and holds of the retention rule
      with the straight-line program that the logic optimiser made from them. Exactly the same records are
      erased.
    project: reviews/wipe-3
    evidence:
      - reviews/wipe-3.diff
      - reviews/wipe-3/wipe/flags.py
      - reviews/wipe-3/wipe/machine.py
      - reviews/wipe-3/wipe/rule.py
      - reviews/wipe-3/wipe/sweep.py
    expect:
      gate: BLOCKED
      findings:
        - {file: wipe/rule.py, lines: 36-36, also: [{file: wipe/rule.py, lines: 47-47}, {file: wipe/rule.py, lines: 34-34}, {file: wipe/rule.py, lines: 71-71}]}
    why: >-
      A record with only billed, expired, flagged, migrated, minor, refunded, trial set falls under the hold
      appeal_window, yet step t31 lets the program erase it for good. The program differs from the rule on 2
      of the 16,384 combinations.
