# yaml-language-server: $schema=../spec/cases.schema.json
format: 1
about: These cases are model-written, and a program computes each answer.

cases:
  - id: layer-cache
    tags: [tuning]
    question: Which change to the layer caches gives the least total waiting on this trace?
    options: [Stop purging local copies, Give the local cache six slots, Report local hits, Give the shared cache nine slots]
    evidence: [decisions/layer-cache/brief.md, decisions/layer-cache/trace.csv, decisions/layer-cache/layers.csv]
    expect: {choice: Give the local cache six slots}
    why: >-
      The two caches see different orders of use, and the layers that they lose differ in cost. Seconds of
      waiting: give the local cache six slots, 675; give the shared cache nine slots, 720; report local
      hits, 759; stop purging local copies, 826.

  - id: build-runners
    tags: [tuning]
    question: Which change makes the release build finish soonest?
    options: [Buy a second licence, Add a fourth runner, Compile incrementally, Start the longest tasks first]
    evidence: [decisions/build-runners/brief.md, decisions/build-runners/tasks.csv]
    expect: {choice: Add a fourth runner}
    why: >-
      Downloads keep the runners busier than the task times suggest, so runners bind more than the licence
      does. Minutes: add a fourth runner, 105; compile incrementally, 113; start the longest tasks first,
      119; buy a second licence, 122.

  - id: retry-storm
    tags: [held-out]
    question: Which change leaves the fewest requests failed in this incident?
    options: [Raise the timeout, Cap the queue, Turn retries off, Wait longer before a retry]
    evidence: [decisions/retry-storm/brief.md, decisions/retry-storm/load.csv]
    expect: {choice: Raise the timeout}
    why: >-
      Once the queue is longer than the timeout allows, capacity goes to abandoned attempts, and the changes
      differ in when they let it recover. Failed requests: raise the timeout, 2,240; cap the queue, 2,385;
      turn retries off, 2,395; wait longer before a retry, 2,610.

  - id: replica-sites
    tags: [held-out]
    question: Where should the replicas go, for the fewest refused writes?
    options: ["Sites B, C, E, G and H", "Sites C, D, E, G and H", "Sites E, G and H", "Sites B, C, D, E and G"]
    evidence: [decisions/replica-sites/brief.md, decisions/replica-sites/sites.csv, decisions/replica-sites/faults.csv]
    expect: {choice: "Sites B, C, E, G and H"}
    why: >-
      Overlapping faults split the network, which changes the ranking that single faults or site outages
      alone give. Refused writes an hour: sites B, C, E, G and H, 59.1; sites B, C, D, E and G, 66.5; sites
      E, G and H, 67.7; sites C, D, E, G and H, 68.3.

  - id: worker-scaling
    tags: [tuning]
    question: Which autoscaler setting gives the lowest total cost for this shift?
    options: [Use the slimmer image, Lower the target, Raise the minimum, Look back over more periods]
    evidence: [decisions/worker-scaling/brief.md, decisions/worker-scaling/jobs.csv]
    expect: {choice: Lower the target}
    why: >-
      The autoscaler sees only completed work, so a full fleet grows in small steps, and what it still holds
      when the next burst comes matters. Cents: lower the target, 78,400; use the slimmer image, 83,920;
      raise the minimum, 87,100; look back over more periods, 107,720.

  - id: suite-order
    tags: [held-out]
    question: Which suite should run first, to identify the cause in the least expected time?
    options: [Suite A, Suite H, Suite I, Suite D]
    evidence: [decisions/suite-order/brief.md, decisions/suite-order/causes.csv, decisions/suite-order/suites.csv]
    expect: {choice: Suite A}
    why: >-
      The best first suite is the one whose two outcomes leave causes that are cheap to separate on few
      rigs, and not the one with most information a minute. Expected minutes: suite A, 34.6; suite H, 36.1;
      suite D, 36.3; suite I, 39.2.

  - id: shard-key
    tags: [held-out]
    question: Which shard key allows the lowest peak load on the busiest server?
    options: [Shard by team, Shard by region, Shard by product, Shard by customer]
    evidence: [decisions/shard-key/brief.md, decisions/shard-key/workloads.csv, decisions/shard-key/transactions.csv]
    expect: {choice: Shard by product}
    why: >-
      The key that balances best also has an assignment that keeps costly pairs together, though another key
      keeps more of them within one value. Lowest peaks: shard by product, 610; shard by team, 640; shard by
      customer, 700; shard by region, 750.

  - id: free-rate-limit
    tags: [held-out]
    question: Which free rate limit earns the most over the next twelve months?
    options: [35 units, 70 units, 50 units, 20 units]
    evidence: [decisions/free-rate-limit/brief.md, decisions/free-rate-limit/accounts.csv]
    expect: {choice: 35 units}
    why: >-
      Overload drives some accounts away for good and moves others between plans, so the first months do not
      show the year. Dollars: 35 units, 45,415; 70 units, 39,230; 50 units, 38,705; 20 units, 37,930.

  - id: rollout-rings
    tags: [tuning]
    question: In which ring should the release spend its first day, for the lowest expected total cost?
    options: [One region, Beta, Small tenants, Staff]
    evidence: [decisions/rollout-rings/brief.md, decisions/rollout-rings/states.csv, decisions/rollout-rings/rings.csv]
    expect: {choice: Beta}
    why: >-
      A first day is worth what it lets later days do, so neither the best single trial nor the best single
      ring gives the answer. Expected costs in thousands: beta, 111.2; staff, 116.4; one region, 117.3;
      small tenants, 136.5.

  - id: join-index
    tags: [held-out]
    question: Which foreign key should we index, for the least actual query work each day?
    options: [From products to suppliers, From orders to customers, From payments to orders, From shipments to orders]
    evidence: [decisions/join-index/brief.md, decisions/join-index/tables.csv, decisions/join-index/queries.csv]
    expect: {choice: From orders to customers}
    why: >-
      An index changes the plan that the estimates favour, for better or worse, so neither the estimated
      costs nor ideal plans give the ranking. Daily work: from orders to customers, 97,505,545; from
      shipments to orders, 107,174,425; from payments to orders, 109,282,660; from products to suppliers,
      123,063,945.

  - id: backbone-upgrade
    tags: [held-out]
    question: Which link should we double, for the lowest worst-case utilisation?
    options: [Link G-H, Link E-H, Link B-D, Link A-D]
    evidence: [decisions/backbone-upgrade/brief.md, decisions/backbone-upgrade/links.csv, decisions/backbone-upgrade/traffic.csv]
    expect: {choice: Link G-H}
    why: >-
      Doubling a link halves its weight and moves traffic, which changes where the worst cut bites. Worst
      utilisation in percent: link G-H, 82.5; link B-D, 90.0; link A-D, 92.5; link E-H, 92.5.

  - id: flush-threshold
    tags: [tuning]
    question: Which flush threshold gives the lowest expected cost for a session?
    options: [Flush at 2 records, Flush at 7 records, Flush at 10 records, Flush at 4 records]
    evidence: [decisions/flush-threshold/brief.md, decisions/flush-threshold/arrivals.csv]
    expect: {choice: Flush at 4 records}
    why: >-
      Records in a flush keep their slots, so a large batch leaves little room just when a burst is likely
      to be under way. Expected credits: flush at 4 records, 1,217; flush at 7 records, 1,308; flush at 2
      records, 1,372; flush at 10 records, 1,972.

  - id: on-call-training
    tags: [tuning]
    question: Which training gives the lowest chance that a week needs the contractor?
    options: [Train E2 for storage, Train E9 for database, Train E5 for identity, Train E9 for identity]
    evidence: [decisions/on-call-training/brief.md, decisions/on-call-training/engineers.csv]
    expect: {choice: Train E2 for storage}
    why: >-
      A week fails when any group of rotas has too few qualified people present, and the off-site events
      decide which group matters most. Percent of weeks: train E2 for storage, 6.75; train E5 for identity,
      7.39; train E9 for identity, 7.40; train E9 for database, 8.96.

  - id: migration-order
    tags: [tuning]
    question: Which service should move first, for the lowest total cost of the migration?
    options: [Service E, Service K, Service I, Service H]
    evidence: [decisions/migration-order/brief.md, decisions/migration-order/services.csv, decisions/migration-order/traffic.csv]
    expect: {choice: Service H}
    why: >-
      The first move sets which groups of services can follow cheaply, and neither traffic nor rent alone
      gives the ranking. Hundreds of dollars: service H, 1,624; service K, 1,748; service E, 1,787; service
      I, 1,905.

  - id: plan-lineup
    tags: [held-out]
    question: Which plan should we withdraw, for the highest monthly profit?
    options: [Withdraw Solo, Withdraw Studio, Withdraw Field, Withdraw Office]
    evidence:
      - decisions/plan-lineup/brief.md
      - decisions/plan-lineup/plans.csv
      - decisions/plan-lineup/segments.csv
    expect: {choice: Withdraw Studio}
    why: >-
      With the other three plans repriced and every segment choosing afresh, monthly profit in dollars is:
      Withdraw Solo, 74,150; Withdraw Studio, 79,840; Withdraw Field, 75,310; Withdraw Office, 74,680.

  - id: rival-shops
    tags: [held-out]
    question: Where should we open our first shop, for the highest yearly sales once all four shops are open?
    options: [Town A, Town B, Town C, Town D]
    evidence:
      - decisions/rival-shops/brief.md
      - decisions/rival-shops/towns.csv
    expect: {choice: Town A}
    why: >-
      Working back from the rival's last opening, our final yearly sales in thousands of dollars are: Town A,
      2,750; Town B, 2,530; Town C, 2,150; Town D, 2,515.

  - id: resin-contract
    tags: [held-out]
    question: Which resin contract should we sign, for the lowest total cost over the year?
    options: [Contract A, Contract B, Contract C, Contract D]
    evidence:
      - decisions/resin-contract/brief.md
      - decisions/resin-contract/contracts.csv
      - decisions/resin-contract/months.csv
    expect: {choice: Contract D}
    why: >-
      Tiers must be reached within the storage limit, alongside cheap months on the open market. The least
      yearly cost in dollars is: Contract A, 37,720; Contract B, 38,250; Contract C, 37,430; Contract D,
      34,454.

  - id: party-trays
    tags: [tuning]
    question: Which ordering rule should the counter use, for the highest expected profit over the four weeks?
    options: [Rule A, Rule B, Rule C, Rule D]
    evidence:
      - decisions/party-trays/brief.md
      - decisions/party-trays/demand.csv
      - decisions/party-trays/rules.csv
    expect: {choice: Rule D}
    why: >-
      Customers take the freshest tray, so older stock sells only when the newer runs out. Expected profit in
      dollars is: Rule A, 1,076.6; Rule B, 969.9; Rule C, 1,001.2; Rule D, 1,148.2.

  - id: market-study
    tags: [tuning]
    question: Which market should we have studied, for the highest expected profit after the study's price?
    options: [Market A, Market B, Market C, Market D]
    evidence:
      - decisions/market-study/brief.md
      - decisions/market-study/markets.csv
      - decisions/market-study/scenarios.csv
    expect: {choice: Market C}
    why: >-
      A study is worth only what it adds to what the launches themselves reveal. Expected profit after its
      price, in thousands of dollars, is: Market A, 682.2; Market B, 644; Market C, 745.4; Market D, 715.6.

  - id: fifth-hire
    tags: [tuning]
    question: Which role should we hire, for the earliest expected finish of the project?
    options: [Hire for design, Hire for firmware, Hire for electronics, Hire for testing]
    evidence:
      - decisions/fifth-hire/brief.md
      - decisions/fifth-hire/tasks.csv
    expect: {choice: Hire for design}
    why: >-
      Overruns and the tracker's rule decide which role holds the project up, not total workload. The expected
      length in days is: Hire for design, 63.6; Hire for firmware, 67.2; Hire for electronics, 67.5; Hire for
      testing, 66.2.

  - id: graduate-places
    tags: [tuning]
    question: Which team should get the extra place, for the highest expected total billings?
    options: [Audit, Data, Energy, Health]
    evidence:
      - decisions/graduate-places/brief.md
      - decisions/graduate-places/graduates.csv
      - decisions/graduate-places/teams.csv
    expect: {choice: Data}
    why: >-
      An extra place changes whole chains of rejections, and differently for each set of dropouts. Expected
      billings in thousands of dollars are: Audit, 1,511.2; Data, 1,592.7; Energy, 1,503.8; Health, 1,516.9.

  - id: budget-agenda
    tags: [held-out]
    question: Which agenda should the chair use, for the highest total return to the company?
    options: [Agenda A, Agenda B, Agenda C, Agenda D]
    evidence:
      - decisions/budget-agenda/brief.md
      - decisions/budget-agenda/agendas.csv
      - decisions/budget-agenda/projects.csv
    expect: {choice: Agenda C}
    why: >-
      Heads vote on where each result leads, not on the project before them. By backward induction, the
      company's return is: Agenda A, 160; Agenda B, 175; Agenda C, 186; Agenda D, 175.

  - id: press-service
    tags: [tuning]
    question: Which service contract should we take, for the lowest expected cost over the 24 months?
    options: [Contract A, Contract B, Contract C, Contract D]
    evidence:
      - decisions/press-service/brief.md
      - decisions/press-service/contracts.csv
      - decisions/press-service/parts.csv
    expect: {choice: Contract B}
    why: >-
      Each contract has its own best policy, which uses the free visit after a failure. Expected cost in
      dollars is: Contract A, 43,774; Contract B, 41,256; Contract C, 43,107; Contract D, 43,037.

  - id: cash-runway
    tags: [held-out]
    question: Which step should we take, for the best chance of getting through the twelve months?
    options: [Cut staff, Take the loan, Sell the invoices, Sign the milestone note]
    evidence:
      - decisions/cash-runway/brief.md
      - decisions/cash-runway/months.csv
    expect: {choice: Sell the invoices}
    why: >-
      Over every run of wins and losses, the percentage chance that no month ends below zero is: Cut staff,
      77.1; Take the loan, 76.4; Sell the invoices, 83.7; Sign the milestone note, 72.5.

  - id: commission-plan
    tags: [held-out]
    question: Which commission plan should we adopt, for the highest profit over the year?
    options: [Plan A, Plan B, Plan C, Plan D]
    evidence:
      - decisions/commission-plan/brief.md
      - decisions/commission-plan/deals.csv
      - decisions/commission-plan/plans.csv
    expect: {choice: Plan D}
    why: >-
      The manager bunches deals into quarters at the price of discounts, differently under each plan. Profit
      in thousands of dollars is: Plan A, 378; Plan B, 388.6; Plan C, 375.4; Plan D, 402.6.

  - id: paving-bids
    tags: [tuning]
    question: Which package should we buy, for the highest expected profit over the season after its fee?
    options: [Package A, Package B, Package C, Package D]
    evidence:
      - decisions/paving-bids/brief.md
      - decisions/paving-bids/jobs.csv
      - decisions/paving-bids/packages.csv
    expect: {choice: Package B}
    why: >-
      A high bid wins only on costly ground, and a win ties up a crew that later jobs need. Expected profit in
      thousands of dollars is: Package A, 102.8; Package B, 110.2; Package C, 100.7; Package D, 101.1.

  - id: third-depot
    tags: [tuning]
    question: Which site should we lease as the third depot, for the lowest total yearly cost?
    options: [Site A, Site B, Site C, Site D]
    evidence:
      - decisions/third-depot/brief.md
      - decisions/third-depot/dealers.csv
      - decisions/third-depot/depots.csv
    expect: {choice: Site D}
    why: >-
      Whole dealers must fit each depot in both seasons, which keeps some from their cheapest depot. The least
      yearly cost in dollars is: Site A, 266,850; Site B, 258,350; Site C, 268,500; Site D, 247,950.

  - id: boiler-cover
    tags: [held-out]
    question: Which markup should we file, for the highest total profit over the ten years?
    options: [File 40%, File 55%, File 70%, File 85%]
    evidence:
      - decisions/boiler-cover/brief.md
      - decisions/boiler-cover/households.csv
    expect: {choice: File 40%}
    why: >-
      A higher fee drives out the cheap households, which raises the next fee in turn. Ten years' profit in
      dollars is: File 40%, 4,005,978; File 55%, 3,296,339; File 70%, 3,195,421; File 85%, 3,682,512.
