import { workerData } from "piscina";
import { type PlaytestPlan, stagePlaytest } from "./plan.ts";
import { createBatchRunner } from "./tally.ts";

const plan: PlaytestPlan = workerData;

export default createBatchRunner(await stagePlaytest(plan), plan);
