import type { Browser } from "playwright-core";
import { CHROMIUM_INSTALL_HINT, findChromium, launchChromium } from "../test/support/chromium.ts";
import { benchmarkAdventure } from "./adventure.ts";
import { benchmarkBinder } from "./binder.ts";
import { benchmarkClassroom } from "./classroom.ts";
import { benchmarkCommandLine } from "./command-line.ts";
import { benchmarkDungeon } from "./dungeon.ts";
import { benchmarkFirstVisits, benchmarkServerFootprint } from "./footprint.ts";
import { benchmarkLab } from "./lab.ts";
import { benchmarkLibrary } from "./library.ts";
import { benchmarkLiveEvent } from "./live-event.ts";
import { benchmarkLongCampaign } from "./long-campaign.ts";
import { benchmarkLookahead } from "./lookahead.ts";
import { benchmarkMap } from "./map.ts";
import type { Figure } from "./measure.ts";
import { benchmarkPack } from "./pack.ts";
import { benchmarkPlaytest } from "./playtest.ts";
import { benchmarkSignUp } from "./sign-up.ts";
import { benchmarkTaps } from "./taps.ts";
import { benchmarkWalledFights } from "./walled-fights.ts";

const withBrowser = (measure: (browser: Browser) => Promise<Figure[]>) => async () => {
  const executable = findChromium();
  if (!executable) throw new Error(CHROMIUM_INSTALL_HINT);
  const browser = await launchChromium(executable);
  return measure(browser).finally(() => browser.close());
};

export const FEATURES = {
  start: benchmarkServerFootprint,
  "command-line": benchmarkCommandLine,
  library: benchmarkLibrary,
  binder: benchmarkBinder,
  pack: benchmarkPack,
  playtest: benchmarkPlaytest,
  "walled-fights": benchmarkWalledFights,
  lookahead: benchmarkLookahead,
  "first-visit": withBrowser(benchmarkFirstVisits),
  taps: withBrowser(benchmarkTaps),
  live: withBrowser(benchmarkLiveEvent),
  adventure: withBrowser(benchmarkAdventure),
  "sign-up": withBrowser(benchmarkSignUp),
  lab: withBrowser(benchmarkLab),
  classroom: withBrowser(benchmarkClassroom),
  campaign: withBrowser(benchmarkLongCampaign),
  map: withBrowser(benchmarkMap),
  dungeon: withBrowser(benchmarkDungeon),
};
