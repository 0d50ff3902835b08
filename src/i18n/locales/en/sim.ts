/** Messages for the exact odds and the simulator, shared by the CLI and the UI. */
export const sim = {
  "ask.test":
    "{game, select, moka {A Moka} other {An Espresso{edition}}} {mana, plural, =0 {test} other {spell of # Mana}} at {value}{count, plural, =0 {} other {, helped at {helpers}}}{fewest, plural, =0 {} other {, with at least 1 success}}",
  "ask.fault.mana": "Only Espresso’s edition 26.11 has improvised spells, which spend Mana.",
  "ask.contest":
    "{game, select, moka {A Moka} other {An Espresso}} contest, {value} against {against}{fewest, plural, =0 {} other {, with at least 1 success}}",
  "ask.turn":
    "{game, select, moka {A Moka} other {An Espresso}} turn of attacks at {values}{fewest, plural, =0 {} other {, with at least 1 success}}",
  "ask.pool": "{approach}: {pool}",
  "ask.pools": "{approach}: {pool}, against {against}",
  "ask.lanes":
    "{count, plural, =0 {no dice} other {{lanes}}} ({choices, plural, =0 {bonus dice discarded} other {bonus dice to {order}{room, select, none {} other {, under caps of {room}}}}})",
  "ask.lane": "{dice} in {approach}",
  "ask.all": "All successes",
  "ask.force": "Force",
  "ask.grace": "Grace",
  "ask.speed": "Speed",
  "ask.cards":
    "{cards, plural, one {# card} other {# cards}}{against, plural, =0 {} other { against #}}, from {decks, plural, one {a fresh deck} other {# fresh decks}}",
  "ask.coins": "A coin each",
  "ask.signs": "Scissors, stone, paper, chosen at random",
  "ask.margin": "{randomiser}, at a margin of {margin}",
  "ask.fate": "A Fate test with {for} for and {against} against",
  "ask.counts":
    "{counts, select, total {Total} successes {Successes} damage {Damage} potency {Potency} lead {Lead} gain {Gain} winner {Winner} other {Answer}}",
  "ask.winner.value": "{value, plural, =1 {The first} =0 {Nobody} other {The second}}",
  "ask.answer.value": "{value, plural, =1 {Yes} other {No}}",
  "ask.figure":
    "{figure, select, success {Succeeds} setback {At least one setback} win {The first wins} tie {Nobody wins} lose {The second wins} first {The first acts first} other {Both act at once}}",

  "sim.tactic.melee": "Melee",
  "sim.tactic.nearest": "Strike the nearest",
  "sim.tactic.focus-weakest": "Focus on the weakest",
  "sim.tactic.keep-at-range": "Keep at range",
  "sim.tactic.heal-when-low": "Heal when low",
  "sim.tactic.careless": "Careless",
  "sim.tactic.lookahead": "Look ahead",
  "sim.tactic.balanced": "Balanced",
  "sim.tactic.all-in": "All in",
  "sim.tactic.thrifty": "Thrifty",

  "sim.summary": "{runs, plural, one {# fight} other {# fights}}, with seed {seed, number, ::group-off}",
  "sim.cancelled": "Stopped early, after {runs, plural, one {# fight} other {# fights}}.",
  "sim.progress": "{done, number} of {runs, number} fights",
  "sim.side": "Side",
  "sim.wins": "Wins",
  "sim.interval": "95% interval",
  "sim.range": "{low} to {high}",
  "sim.example": "First in fight",
  "sim.stalemate": "Stalemate",
  "sim.draws": "In {draws, number} of the stalemates, both sides met their goals at once.",
  "sim.character": "Character",
  "sim.tactic": "Tactic",
  "sim.falls": "Falls",
  "sim.rounds":
    "A fight that is won takes {mean, number, ::.0} rounds on average. Half are over within {median}, and the longest took {longest}.",
  "sim.exact": "Solved exactly",
  "sim.replay": "Fight {trial, number}, with seed {seed, number, ::group-off}",
  "sim.replay.end": "{count, plural, =0 {Nobody wins.} one {Victory for {winners}.} other {{winners} win at once.}}",

  "sim.fault.game": "Fights can be simulated in espresso, moka and trinity, and not in “{found}”.",
  "sim.fault.sameSide": "Two sides have the same name.",
  "sim.fault.emptySide": "The side “{name}” has nobody on it.",
  "sim.fault.noFight": "There is no fight here: it needs someone standing on each of two sides.",
  "sim.fault.noFiles": "“{file}” names a file, which cannot be opened from here. Put the character in its place.",
  "sim.fault.otherGame": "This character is for {its}, and the encounter is for {ours}.",
  "sim.fault.inFile": "{file}, line {line}: {message}",
  "sim.fault.notADuel":
    "Only a fight of one against one, in Espresso or Moka, can be solved exactly. Simulate this one.",
  "sim.fault.searchTactic": "A fight with the tactic “lookahead” cannot be solved exactly. Simulate it instead.",
  "sim.fault.duelMap":
    "This duel cannot be solved exactly, since a door or a trap can change in it. Simulate it instead.",
  "sim.fault.duelBudget": "This duel is past the budget of {limit, number} positions for solving. Simulate it instead.",
} as const;
