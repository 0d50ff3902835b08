import * as threads from "../simulation/threads.ts";
import { withEnglishErrors } from "./english-errors.ts";

export * from "./sim.ts";

export const playtest = withEnglishErrors(threads.playtest);
export const simulate = withEnglishErrors(threads.simulate);
