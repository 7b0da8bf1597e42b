not_for: 'Simple look-ups, and choices that are cheap to undo.'
modes:
 default: The full deliberation.
 quick: 'A blind position, then a vote.'
 lean: Debate if split.
 duo: Two opposed seats argue with no count.
 triad: 'The full deliberation, on a named panel.'
seats:
 aristotle: Categories and structure
 socrates: Hidden assumptions
 sun-tzu: Adversaries and terrain
 ada: Formal systems
 aurelius: Resilience and duty
 machiavelli: Power and incentives
 lao-tzu: Restraint and emergence
 feynman: 'First principles, experiment'
 torvalds: Shipping and maintenance
 musashi: Timing
 watts: Reframing
 karpathy: How models behave in practice
 sutskever: Scaling and AI safety
 kahneman: Cognitive bias
 meadows: Feedback loops
 munger: Inversion and economics
 taleb: Tail risk
 rams: 'The user, and what to remove'
panels:
 architecture: {seats: [aristotle, ada, feynman], for: 'architecture, database, service, API, schema'}
 strategy: {seats: [sun-tzu, machiavelli, aurelius], for: 'strategy, competitors, market, partnership'}
 ethics: {seats: [aurelius, socrates, lao-tzu], for: 'ethics, fairness, privacy, honesty, harm'}
 debugging: {seats: [feynman, socrates, ada], for: 'debugging a bug, crash, error or flaky test'}
 innovation: {seats: [ada, lao-tzu, aristotle], for: 'innovation, new ideas, research, invention'}
 conflict: {seats: [socrates, machiavelli, aurelius], for: 'conflict, team dispute, office politics'}
 complexity: {seats: [lao-tzu, aristotle, ada], for: 'complexity, simplify, refactor, legacy code'}
 risk: {seats: [sun-tzu, aurelius, feynman], for: 'risk, security, threat, outage, migration'}
 shipping: {seats: [torvalds, musashi, feynman], for: 'ship, release, launch, deadline, rewrite'}
 product: {seats: [torvalds, machiavelli, watts], for: 'product, feature, roadmap, customers'}
 founder: {seats: [musashi, sun-tzu, torvalds], for: 'founder, startup, fundraising, pivot, runway'}
 ai: {seats: [karpathy, sutskever, ada], for: 'AI model, training, fine-tune, dataset'}
 ai-product: {seats: [karpathy, torvalds, machiavelli], for: 'AI product, LLM feature, chatbot, agent'}
 ai-safety: {seats: [sutskever, aurelius, socrates], for: 'AI safety, alignment, autonomy, oversight'}
 decision: {seats: [kahneman, munger, aurelius], for: 'decision, career, job offer, hire, quit'}
 systems: {seats: [meadows, lao-tzu, aristotle], for: 'systems, feedback loops, recurring problems'}
 uncertainty: {seats: [taleb, sun-tzu, sutskever], for: 'uncertainty, forecast, bet, hedge, unknowns'}
 design: {seats: [rams, torvalds, watts], for: 'design, UX, interface, usability, onboarding'}
 economics: {seats: [munger, machiavelli, sun-tzu], for: 'economics, pricing, cost, budget, invest'}
 bias: {seats: [kahneman, socrates, watts], for: 'bias, assumptions, blind spots, gut feeling'}
 classic: {seats: all, for: 'highest stakes, every lens'}
 execution-lean: {seats: [torvalds, feynman, sun-tzu, aurelius, ada], for: 'execution, delivery plan, rollout'}
 exploration-orthogonal: {seats: [socrates, feynman, sun-tzu, machiavelli, ada, lao-tzu, aurelius, torvalds, karpathy, sutskever, kahneman, meadows], for: 'explore an open-ended, unfamiliar problem'}
