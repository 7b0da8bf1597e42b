# yaml-language-server: $schema=../spec/cases.schema.json
format: 1
about: These cases are model-written, and a test proves each defect.

cases:
  - id: billing-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Add percentage coupons that last a number of periods,
      once per customer and with an optional overall limit. Add a forecast of a subscription's next renewals.
    project: easy-reviews/billing-1
    evidence:
      - easy-reviews/billing-1.diff
      - easy-reviews/billing-1/billing/__init__.py
      - easy-reviews/billing-1/billing/amounts.py
      - easy-reviews/billing-1/billing/books.py
      - easy-reviews/billing-1/billing/charges.py
      - easy-reviews/billing-1/billing/records.py
      - easy-reviews/billing-1/billing/service.py
    expect: {gate: GO}
    why: >-
      Credit is prorated from the discounted line, and Books.credit returns before it divides by a free line's
      zero amount. The forecast's shallow copies are enough: it has its own books and customer, and renewal
      only rebinds the copy's fields, whose collections are tuples.

  - id: billing-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Book the bank's daily report, including direct debits
      that come back. A returned payment opens its invoice again on fresh terms, and any overpayment is
      recovered.
    project: easy-reviews/billing-2
    evidence:
      - easy-reviews/billing-2.diff
      - easy-reviews/billing-2/billing/__init__.py
      - easy-reviews/billing-2/billing/amounts.py
      - easy-reviews/billing-2/billing/bank.py
      - easy-reviews/billing-2/billing/books.py
      - easy-reviews/billing-2/billing/charges.py
      - easy-reviews/billing-2/billing/records.py
      - easy-reviews/billing-2/billing/service.py
    expect:
      gate: BLOCKED
      findings:
        - {file: billing/books.py, lines: 54-62, also: [{file: billing/books.py, lines: 84-89}, {file: billing/books.py, lines: 76-79}, {file: billing/service.py, lines: 57-64}]}
    why: >-
      Books.void was right only because an invoice whose credit note had reached the balance could never be
      open. Now a customer can pay, cancel and have the debit returned; the overdue invoice is voided, and the
      credit stays in the balance to be paid out, though no money came in.

  - id: billing-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Put a customer's renewals of the same day on one invoice,
      unless the customer asks for separate ones. Missed days are made up in date order.
    project: easy-reviews/billing-3
    evidence:
      - easy-reviews/billing-3.diff
      - easy-reviews/billing-3/billing/__init__.py
      - easy-reviews/billing-3/billing/amounts.py
      - easy-reviews/billing-3/billing/books.py
      - easy-reviews/billing-3/billing/charges.py
      - easy-reviews/billing-3/billing/records.py
      - easy-reviews/billing-3/billing/renewals.py
      - easy-reviews/billing-3/billing/service.py
    expect:
      gate: BLOCKED
      findings:
        - {file: billing/service.py, lines: 70-78, also: [{file: billing/service.py, lines: 53-59}, {file: billing/books.py, lines: 48-56}, {file: billing/records.py, lines: 32-40}, {file: billing/records.py, lines: 54-54}, {file: billing/service.py, lines: 80-81}]}
    why: >-
      Invoice.credited is keyed by Line, which compares by value. Two subscriptions with the same plan and
      seats now put equal lines on one invoice and share one limit on credit, so cancelling both early credits
      the second far too little.

  - id: kvlog-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Let compaction leave alone segments that hold little
      waste, and plan it from the index instead of reading every segment. Cache recently read values.
    project: easy-reviews/kvlog-1
    evidence:
      - easy-reviews/kvlog-1.diff
      - easy-reviews/kvlog-1/kvlog/__init__.py
      - easy-reviews/kvlog-1/kvlog/cache.py
      - easy-reviews/kvlog-1/kvlog/compaction.py
      - easy-reviews/kvlog-1/kvlog/frames.py
      - easy-reviews/kvlog-1/kvlog/index.py
      - easy-reviews/kvlog-1/kvlog/log.py
      - easy-reviews/kvlog-1/kvlog/store.py
    expect: {gate: GO}
    why: >-
      The chosen segments are always the oldest, and Log.rewrite puts their replacement first, so a dropped
      deletion never uncovers an older value. The cache needs no invalidation, since segments are only
      appended to and an open store never reuses a segment's number.

  - id: kvlog-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Add buckets, which are named groups of keys. A bucket can
      be loaded, cleared or restored from a snapshot in one atomic commit.
    project: easy-reviews/kvlog-2
    evidence:
      - easy-reviews/kvlog-2.diff
      - easy-reviews/kvlog-2/kvlog/__init__.py
      - easy-reviews/kvlog-2/kvlog/buckets.py
      - easy-reviews/kvlog-2/kvlog/compaction.py
      - easy-reviews/kvlog-2/kvlog/frames.py
      - easy-reviews/kvlog-2/kvlog/index.py
      - easy-reviews/kvlog-2/kvlog/log.py
      - easy-reviews/kvlog-2/kvlog/store.py
    expect:
      gate: BLOCKED
      findings:
        - {file: kvlog/store.py, lines: 80-84, also: [{file: kvlog/compaction.py, lines: 10-18}, {file: kvlog/store.py, lines: 94-102}, {file: kvlog/buckets.py, lines: 37-43}]}
    why: >-
      Store.replace writes a deletion and a value for a kept key under one sequence number. Reads take the
      later record, but compaction's reversed sort is stable and keeps the earlier one, so the next compaction
      loses every reloaded key.

  - id: kvlog-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Add tags: named moments that can be opened as snapshots.
      They last across compaction and restarts until they are removed.
    project: easy-reviews/kvlog-3
    evidence:
      - easy-reviews/kvlog-3.diff
      - easy-reviews/kvlog-3/kvlog/__init__.py
      - easy-reviews/kvlog-3/kvlog/compaction.py
      - easy-reviews/kvlog-3/kvlog/frames.py
      - easy-reviews/kvlog-3/kvlog/index.py
      - easy-reviews/kvlog-3/kvlog/log.py
      - easy-reviews/kvlog-3/kvlog/store.py
      - easy-reviews/kvlog-3/kvlog/tags.py
    expect:
      gate: BLOCKED
      findings:
        - {file: kvlog/store.py, lines: 78-86, also: [{file: kvlog/store.py, lines: 52-60}, {file: kvlog/index.py, lines: 44-45}, {file: kvlog/compaction.py, lines: 15-18}, {file: kvlog/tags.py, lines: 14-16}, {file: kvlog/tags.py, lines: 35-36}]}
    why: >-
      A tag stores a sequence number, but a restart takes the counter from the surviving records. If the last
      commit before a tag was a deletion that compaction dropped, new writes reuse numbers at or below the
      tag's and change what it shows.

  - id: sharing-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Add move_many, trash_many and share_many for the
      selection toolbar. Each applies to the whole selection or, if any item is refused, to none of it.
    project: easy-reviews/sharing-1
    evidence:
      - easy-reviews/sharing-1.diff
      - easy-reviews/sharing-1/sharing/access.py
      - easy-reviews/sharing-1/sharing/drive.py
      - easy-reviews/sharing-1/sharing/groups.py
      - easy-reviews/sharing-1/sharing/model.py
      - easy-reviews/sharing-1/sharing/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: sharing/tree.py, lines: 76-80, also: [{file: sharing/tree.py, lines: 19-30}, {file: sharing/model.py, lines: 24-32}, {file: sharing/model.py, lines: 44-52}]}
    why: >-
      `restricted` comes from a base class that is not a dataclass, so it is no field and
      `dataclasses.replace` does not copy it. A bulk move that fails part way puts those copies in the tree,
      which opens restricted folders to everyone with a role above them.

  - id: sharing-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Add the home page, which lists what has been shared with
      a user. It checks many roles, so group memberships are now stored and kept up to date, and grants are
      indexed by principal.
    project: easy-reviews/sharing-2
    evidence:
      - easy-reviews/sharing-2.diff
      - easy-reviews/sharing-2/sharing/access.py
      - easy-reviews/sharing-2/sharing/drive.py
      - easy-reviews/sharing-2/sharing/groups.py
      - easy-reviews/sharing-2/sharing/model.py
      - easy-reviews/sharing-2/sharing/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: sharing/groups.py, lines: 70-83, also: [{file: sharing/groups.py, lines: 38-51}, {file: sharing/groups.py, lines: 53-55}]}
    why: >-
      `add` refuses cycles, but merging a group into one two levels above it makes one, which the old walk
      tolerated. `_refresh` rebuilds each group from its parents' stored sets, so groups in a cycle keep each
      other in a group that they were removed from, and their users keep its access.

  - id: sharing-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Cache the roles that reach each node, so that a listing
      no longer walks to the root for every child. Add `role` and `holders` for the sharing dialog.
    project: easy-reviews/sharing-3
    evidence:
      - easy-reviews/sharing-3.diff
      - easy-reviews/sharing-3/sharing/access.py
      - easy-reviews/sharing-3/sharing/drive.py
      - easy-reviews/sharing-3/sharing/groups.py
      - easy-reviews/sharing-3/sharing/model.py
      - easy-reviews/sharing-3/sharing/tree.py
    expect: {gate: GO}
    why: >-
      `forget` may stop at an uncached or restricted node, because a cached node that inherits always has a
      cached parent, and `restrict` reaches `forget` through `grant`. Shared dicts are never mutated, and
      groups and the trash are checked outside the cache.

  - id: jobqueue-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Let operators hold a queued job and release it later, and
      let a job be added already held. SQLite cannot alter a CHECK, so the migration rebuilds the jobs table.
    project: easy-reviews/jobqueue-1
    evidence:
      - easy-reviews/jobqueue-1.diff
      - easy-reviews/jobqueue-1/jobqueue/_leases.py
      - easy-reviews/jobqueue-1/jobqueue/admin.py
      - easy-reviews/jobqueue-1/jobqueue/db.py
      - easy-reviews/jobqueue-1/jobqueue/jobs.py
      - easy-reviews/jobqueue-1/jobqueue/schema.py
      - easy-reviews/jobqueue-1/jobqueue/worker.py
    expect:
      gate: BLOCKED
      findings:
        - {file: jobqueue/schema.py, lines: 52-66, also: [{file: jobqueue/schema.py, lines: 44-51}, {file: jobqueue/jobs.py, lines: 55-55}, {file: jobqueue/admin.py, lines: 50-60}]}
    why: >-
      The rebuild drops the AUTOINCREMENT counter, which restarts from the highest id still in `jobs`, so new
      jobs take the ids of archived ones. Such a job counts as done for those that need it, lookups of the old
      id return the wrong job, and `archive` fails on the duplicate.

  - id: jobqueue-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Let a handler raise Snooze to be run again later without
      using up a try, and give a job back at once when its worker is interrupted. Operators can list snoozed
      jobs and wake them.
    project: easy-reviews/jobqueue-2
    evidence:
      - easy-reviews/jobqueue-2.diff
      - easy-reviews/jobqueue-2/jobqueue/_leases.py
      - easy-reviews/jobqueue-2/jobqueue/admin.py
      - easy-reviews/jobqueue-2/jobqueue/db.py
      - easy-reviews/jobqueue-2/jobqueue/jobs.py
      - easy-reviews/jobqueue-2/jobqueue/schema.py
      - easy-reviews/jobqueue-2/jobqueue/worker.py
    expect: {gate: GO}
    why: >-
      `attempts` fences out stalled workers and now goes down, but only the current holder can lower it, once,
      as its run ends, and the next claim raises it again, so a stalled run never matches. `retry` does not
      reset it, and a snoozed run's follow-ups are rightly dropped because the handler starts afresh.

  - id: jobqueue-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Claiming was slow behind many blocked jobs, so each job
      now stores how many others it waits for, and ready jobs have their own index. Add an idle time for
      workers and backlog figures for operators.
    project: easy-reviews/jobqueue-3
    evidence:
      - easy-reviews/jobqueue-3.diff
      - easy-reviews/jobqueue-3/jobqueue/_leases.py
      - easy-reviews/jobqueue-3/jobqueue/admin.py
      - easy-reviews/jobqueue-3/jobqueue/db.py
      - easy-reviews/jobqueue-3/jobqueue/jobs.py
      - easy-reviews/jobqueue-3/jobqueue/schema.py
      - easy-reviews/jobqueue-3/jobqueue/worker.py
    expect:
      gate: BLOCKED
      findings:
        - {file: jobqueue/schema.py, lines: 51-55, also: [{file: jobqueue/schema.py, lines: 29-31}, {file: jobqueue/admin.py, lines: 25-35}]}
    why: >-
      When `archive` deletes a done job, its row is gone before the cascade deletes its edges, so `unmet`
      shows them as unmet and `edge_removed` counts the job off a second time. A dependent job then starts
      before its other needs are done, or falls below zero and never starts.

  - id: backup-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Restore can take a list of files and folders. It also
      keeps recently read packs in memory, and leaves holes for blank chunks instead of writing them.
    project: easy-reviews/backup-1
    evidence:
      - easy-reviews/backup-1.diff
      - easy-reviews/backup-1/backup/catalog.py
      - easy-reviews/backup-1/backup/chunks.py
      - easy-reviews/backup-1/backup/repository.py
      - easy-reviews/backup-1/backup/retention.py
      - easy-reviews/backup-1/backup/storage.py
      - easy-reviews/backup-1/backup/tree.py
    expect: {gate: GO}
    why: >-
      The bisection is safe because the catalog saves entries under sorted keys, whatever order the walk gave.
      A pack's name is the hash of its bytes, so the cache cannot go stale, and check uses a fresh one; holes
      are made only in new files, whose length truncate sets.

  - id: backup-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Prune now rewrites packs that are mostly dead and merges
      small ones, within a budget of bytes to copy. The new packs and the index are committed before any old
      pack is deleted.
    project: easy-reviews/backup-2
    evidence:
      - easy-reviews/backup-2.diff
      - easy-reviews/backup-2/backup/catalog.py
      - easy-reviews/backup-2/backup/chunks.py
      - easy-reviews/backup-2/backup/repository.py
      - easy-reviews/backup-2/backup/retention.py
      - easy-reviews/backup-2/backup/storage.py
      - easy-reviews/backup-2/backup/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: backup/chunks.py, lines: 85-93, also: [{file: backup/chunks.py, lines: 95-100}, {file: backup/chunks.py, lines: 107-115}, {file: backup/storage.py, lines: 45-49}]}
    why: >-
      Packs are named by their contents. When a seal falls just before the last chosen pack, and that one is
      small and wholly live, it is rewritten byte for byte under its old name and then deleted, with chunks
      that snapshots need.

  - id: backup-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: A backup that finds nothing changed now adds its time to
      the previous snapshot instead of writing another copy of the listing. Retention and lookup by time count
      every such run, and there is a log of what each backup changed.
    project: easy-reviews/backup-3
    evidence:
      - easy-reviews/backup-3.diff
      - easy-reviews/backup-3/backup/catalog.py
      - easy-reviews/backup-3/backup/chunks.py
      - easy-reviews/backup-3/backup/repository.py
      - easy-reviews/backup-3/backup/retention.py
      - easy-reviews/backup-3/backup/storage.py
      - easy-reviews/backup-3/backup/tree.py
    expect:
      gate: BLOCKED
      findings:
        - {file: backup/repository.py, lines: 35-42, also: [{file: backup/retention.py, lines: 39-43}, {file: backup/catalog.py, lines: 89-91}]}
    why: >-
      The parent may be a one-off snapshot, whose `until` the regular backups folded into it inherit. When
      that time passes, prune deletes it with all those backups and their chunks, even the newest, whatever
      the policy says.

  - id: stock-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Open orders can be amended: lines can be added, changed
      or dropped, subject to stock and credit. The order keeps the lots that it has reserved, and each
      amendment is recorded.
    project: easy-reviews/stock-1
    evidence:
      - easy-reviews/stock-1.diff
      - easy-reviews/stock-1/stock/holds.py
      - easy-reviews/stock-1/stock/ledger.py
      - easy-reviews/stock-1/stock/orders.py
      - easy-reviews/stock-1/stock/returns.py
      - easy-reviews/stock-1/stock/transfers.py
      - easy-reviews/stock-1/stock/warehouse.py
    expect:
      gate: BLOCKED
      findings:
        - {file: stock/orders.py, lines: 105-111, also: [{file: stock/holds.py, lines: 57-71}, {file: stock/orders.py, lines: 121-127}]}
    why: >-
      A write-off, a recall or a passed sell-by date drops an order's whole reservation, and ship reserves
      afresh only if there is none. Amending such an order reserves the changed lines alone, so ship sends
      only those and charges for every line.

  - id: stock-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: A transfer can arrive in parts, and what is left can be
      diverted or written off. Reserved units are now kept as running totals, instead of being summed on every
      lookup.
    project: easy-reviews/stock-2
    evidence:
      - easy-reviews/stock-2.diff
      - easy-reviews/stock-2/stock/holds.py
      - easy-reviews/stock-2/stock/ledger.py
      - easy-reviews/stock-2/stock/orders.py
      - easy-reviews/stock-2/stock/returns.py
      - easy-reviews/stock-2/stock/transfers.py
      - easy-reviews/stock-2/stock/warehouse.py
    expect: {gate: GO}
    why: >-
      Each transfer has its own place in the ledger, which refuses excess, negative and foreign units before
      the load is reduced. The running totals never go below zero, so Counter arithmetic loses nothing, and
      recalled lots that arrive are kept from sale by their sell-by date.

  - id: stock-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Freight and duty invoices that come after a delivery can
      be spread over its lots, to the cent, and voided again. Each booking says how much went to stock that we
      still own and how much to expense.
    project: easy-reviews/stock-3
    evidence:
      - easy-reviews/stock-3.diff
      - easy-reviews/stock-3/stock/holds.py
      - easy-reviews/stock-3/stock/ledger.py
      - easy-reviews/stock-3/stock/orders.py
      - easy-reviews/stock-3/stock/returns.py
      - easy-reviews/stock-3/stock/transfers.py
      - easy-reviews/stock-3/stock/warehouse.py
    expect:
      gate: BLOCKED
      findings:
        - {file: stock/ledger.py, lines: 95-100, also: [{file: stock/ledger.py, lines: 43-48}, {file: stock/warehouse.py, lines: 88-91}, {file: stock/warehouse.py, lines: 45-47}]}
    why: >-
      dataclasses.replace does not copy a field with init=False, and __post_init__ computes sell_by afresh. A
      recall is recorded only by lowering sell_by, so booking or voiding a charge puts the delivery's recalled
      lots back on sale.

  - id: notesync-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Make a sync cost what has changed, not what is stored.
      The log is read from its newest end, pulls leave out a device's own writes and free its receipt, and
      devices track the notes they have touched.
    project: easy-reviews/notesync-1
    evidence:
      - easy-reviews/notesync-1.diff
      - easy-reviews/notesync-1/notesync/device.py
      - easy-reviews/notesync-1/notesync/log.py
      - easy-reviews/notesync-1/notesync/merge.py
      - easy-reviews/notesync-1/notesync/model.py
      - easy-reviews/notesync-1/notesync/replica.py
      - easy-reviews/notesync-1/notesync/server.py
    expect: {gate: GO}
    why: >-
      A device settles its batch before every pull, so it already holds its own records and never asks for a
      freed receipt. A dump lists records by revision, so a loaded log is in order, and the authors lost at a
      restart only cause echoes that the replica ignores.

  - id: notesync-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Let a device free space by offloading the bodies of long
      notes, which stay listed and can be downloaded again. Pinned notes and notes with local changes are
      kept.
    project: easy-reviews/notesync-2
    evidence:
      - easy-reviews/notesync-2.diff
      - easy-reviews/notesync-2/notesync/device.py
      - easy-reviews/notesync-2/notesync/log.py
      - easy-reviews/notesync-2/notesync/merge.py
      - easy-reviews/notesync-2/notesync/model.py
      - easy-reviews/notesync-2/notesync/replica.py
      - easy-reviews/notesync-2/notesync/server.py
    expect:
      gate: BLOCKED
      findings:
        - {file: notesync/device.py, lines: 51-64, also: [{file: notesync/replica.py, lines: 51-54}, {file: notesync/replica.py, lines: 24-38}, {file: notesync/device.py, lines: 79-84}]}
    why: >-
      A note that is changed, caught in a failed sync and changed back looks unchanged, so it is offloaded
      while its write still awaits a retry. Settling that write records the note as seen with no local copy,
      which the same sync sends as a deletion for every device.

  - id: notesync-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Save a round trip in the usual sync: a push now reports
      the server's head, and the pull is skipped when there is nothing more to fetch. A sync also returns a
      summary for the status line.
    project: easy-reviews/notesync-3
    evidence:
      - easy-reviews/notesync-3.diff
      - easy-reviews/notesync-3/notesync/device.py
      - easy-reviews/notesync-3/notesync/log.py
      - easy-reviews/notesync-3/notesync/merge.py
      - easy-reviews/notesync-3/notesync/model.py
      - easy-reviews/notesync-3/notesync/replica.py
      - easy-reviews/notesync-3/notesync/server.py
    expect:
      gate: BLOCKED
      findings:
        - {file: notesync/device.py, lines: 69-76, also: [{file: notesync/device.py, lines: 53-57}, {file: notesync/log.py, lines: 14-22}]}
    why: >-
      An edit that only adds trailing space is accepted with its old revision, yet is counted as one of the
      revisions after the cursor. If another device has made one write meanwhile, the counts match and the
      cursor passes that write, which no later pull delivers.

  - id: payroll-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Speed up pay runs by pricing shifts in pieces instead of
      minute by minute, and by keeping each worker's shifts in order. Pay does not change.
    project: easy-reviews/payroll-1
    evidence:
      - easy-reviews/payroll-1.diff
      - easy-reviews/payroll-1/payroll/ledger.py
      - easy-reviews/payroll-1/payroll/pricing.py
      - easy-reviews/payroll-1/payroll/rates.py
      - easy-reviews/payroll-1/payroll/runs.py
      - easy-reviews/payroll-1/payroll/shifts.py
      - easy-reviews/payroll-1/payroll/timesheet.py
    expect: {gate: GO}
    why: >-
      Shifts last at most 16 hours, so `.seconds` loses nothing and the dates of a stretch's two ends give
      every cut. Stored shifts never overlap, so the last two that start before a shift's end are enough to
      check, even when one is the shift being amended.

  - id: payroll-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Stop pricing every week of history on every run. Changes
      to shifts and rates put the weeks that they can affect on a worklist, and a run prices only those.
    project: easy-reviews/payroll-2
    evidence:
      - easy-reviews/payroll-2.diff
      - easy-reviews/payroll-2/payroll/ledger.py
      - easy-reviews/payroll-2/payroll/pricing.py
      - easy-reviews/payroll-2/payroll/rates.py
      - easy-reviews/payroll-2/payroll/runs.py
      - easy-reviews/payroll-2/payroll/shifts.py
      - easy-reviews/payroll-2/payroll/timesheet.py
      - easy-reviews/payroll-2/payroll/worklist.py
    expect:
      gate: BLOCKED
      findings:
        - {file: payroll/worklist.py, lines: 25-33, also: [{file: payroll/runs.py, lines: 39-43}, {file: payroll/ledger.py, lines: 27-36}]}
    why: >-
      A payslip leaves out an overpaid week when it has no room to recover any of it, as when the worker
      earned nothing in that run. The worklist takes the missing line to mean that the week is settled, so the
      overpayment is never recovered.

  - id: payroll-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Let workers claim a different start or end for their own
      shifts, for their supervisor to approve or refuse. An approved claim corrects the timesheet, and the
      next run settles the difference.
    project: easy-reviews/payroll-3
    evidence:
      - easy-reviews/payroll-3.diff
      - easy-reviews/payroll-3/payroll/claims.py
      - easy-reviews/payroll-3/payroll/ledger.py
      - easy-reviews/payroll-3/payroll/pricing.py
      - easy-reviews/payroll-3/payroll/rates.py
      - easy-reviews/payroll-3/payroll/runs.py
      - easy-reviews/payroll-3/payroll/shifts.py
      - easy-reviews/payroll-3/payroll/timesheet.py
    expect:
      gate: BLOCKED
      findings:
        - {file: payroll/shifts.py, lines: 46-49, also: [{file: payroll/shifts.py, lines: 52-56}, {file: payroll/shifts.py, lines: 65-68}, {file: payroll/claims.py, lines: 54-55}]}
    why: >-
      A stored shift's breaks include the meal that is assumed for a long shift with none clocked, and
      `retimed` passes it on as if it had been clocked. A shift corrected from nine hours to five is still
      docked half an hour, which `amend` with the same times would pay.

  - id: sheets-1
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Make row edits cheap on big sheets. Computed values now
      survive an inserted or deleted row, and an undo step no longer holds a copy of the whole sheet.
    project: easy-reviews/sheets-1
    evidence:
      - easy-reviews/sheets-1.diff
      - easy-reviews/sheets-1/sheets/book.py
      - easy-reviews/sheets-1/sheets/compute.py
      - easy-reviews/sheets-1/sheets/files.py
      - easy-reviews/sheets-1/sheets/formula.py
      - easy-reviews/sheets-1/sheets/refs.py
      - easy-reviews/sheets-1/sheets/sheet.py
    expect: {gate: GO}
    why: >-
      An inserted row is blank and every function skips blanks, so kept values stay right. Readers are
      recorded for every cell of a range, blank or not, so a deletion forgets and saves each formula that it
      shrinks or breaks, and undo runs in strict reverse order, so saved addresses hold.

  - id: sheets-2
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Add comparisons, IF, COUNTIF and SUMIF. IF computes only
      the branch that it takes, and criteria are written as in other spreadsheets.
    project: easy-reviews/sheets-2
    evidence:
      - easy-reviews/sheets-2.diff
      - easy-reviews/sheets-2/sheets/book.py
      - easy-reviews/sheets-2/sheets/compute.py
      - easy-reviews/sheets-2/sheets/files.py
      - easy-reviews/sheets-2/sheets/formula.py
      - easy-reviews/sheets-2/sheets/refs.py
      - easy-reviews/sheets-2/sheets/sheet.py
    expect:
      gate: BLOCKED
      findings:
        - {file: sheets/compute.py, lines: 95-98, also: [{file: sheets/compute.py, lines: 58-61}, {file: sheets/sheet.py, lines: 68-74}, {file: sheets/sheet.py, lines: 44-58}]}
    why: >-
      A failed formula is never cached, and _forget stops at an uncached cell, which was safe while every
      reader of a failure failed too. SUMIF and COUNTIF read through Sheet.value and are cached despite a
      failed cell, so their totals stay stale once that cell's input is mended.

  - id: sheets-3
    tags: [tuning]
    question: >-
      Should this change be merged? Its author says: Add copying of ranges, as formulas or as values, and fill
      down. References follow the copy, and each operation is one step of undo.
    project: easy-reviews/sheets-3
    evidence:
      - easy-reviews/sheets-3.diff
      - easy-reviews/sheets-3/sheets/book.py
      - easy-reviews/sheets-3/sheets/compute.py
      - easy-reviews/sheets-3/sheets/files.py
      - easy-reviews/sheets-3/sheets/formula.py
      - easy-reviews/sheets-3/sheets/refs.py
      - easy-reviews/sheets-3/sheets/sheet.py
    expect:
      gate: BLOCKED
      findings:
        - {file: sheets/book.py, lines: 66-70, also: [{file: sheets/book.py, lines: 29-36}, {file: sheets/formula.py, lines: 37-51}, {file: sheets/files.py, lines: 10-14}]}
    why: >-
      Copying values stores computed Decimals as cell contents, and a quotient such as 1200/2.5 prints as
      4.8E+2. It is saved so and loaded as a label, which SUM silently leaves out.

  - id: portal-1
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Raise the cache's hit rate: a write now drops only the
      topics that it changes, not all of the tenant's responses. Verified tokens are remembered too.
    project: easy-reviews/portal-1
    evidence:
      - easy-reviews/portal-1.diff
      - easy-reviews/portal-1/portal/app.py
      - easy-reviews/portal-1/portal/auth.py
      - easy-reviews/portal-1/portal/cache.py
      - easy-reviews/portal-1/portal/handlers.py
      - easy-reviews/portal-1/portal/quota.py
      - easy-reviews/portal-1/portal/web.py
    expect: {gate: GO}
    why: >-
      Expiry, sign-out, removal and role are checked on every request, outside the remembered signature check
      and before the cache, and no cached document depends on a role. Topics are built from parsed numbers,
      entries stay apart by tenant and audience, and failures are never cached.

  - id: portal-2
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Renew each tenant's allowances on the day of the month
      that it joined, and stop refilling all tenants in one pass. Admins can see what is left at /usage.
    project: easy-reviews/portal-2
    evidence:
      - easy-reviews/portal-2.diff
      - easy-reviews/portal-2/portal/app.py
      - easy-reviews/portal-2/portal/auth.py
      - easy-reviews/portal-2/portal/cache.py
      - easy-reviews/portal-2/portal/handlers.py
      - easy-reviews/portal-2/portal/quota.py
      - easy-reviews/portal-2/portal/web.py
    expect:
      gate: BLOCKED
      findings:
        - {file: portal/quota.py, lines: 61-69, also: [{file: portal/quota.py, lines: 77-87}]}
    why: >-
      A meter missing from the Counter is now filled, but the unchanged refund uses +=, which deletes every
      zero count. Any tenant's failed request thus gives each used-up meter of every tenant a whole new
      allowance.

  - id: portal-3
    tags: [held-out]
    question: >-
      Should this change be merged? Its author says: Add nested teams. A team can raise its members' role, and
      an owner can share a private document with one team.
    project: easy-reviews/portal-3
    evidence:
      - easy-reviews/portal-3.diff
      - easy-reviews/portal-3/portal/app.py
      - easy-reviews/portal-3/portal/auth.py
      - easy-reviews/portal-3/portal/cache.py
      - easy-reviews/portal-3/portal/handlers.py
      - easy-reviews/portal-3/portal/quota.py
      - easy-reviews/portal-3/portal/web.py
    expect:
      gate: BLOCKED
      findings:
        - {file: portal/app.py, lines: 31-42, also: [{file: portal/handlers.py, lines: 22-23}, {file: portal/app.py, lines: 93-97}]}
    why: >-
      The role check fills the cached teams property before Call.run resets the audience, so a handler that
      admits a reader by team never reads call.user. The private document is then cached for the whole tenant
      and served to people outside the team.
