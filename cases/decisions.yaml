# yaml-language-server: $schema=../spec/cases.schema.json
format: 1
about: These cases are model-written, and a program computes each answer.

cases:
  - id: layer-cache
    tags: [held-out]
    question: >-
      Which change to the layer caches gives the least total waiting on this trace? Count the overheads.
    options:
      - Enlarge the shared cache
      - Report local hits
      - Enlarge the local cache
      - Stop purging local copies
    evidence:
      - decisions/layer-cache/brief.md
      - decisions/layer-cache/jobs.csv
      - decisions/layer-cache/trace.csv
      - decisions/layer-cache/layers.csv
      - decisions/layer-cache/overheads.csv
    expect: {choice: Stop purging local copies}
    why: >-
      With overheads, the figures are: Stop purging local copies, 47,817; Enlarge the local cache, 48,397;
      Enlarge the shared cache, 48,837; Report local hits, 49,373.

  - id: build-runners
    tags: [tuning]
    question: >-
      Which change makes the release of all editions finish soonest? Count the overheads.
    options:
      - Compile incrementally
      - Add a fourth runner
      - Buy a second licence
      - Start the longest tasks first
    evidence:
      - decisions/build-runners/brief.md
      - decisions/build-runners/tasks.csv
      - decisions/build-runners/overheads.csv
    expect: {choice: Compile incrementally}
    why: >-
      With overheads, the figures are: Compile incrementally, 5,821; Buy a second licence, 5,895; Add a fourth
      runner, 5,934; Start the longest tasks first, 6,029.

  - id: retry-storm
    tags: [tuning]
    question: >-
      Which change leaves the fewest requests failed in this incident? Count the overheads.
    options:
      - Cap the queues
      - Turn retries off
      - Raise the timeout
      - Wait longer before a retry
    evidence:
      - decisions/retry-storm/brief.md
      - decisions/retry-storm/cells.csv
      - decisions/retry-storm/load.csv
      - decisions/retry-storm/overheads.csv
    expect: {choice: Raise the timeout}
    why: >-
      With overheads, the figures are: Raise the timeout, 26,747; Cap the queues, 27,146; Wait longer before a
      retry, 27,352; Turn retries off, 27,415.

  - id: replica-sites
    tags: [tuning]
    question: >-
      Where should the replicas go, for the fewest refused writes? Count the overheads.
    options:
      - Sites C, D, J, K, L, N and P
      - Sites A, B, C, D, G, H and O
      - Sites A, B, H, I, K, M and P
      - Sites B, C, F, H, K, L and O
    evidence:
      - decisions/replica-sites/brief.md
      - decisions/replica-sites/sites.csv
      - decisions/replica-sites/faults.csv
      - decisions/replica-sites/overheads.csv
    expect: {choice: 'Sites B, C, F, H, K, L and O'}
    why: >-
      With overheads, the figures are: Sites B, C, F, H, K, L and O, 273.96; Sites C, D, J, K, L, N and P,
      278.43; Sites A, B, H, I, K, M and P, 278.63; Sites A, B, C, D, G, H and O, 280.68.

  - id: worker-scaling
    tags: [held-out]
    question: >-
      Which autoscaler setting gives the lowest total cost for this shift? Count the overheads.
    options:
      - Lower the target
      - Look back over more periods
      - Raise the minimum
      - Use the slimmer image
    evidence:
      - decisions/worker-scaling/brief.md
      - decisions/worker-scaling/pools.csv
      - decisions/worker-scaling/jobs.csv
      - decisions/worker-scaling/overheads.csv
    expect: {choice: Lower the target}
    why: >-
      With overheads, the figures are: Lower the target, 2,501,615; Raise the minimum, 2,535,475; Look back
      over more periods, 2,560,108; Use the slimmer image, 2,560,301.

  - id: suite-order
    tags: [tuning]
    question: >-
      Which suite should run first, to identify the cause in the least expected time? Count the overheads.
    options:
      - Suite H
      - Suite F
      - Suite L
      - Suite G
    evidence:
      - decisions/suite-order/brief.md
      - decisions/suite-order/causes.csv
      - decisions/suite-order/suites.csv
      - decisions/suite-order/overheads.csv
    expect: {choice: Suite L}
    why: >-
      With overheads, the figures are: Suite L, 58.92; Suite H, 59.66; Suite F, 59.96; Suite G, 60.25.

  - id: shard-key
    tags: [held-out]
    question: >-
      Which shard key allows the lowest peak load on the busiest server? Count the overheads.
    options:
      - Shard by team
      - Shard by product
      - Shard by region
      - Shard by customer
    evidence:
      - decisions/shard-key/brief.md
      - decisions/shard-key/workloads.csv
      - decisions/shard-key/transactions.csv
      - decisions/shard-key/overheads.csv
    expect: {choice: Shard by product}
    why: >-
      With overheads, the figures are: Shard by product, 2,040; Shard by region, 2,066; Shard by customer,
      2,089; Shard by team, 2,102.

  - id: free-rate-limit
    tags: [tuning]
    question: >-
      Which free rate limit earns the most over the next 36 months? Count the overheads.
    options:
      - 60 units
      - 50 units
      - 20 units
      - 40 units
    evidence:
      - decisions/free-rate-limit/brief.md
      - decisions/free-rate-limit/accounts.csv
      - decisions/free-rate-limit/months.csv
      - decisions/free-rate-limit/overheads.csv
    expect: {choice: 40 units}
    why: >-
      With overheads, the figures are: 40 units, 904,604; 20 units, 892,976; 60 units, 884,630; 50 units,
      869,988.

  - id: rollout-rings
    tags: [tuning]
    question: >-
      In which ring should the release spend its first day, for the lowest expected total cost? Count the
      overheads.
    options:
      - Staff
      - One region
      - Beta
      - Small tenants
    evidence:
      - decisions/rollout-rings/brief.md
      - decisions/rollout-rings/states.csv
      - decisions/rollout-rings/rings.csv
      - decisions/rollout-rings/overheads.csv
    expect: {choice: Small tenants}
    why: >-
      With overheads, the figures are: Small tenants, 177.58; Beta, 180.11; One region, 180.88; Staff, 182.36.

  - id: join-index
    tags: [held-out]
    question: >-
      Which foreign key should we index, for the least actual query work each day? Count the overheads.
    options:
      - From shipments to depots
      - From tickets to customers
      - From shipments to orders
      - From customers to regions
    evidence:
      - decisions/join-index/brief.md
      - decisions/join-index/tables.csv
      - decisions/join-index/queries.csv
      - decisions/join-index/overheads.csv
    expect: {choice: From shipments to depots}
    why: >-
      With overheads, the figures are: From shipments to depots, 1,134,939,743; From tickets to customers,
      1,147,914,088; From customers to regions, 1,153,916,098; From shipments to orders, 1,168,797,194.

  - id: backbone-upgrade
    tags: [tuning]
    question: >-
      Which link should we double, for the lowest average peak utilisation? Count the overheads.
    options:
      - Link L-N
      - Link A-I
      - Link F-J
      - Link J-L
    evidence:
      - decisions/backbone-upgrade/brief.md
      - decisions/backbone-upgrade/links.csv
      - decisions/backbone-upgrade/traffic.csv
      - decisions/backbone-upgrade/overheads.csv
    expect: {choice: Link A-I}
    why: >-
      With overheads, the figures are: Link A-I, 52.14; Link L-N, 52.81; Link J-L, 53.28; Link F-J, 54.17.

  - id: flush-threshold
    tags: [held-out]
    question: >-
      Which flush threshold gives the lowest expected cost for a session? Count the overheads.
    options:
      - Flush at 4 records
      - Flush at 9 records
      - Flush at 6 records
      - Flush at 11 records
    evidence:
      - decisions/flush-threshold/brief.md
      - decisions/flush-threshold/arrivals.csv
      - decisions/flush-threshold/modes.csv
      - decisions/flush-threshold/overheads.csv
    expect: {choice: Flush at 11 records}
    why: >-
      With overheads, the figures are: Flush at 11 records, 1,571; Flush at 4 records, 1,591; Flush at 6
      records, 1,605; Flush at 9 records, 1,620.

  - id: on-call-training
    tags: [held-out]
    question: >-
      Which training gives the lowest chance that a week needs the contractor? Count the overheads.
    options:
      - Train E13 for deploys
      - Train E17 for deploys
      - Train E6 for network
      - Train E5 for identity
    evidence:
      - decisions/on-call-training/brief.md
      - decisions/on-call-training/engineers.csv
      - decisions/on-call-training/overheads.csv
    expect: {choice: Train E5 for identity}
    why: >-
      With overheads, the figures are: Train E5 for identity, 13.81; Train E6 for network, 13.99; Train E13
      for deploys, 14.04; Train E17 for deploys, 14.19.

  - id: migration-order
    tags: [held-out]
    question: >-
      Which service should move first, for the lowest total cost of the migration? Count the overheads.
    options:
      - Service E
      - Service L
      - Service J
      - Service N
    evidence:
      - decisions/migration-order/brief.md
      - decisions/migration-order/services.csv
      - decisions/migration-order/traffic.csv
      - decisions/migration-order/overheads.csv
    expect: {choice: Service L}
    why: >-
      With overheads, the figures are: Service L, 8,962; Service J, 9,069; Service N, 9,149; Service E, 9,308.

  - id: plan-lineup
    tags: [held-out]
    question: >-
      Which plan should we withdraw, for the highest monthly profit? Count the overheads.
    options:
      - Withdraw Studio
      - Withdraw Solo
      - Withdraw Field
      - Withdraw Office
    evidence:
      - decisions/plan-lineup/brief.md
      - decisions/plan-lineup/plans.csv
      - decisions/plan-lineup/segments.csv
      - decisions/plan-lineup/overheads.csv
    expect: {choice: Withdraw Field}
    why: >-
      With overheads, the figures are: Withdraw Field, 215,426; Withdraw Studio, 212,508; Withdraw Office,
      211,501; Withdraw Solo, 209,807.

  - id: rival-shops
    tags: [held-out]
    question: >-
      Where should we open our first shop, for the highest yearly sales once all six shops are open? Count the
      overheads.
    options:
      - Town D
      - Town B
      - Town C
      - Town A
    evidence:
      - decisions/rival-shops/brief.md
      - decisions/rival-shops/towns.csv
      - decisions/rival-shops/overheads.csv
    expect: {choice: Town B}
    why: >-
      With overheads, the figures are: Town B, 2,776; Town A, 2,735; Town D, 2,733; Town C, 2,668.

  - id: resin-contract
    tags: [tuning]
    question: >-
      Which resin contract should we sign, for the lowest expected total cost over the year? Count the
      overheads.
    options:
      - Contract A
      - Contract C
      - Contract D
      - Contract B
    evidence:
      - decisions/resin-contract/brief.md
      - decisions/resin-contract/contracts.csv
      - decisions/resin-contract/months.csv
      - decisions/resin-contract/overheads.csv
    expect: {choice: Contract B}
    why: >-
      With overheads, the figures are: Contract B, 57,995; Contract A, 58,768; Contract D, 59,437; Contract C,
      59,938.

  - id: party-trays
    tags: [held-out]
    question: >-
      Which ordering rule should the counter use, for the highest expected profit over the four weeks? Count
      the overheads.
    options:
      - Rule C
      - Rule D
      - Rule A
      - Rule B
    evidence:
      - decisions/party-trays/brief.md
      - decisions/party-trays/demand.csv
      - decisions/party-trays/rules.csv
      - decisions/party-trays/overheads.csv
    expect: {choice: Rule A}
    why: >-
      With overheads, the figures are: Rule A, 1,021; Rule D, 1,010; Rule B, 1,004; Rule C, 997.45.

  - id: market-study
    tags: [tuning]
    question: >-
      Which market should the agency study before we launch, for the highest expected profit after the study's
      price? Count the overheads.
    options:
      - Market D
      - Market A
      - Market B
      - Market C
    evidence:
      - decisions/market-study/brief.md
      - decisions/market-study/markets.csv
      - decisions/market-study/scenarios.csv
      - decisions/market-study/overheads.csv
    expect: {choice: Market B}
    why: >-
      With overheads, the figures are: Market B, 434.79; Market D, 429.11; Market C, 427.46; Market A, 418.17.

  - id: fifth-hire
    tags: [held-out]
    question: >-
      Which role should we hire, for the earliest expected finish of the project? Count the overheads.
    options:
      - Hire for firmware
      - Hire for electronics
      - Hire for design
      - Hire for testing
    evidence:
      - decisions/fifth-hire/brief.md
      - decisions/fifth-hire/tasks.csv
      - decisions/fifth-hire/overheads.csv
    expect: {choice: Hire for design}
    why: >-
      With overheads, the figures are: Hire for design, 109.07; Hire for testing, 110.60; Hire for firmware,
      111.57; Hire for electronics, 111.68.

  - id: graduate-places
    tags: [held-out]
    question: >-
      Which team should get the extra place, for the highest expected rise in billings? Count the overheads.
    options:
      - Audit
      - Energy
      - Data
      - Health
    evidence:
      - decisions/graduate-places/brief.md
      - decisions/graduate-places/graduates.csv
      - decisions/graduate-places/teams.csv
      - decisions/graduate-places/overheads.csv
    expect: {choice: Audit}
    why: >-
      With overheads, the figures are: Audit, 108.83; Health, 107.56; Data, 106.89; Energy, 104.77.

  - id: budget-agenda
    tags: [tuning]
    question: >-
      Which agenda should the chair use, for the highest total return to the company? Count the overheads.
    options:
      - Agenda B
      - Agenda A
      - Agenda C
      - Agenda D
    evidence:
      - decisions/budget-agenda/brief.md
      - decisions/budget-agenda/agendas.csv
      - decisions/budget-agenda/projects.csv
      - decisions/budget-agenda/overheads.csv
    expect: {choice: Agenda D}
    why: >-
      With overheads, the figures are: Agenda D, 490.76; Agenda B, 483.63; Agenda C, 480.10; Agenda A, 474.34.

  - id: press-service
    tags: [held-out]
    question: >-
      Which service contract should we take, for the lowest expected cost over the 24 months? Count the
      overheads.
    options:
      - Contract C
      - Contract D
      - Contract B
      - Contract A
    evidence:
      - decisions/press-service/brief.md
      - decisions/press-service/contracts.csv
      - decisions/press-service/parts.csv
      - decisions/press-service/overheads.csv
    expect: {choice: Contract B}
    why: >-
      With overheads, the figures are: Contract B, 51,188; Contract A, 51,913; Contract C, 52,321; Contract D,
      52,584.

  - id: cash-runway
    tags: [tuning]
    question: >-
      Which step should we take, for the best chance of getting through the twenty months? Count the
      overheads.
    options:
      - Sign the milestone note
      - Cut staff
      - Take the loan
      - Sell the invoices
    evidence:
      - decisions/cash-runway/brief.md
      - decisions/cash-runway/months.csv
      - decisions/cash-runway/overheads.csv
    expect: {choice: Take the loan}
    why: >-
      With overheads, the figures are: Take the loan, 78.72; Sign the milestone note, 77.70; Cut staff, 77.35;
      Sell the invoices, 75.85.

  - id: commission-plan
    tags: [tuning]
    question: >-
      Which commission plan should we adopt, for the highest profit over the year? Count the overheads.
    options:
      - Plan D
      - Plan C
      - Plan B
      - Plan A
    evidence:
      - decisions/commission-plan/brief.md
      - decisions/commission-plan/deals.csv
      - decisions/commission-plan/plans.csv
      - decisions/commission-plan/overheads.csv
    expect: {choice: Plan C}
    why: >-
      With overheads, the figures are: Plan C, 753.09; Plan B, 743.01; Plan D, 735.74; Plan A, 733.14.

  - id: paving-bids
    tags: [tuning]
    question: >-
      Which package should we buy, for the highest expected profit over the season after its fee? Count the
      overheads.
    options:
      - Package A
      - Package D
      - Package C
      - Package B
    evidence:
      - decisions/paving-bids/brief.md
      - decisions/paving-bids/jobs.csv
      - decisions/paving-bids/packages.csv
      - decisions/paving-bids/overheads.csv
    expect: {choice: Package C}
    why: >-
      With overheads, the figures are: Package C, 295.98; Package D, 291.54; Package A, 290.83; Package B,
      287.25.

  - id: third-depot
    tags: [held-out]
    question: >-
      Which site should we lease as the third depot, for the lowest total yearly cost? Count the overheads.
    options:
      - Site B
      - Site D
      - Site A
      - Site C
    evidence:
      - decisions/third-depot/brief.md
      - decisions/third-depot/dealers.csv
      - decisions/third-depot/depots.csv
      - decisions/third-depot/overheads.csv
    expect: {choice: Site A}
    why: >-
      With overheads, the figures are: Site A, 1,079,924; Site C, 1,093,999; Site B, 1,100,896; Site D,
      1,116,338.

  - id: boiler-cover
    tags: [tuning]
    question: >-
      Which markup should we file, for the highest expected total profit over the ten years? Count the
      overheads.
    options:
      - File 55%
      - File 85%
      - File 70%
      - File 40%
    evidence:
      - decisions/boiler-cover/brief.md
      - decisions/boiler-cover/households.csv
      - decisions/boiler-cover/overheads.csv
    expect: {choice: File 40%}
    why: >-
      With overheads, the figures are: File 40%, 6,852,820; File 70%, 6,766,578; File 85%, 6,715,743; File
      55%, 6,651,233.
