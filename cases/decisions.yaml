# yaml-language-server: $schema=../spec/cases.schema.json
format: 1
about: These cases are model-written, and a program computes each answer.

cases:
  - id: layer-cache
    tags: [held-out]
    question: Which change to the layer caches gives the least total waiting on this trace?
    options: [Enlarge the shared cache, Report local hits, Enlarge the local cache, Stop purging local copies]
    evidence: [decisions/layer-cache/brief.md, decisions/layer-cache/jobs.csv, decisions/layer-cache/trace.csv, decisions/layer-cache/layers.csv]
    expect: {choice: Report local hits}
    why: >-
      The two caches see different orders of use, and the layers that they lose differ in cost. Seconds of
      waiting: report local hits, 39,689; stop purging local copies, 41,508; enlarge the shared cache,
      41,670; enlarge the local cache, 46,942.

  - id: build-runners
    tags: [tuning]
    question: Which change makes the release of all editions finish soonest?
    options: [Compile incrementally, Add a fourth runner, Buy a second licence, Start the longest tasks first]
    evidence: [decisions/build-runners/brief.md, decisions/build-runners/tasks.csv]
    expect: {choice: Buy a second licence}
    why: >-
      Runners, the licence and downloads each bind at different points of each edition. Minutes: buy a
      second licence, 4,983; compile incrementally, 5,225; add a fourth runner, 5,505; start the longest
      tasks first, 5,963.

  - id: retry-storm
    tags: [tuning]
    question: Which change leaves the fewest requests failed in this incident?
    options: [Cap the queues, Turn retries off, Raise the timeout, Wait longer before a retry]
    evidence: [decisions/retry-storm/brief.md, decisions/retry-storm/cells.csv, decisions/retry-storm/load.csv]
    expect: {choice: Cap the queues}
    why: >-
      Long queues spend capacity on abandoned attempts, and retries carry the overload from cell to cell.
      Failed requests: cap the queues, 22,927; wait longer before a retry, 23,784; turn retries off, 24,006;
      raise the timeout, 26,378.

  - id: replica-sites
    tags: [tuning]
    question: Where should the replicas go, for the fewest refused writes?
    options: ["Sites C, D, J, K, L, N and P", "Sites A, B, C, D, G, H and O", "Sites A, B, H, I, K, M and P", "Sites B, C, F, H, K, L and O"]
    evidence: [decisions/replica-sites/brief.md, decisions/replica-sites/sites.csv, decisions/replica-sites/faults.csv]
    expect: {choice: "Sites A, B, H, I, K, M and P"}
    why: >-
      Overlapping faults split the network, and a layout needs a majority in the part with most writes.
      Refused writes an hour: sites A, B, H, I, K, M and P, 238.4; sites C, D, J, K, L, N and P, 248.6;
      sites B, C, F, H, K, L and O, 259.4; sites A, B, C, D, G, H and O, 267.8.

  - id: worker-scaling
    tags: [held-out]
    question: Which autoscaler setting gives the lowest total cost for this shift?
    options: [Lower the target, Look back over more periods, Raise the minimum, Use the slimmer image]
    evidence: [decisions/worker-scaling/brief.md, decisions/worker-scaling/pools.csv, decisions/worker-scaling/jobs.csv]
    expect: {choice: Use the slimmer image}
    why: >-
      Each autoscaler sees only completed work, and bursts pass down the pools while they share one quota.
      Cents: use the slimmer image, 2,267,760; lower the target, 2,393,890; look back over more periods,
      2,408,380; raise the minimum, 2,505,410.

  - id: suite-order
    tags: [tuning]
    question: Which suite should run first, to identify the cause in the least expected time?
    options: [Suite H, Suite F, Suite L, Suite G]
    evidence: [decisions/suite-order/brief.md, decisions/suite-order/causes.csv, decisions/suite-order/suites.csv]
    expect: {choice: Suite G}
    why: >-
      The best first suite is the one whose two outcomes leave causes that are cheap to separate on few
      rigs. Expected minutes: suite G, 51.5; suite L, 53.6; suite H, 56.7; suite F, 59.2.

  - id: shard-key
    tags: [held-out]
    question: Which shard key allows the lowest peak load on the busiest server?
    options: [Shard by team, Shard by product, Shard by region, Shard by customer]
    evidence: [decisions/shard-key/brief.md, decisions/shard-key/workloads.csv, decisions/shard-key/transactions.csv]
    expect: {choice: Shard by region}
    why: >-
      A key needs one assignment that both balances all four periods and keeps costly pairs together. Lowest
      peaks: shard by region, 1,770; shard by product, 1,872; shard by customer, 1,922; shard by team,
      2,021.

  - id: free-rate-limit
    tags: [tuning]
    question: Which free rate limit earns the most over the next 36 months?
    options: [60 units, 50 units, 20 units, 40 units]
    evidence: [decisions/free-rate-limit/brief.md, decisions/free-rate-limit/accounts.csv, decisions/free-rate-limit/months.csv]
    expect: {choice: 20 units}
    why: >-
      The limit and each month's overload decide who pays, who takes a second key and who leaves for good.
      Dollars: 20 units, 1,130,350; 40 units, 1,066,750; 50 units, 996,550; 60 units, 911,050.

  - id: rollout-rings
    tags: [tuning]
    question: In which ring should the release spend its first day, for the lowest expected total cost?
    options: [Staff, One region, Beta, Small tenants]
    evidence: [decisions/rollout-rings/brief.md, decisions/rollout-rings/states.csv, decisions/rollout-rings/rings.csv]
    expect: {choice: Small tenants}
    why: >-
      A first day is worth what it lets later days do, less its cost and harm. Expected costs in thousands:
      small tenants, 138.5; beta, 145.8; staff, 145.9; one region, 174.3.

  - id: join-index
    tags: [held-out]
    question: Which foreign key should we index, for the least actual query work each day?
    options: [From shipments to depots, From tickets to customers, From shipments to orders, From customers to regions]
    evidence: [decisions/join-index/brief.md, decisions/join-index/tables.csv, decisions/join-index/queries.csv]
    expect: {choice: From shipments to orders}
    why: >-
      An index changes the plans that the estimates favour, for better or worse. Daily work: from shipments
      to orders, 989,667,395; from tickets to customers, 1,048,323,368; from shipments to depots,
      1,071,708,917; from customers to regions, 1,120,306,892.

  - id: backbone-upgrade
    tags: [tuning]
    question: Which link should we double, for the lowest average peak utilisation?
    options: [Link L-N, Link A-I, Link F-J, Link J-L]
    evidence: [decisions/backbone-upgrade/brief.md, decisions/backbone-upgrade/links.csv, decisions/backbone-upgrade/traffic.csv]
    expect: {choice: Link F-J}
    why: >-
      Doubling a link halves its weight and moves traffic, which changes the peak under each cut. Average
      peak in percent: link F-J, 49.4; link L-N, 51.4; link A-I, 51.5; link J-L, 51.5.

  - id: flush-threshold
    tags: [held-out]
    question: Which flush threshold gives the lowest expected cost for a session?
    options: [Flush at 4 records, Flush at 9 records, Flush at 6 records, Flush at 11 records]
    evidence: [decisions/flush-threshold/brief.md, decisions/flush-threshold/arrivals.csv, decisions/flush-threshold/modes.csv]
    expect: {choice: Flush at 9 records}
    why: >-
      Larger batches save flushes, but keep their slots for longer and leave less room for a burst. Expected
      credits: flush at 9 records, 1,359; flush at 6 records, 1,409; flush at 11 records, 1,416; flush at 4
      records, 1,549.

  - id: on-call-training
    tags: [held-out]
    question: Which training gives the lowest chance that a week needs the contractor?
    options: [Train E13 for deploys, Train E17 for deploys, Train E6 for network, Train E5 for identity]
    evidence: [decisions/on-call-training/brief.md, decisions/on-call-training/engineers.csv]
    expect: {choice: Train E5 for identity}
    why: >-
      A week fails when any group of rotas has too few qualified people present. Percent of weeks: train E5
      for identity, 13.06; train E13 for deploys, 13.60; train E17 for deploys, 13.63; train E6 for network,
      13.71.

  - id: migration-order
    tags: [held-out]
    question: Which service should move first, for the lowest total cost of the migration?
    options: [Service E, Service L, Service J, Service N]
    evidence: [decisions/migration-order/brief.md, decisions/migration-order/services.csv, decisions/migration-order/traffic.csv]
    expect: {choice: Service L}
    why: >-
      The first move sets which groups of services can follow cheaply, and how soon racks empty. Hundreds of
      dollars: service L, 8,009; service E, 8,274; service N, 8,814; service J, 8,839.

  - id: plan-lineup
    tags: [held-out]
    question: Which plan should we withdraw, for the highest monthly profit?
    options: [Withdraw Studio, Withdraw Solo, Withdraw Field, Withdraw Office]
    evidence:
      - decisions/plan-lineup/brief.md
      - decisions/plan-lineup/plans.csv
      - decisions/plan-lineup/segments.csv
    expect: {choice: Withdraw Solo}
    why: >-
      With the other four plans repriced and every segment choosing afresh, monthly profit in dollars is:
      Withdraw Studio, 219,760; Withdraw Solo, 249,770; Withdraw Field, 232,140; Withdraw Office, 240,890.

  - id: rival-shops
    tags: [held-out]
    question: Where should we open our first shop, for the highest yearly sales once all six shops are open?
    options: [Town D, Town B, Town C, Town A]
    evidence:
      - decisions/rival-shops/brief.md
      - decisions/rival-shops/towns.csv
    expect: {choice: Town D}
    why: >-
      Working back from the rival's last opening, our final yearly sales in thousands of dollars are: Town D,
      3,170; Town B, 2,995; Town C, 2,750; Town A, 2,970.

  - id: resin-contract
    tags: [tuning]
    question: Which resin contract should we sign, for the lowest expected total cost over the year?
    options: [Contract A, Contract C, Contract D, Contract B]
    evidence:
      - decisions/resin-contract/brief.md
      - decisions/resin-contract/contracts.csv
      - decisions/resin-contract/months.csv
    expect: {choice: Contract C}
    why: >-
      Tiers must be reached within the storage limit, before each month's need and price are known. The least
      expected yearly cost in dollars is: Contract A, 57,001; Contract C, 53,373; Contract D, 55,342; Contract
      B, 55,872.

  - id: party-trays
    tags: [held-out]
    question: >-
      Which ordering rule should the counter use, for the highest expected profit over the four weeks?
    options: [Rule C, Rule D, Rule A, Rule B]
    evidence:
      - decisions/party-trays/brief.md
      - decisions/party-trays/demand.csv
      - decisions/party-trays/rules.csv
    expect: {choice: Rule B}
    why: >-
      Customers take the freshest tray, so older stock sells only when the newer runs out. Expected profit in
      dollars is: Rule C, 1,046.6; Rule D, 1,051.7; Rule A, 1,119.8; Rule B, 1,185.5.

  - id: market-study
    tags: [tuning]
    question: >-
      Which market should the agency study before we launch, for the highest expected profit after the study's
      price?
    options: [Market D, Market A, Market B, Market C]
    evidence:
      - decisions/market-study/brief.md
      - decisions/market-study/markets.csv
      - decisions/market-study/scenarios.csv
    expect: {choice: Market A}
    why: >-
      A study is worth only what it adds to what the launches themselves reveal. Expected profit after its
      price, in thousands of dollars, is: Market D, 506.6; Market A, 526; Market B, 505.6; Market C, 432.2.

  - id: fifth-hire
    tags: [held-out]
    question: Which role should we hire, for the earliest expected finish of the project?
    options: [Hire for firmware, Hire for electronics, Hire for design, Hire for testing]
    evidence:
      - decisions/fifth-hire/brief.md
      - decisions/fifth-hire/tasks.csv
    expect: {choice: Hire for testing}
    why: >-
      Overruns and the tracker's rule decide which role holds the project up, not total workload. The expected
      length in days is: Hire for firmware, 109.3; Hire for electronics, 110.2; Hire for design, 106.3; Hire
      for testing, 101.9.

  - id: graduate-places
    tags: [held-out]
    question: Which team should get the extra place, for the highest expected rise in billings?
    options: [Audit, Energy, Data, Health]
    evidence:
      - decisions/graduate-places/brief.md
      - decisions/graduate-places/graduates.csv
      - decisions/graduate-places/teams.csv
    expect: {choice: Audit}
    why: >-
      An extra place changes whole chains of rejections, and differently for each set of dropouts. The
      expected rise in thousands of dollars is: Audit, 134; Energy, 105.9; Data, 127.2; Health, 122.4.

  - id: budget-agenda
    tags: [tuning]
    question: Which agenda should the chair use, for the highest total return to the company?
    options: [Agenda B, Agenda A, Agenda C, Agenda D]
    evidence:
      - decisions/budget-agenda/brief.md
      - decisions/budget-agenda/agendas.csv
      - decisions/budget-agenda/projects.csv
    expect: {choice: Agenda D}
    why: >-
      Heads vote on where each result leads, not on the project before them. By backward induction, the
      company's return is: Agenda B, 490; Agenda A, 486; Agenda C, 497; Agenda D, 526.

  - id: press-service
    tags: [held-out]
    question: Which service contract should we take, for the lowest expected cost over the 24 months?
    options: [Contract C, Contract D, Contract B, Contract A]
    evidence:
      - decisions/press-service/brief.md
      - decisions/press-service/contracts.csv
      - decisions/press-service/parts.csv
    expect: {choice: Contract C}
    why: >-
      Each contract has its own best policy, which uses the free visit after a failure. Expected cost in
      dollars is: Contract C, 45,776; Contract D, 48,870; Contract B, 49,745; Contract A, 47,802.

  - id: cash-runway
    tags: [tuning]
    question: Which step should we take, for the best chance of getting through the twenty months?
    options: [Sign the milestone note, Cut staff, Take the loan, Sell the invoices]
    evidence:
      - decisions/cash-runway/brief.md
      - decisions/cash-runway/months.csv
    expect: {choice: Sell the invoices}
    why: >-
      Over every run of wins and losses, the percentage chance that no month ends below zero is: Sign the
      milestone note, 79.9; Cut staff, 83; Take the loan, 85.2; Sell the invoices, 89.1.

  - id: commission-plan
    tags: [tuning]
    question: Which commission plan should we adopt, for the highest profit over the year?
    options: [Plan D, Plan C, Plan B, Plan A]
    evidence:
      - decisions/commission-plan/brief.md
      - decisions/commission-plan/deals.csv
      - decisions/commission-plan/plans.csv
    expect: {choice: Plan B}
    why: >-
      The manager bunches deals into months at the price of discounts, differently under each plan. Profit in
      thousands of dollars is: Plan D, 848.6; Plan C, 787.8; Plan B, 877.2; Plan A, 811.

  - id: paving-bids
    tags: [tuning]
    question: Which package should we buy, for the highest expected profit over the season after its fee?
    options: [Package A, Package D, Package C, Package B]
    evidence:
      - decisions/paving-bids/brief.md
      - decisions/paving-bids/jobs.csv
      - decisions/paving-bids/packages.csv
    expect: {choice: Package C}
    why: >-
      A high bid wins only on costly ground, and a win ties up a crew that later jobs need. Expected profit in
      thousands of dollars is: Package A, 313.7; Package D, 305; Package C, 341.8; Package B, 326.1.

  - id: third-depot
    tags: [held-out]
    question: Which site should we lease as the third depot, for the lowest total yearly cost?
    options: [Site B, Site D, Site A, Site C]
    evidence:
      - decisions/third-depot/brief.md
      - decisions/third-depot/dealers.csv
      - decisions/third-depot/depots.csv
    expect: {choice: Site D}
    why: >-
      Whole dealers must fit each depot in all four seasons, which keeps some from their cheapest depot. The
      least yearly cost in dollars is: Site B, 1,066,760; Site D, 980,965; Site A, 1,023,625; Site C,
      1,061,105.

  - id: boiler-cover
    tags: [tuning]
    question: Which markup should we file, for the highest expected total profit over the ten years?
    options: [File 55%, File 85%, File 70%, File 40%]
    evidence:
      - decisions/boiler-cover/brief.md
      - decisions/boiler-cover/households.csv
    expect: {choice: File 55%}
    why: >-
      A higher fee drives out the cheap households, which raises the next fee in turn. Ten years' expected
      profit in dollars is: File 55%, 9,123,776; File 85%, 6,873,842; File 70%, 8,708,595; File 40%,
      8,296,392.
