import { LIMITS } from "../engine/limits.ts";
import { createRefusal } from "../engine/refusal.ts";

export const MESSAGE_TOO_LARGE = createRefusal("refusal.tooLarge", { limit: LIMITS.messageBytes / 1024 });
export const REQUEST_TOO_LARGE = createRefusal("refusal.tooLarge", { limit: LIMITS.requestBytes / 1024 });
