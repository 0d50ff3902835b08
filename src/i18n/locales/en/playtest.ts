/** Messages for an adventure's playtest, shared by the CLI and the binder. */
export const playtest = {
  "playtest.summary": "{runs, plural, one {# run} other {# runs}}, with seed {seed, number, ::group-off}",
  "playtest.progress": "{done, number} of {runs, number} runs",
  "playtest.cancelled": "Stopped after {runs, plural, one {# run} other {# runs}}.",
  "playtest.good": "A good ending in {share} (95% interval: {low} to {high})",
  "playtest.share": "Share",
  "playtest.example": "First run",
  "playtest.endings": "How runs end",
  "playtest.outcome": "{outcome, select, good {good} bad {bad} other {}}",
  "playtest.outcome.defeat": "Defeated",
  "playtest.outcome.stuck": "Stuck",
  "playtest.losses": "Where parties fall",
  "playtest.loss": "{isFinal, select, true {The run ends in defeat.} other {A trigger responds.}}",
  "playtest.stuckRuns": "Where runs stick",
  "playtest.scenes": "Scenes reached",
  "playtest.unreached": "Never reached",
  "playtest.allReached": "Every scene, choice, trigger and ending was reached.",
  "playtest.kind": "{kind, select, scene {Scene} choice {Choice} trigger {Trigger} other {Ending}}",
  "playtest.trigger":
    "no. {number}, {kind, select, enter {on entering} area {on entering the area at {name}} open {on opening {name}} find {on finding {name}} victory {on a victory} defeat {on a defeat} fall {on the fall of {name}} other {on a condition}}",
  "playtest.stuck.deadEnd": "No choice is open, and no trigger is within reach.",
  "playtest.stuck.steps": "It had not ended after {limit, number} steps.",
  "playtest.stuck.refused": "The game refused the party’s command: {reason}",
  "playtest.replay": "Run {run, number}, with seed {seed, number, ::group-off}",
  "playtest.replay.outcome":
    "{outcome, select, good {This is a good ending.} bad {This is a bad ending.} other {This is a defeat.}}",
  "playtest.replay.stuck": "The run is stuck. {reason}",
  "playtest.fault.game": "Adventures are for table games, and “{game}” is not one.",
  "playtest.fault.noScenes": "There is no scene to start from.",
  "playtest.fault.noHeroes": "The adventure has tests or fights, but no ready-made heroes to make up the party.",
  "playtest.fault.tactic":
    "“{found}” is not a tactic of this game. {count, plural, =0 {It has none.} other {It has {tactics}.}}",
} as const;
