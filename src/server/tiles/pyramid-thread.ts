import { parentPort, workerData } from "node:worker_threads";
import { buildPyramid } from "./pyramid.ts";

parentPort?.postMessage(await buildPyramid(workerData));
