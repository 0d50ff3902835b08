export const adventure = {
  "adventure.notStarted": "No adventure is being played.",
  "adventure.noScenes": "The binder has no scene to start from.",
  "adventure.noSuchChoice": "That choice is not open now.",
  "adventure.log.started": "The adventure starts.",
  "adventure.log.stopped": "The adventure no longer runs itself.",
  "adventure.log.chosen": "➤ {text}",
  "adventure.log.ended": "The end: {text}",
  "adventure.log.defeated": "The end: the heroes are defeated.",
  "adventure.log.refused": "The adventure skipped a step: {reason}",
  "adventure.stall.loop": "The adventure goes round in a loop through {scenes}, and was stopped after {limit} effects.",
  "adventure.stall.endless": "Nothing came of {limit} automatic actions in a row, so the adventure was stopped.",
  "adventure.stall.refused": "The game refused an automatic action, so the adventure was stopped.",
  "adventure.fault.bound": "atLeast and atMost need either counter or standing.",
  "adventure.fault.command": "command is not a valid command of this game.",
  "adventure.fault.oneEffect":
    "Each effect does one thing, such as goTo or narrate. Put each on its own line of the list.",
  "adventure.fault.needsTest": "success and failure need a test. With none, use effects.",
  "adventure.fault.trigger":
    "A trigger’s keys must suit its “on”: open needs door, find needs thing, condition needs when, and only enter takes at and only defeat takes who.",
} as const;
