export const MAX_ITEMS = 200;
export const MAX_CONDITIONS = 50;
export const MAX_THINGS = 1000;
/** What one `openScene` or `describeScene` may add. */
export const MAX_SCENE_NPC_GROUPS = 50;
export const MAX_SCENE_THINGS = 200;
/** Upper bound for hit points, coins, damage and similar values. */
export const MAX_AMOUNT = 99_999;
