import { expect, it } from "vitest";
import { createMessage } from "../../../../i18n/message.ts";
import { listFeaturedPanels } from "./featured-panels.ts";

const createPanel = (id: string, overrides = {}) => ({
  ...{ id, text: "", caption: null, grade: null, call: null, cutsInto: null, whyNotRule: null },
  ...overrides,
});
const createSettledPanel = (id: string, overrides = {}) => createPanel(id, { grade: "success", ...overrides });
const listIds = (...panels: ReturnType<typeof createPanel>[]) => listFeaturedPanels(panels).map(({ id }) => id);

it("features the last two panels once all are settled", () => {
  expect(listIds()).toEqual([]);
  expect(listIds(...["a", "b", "c"].map((id) => createSettledPanel(id)))).toEqual(["b", "c"]);
});

it("features the last result and the next panel to be ruled on, however many are open after it", () => {
  expect(listIds(createSettledPanel("a"), ...["b", "c", "d"].map((id) => createPanel(id)))).toEqual(["a", "b"]);
});

it("features an open cut-in with the panel that it cuts into", () => {
  const interruptedPanel = createPanel("b", { whyNotRule: createMessage("plain", { text: "Cut into" }) });
  expect(listIds(createSettledPanel("a"), interruptedPanel, createPanel("c", { cutsInto: "b" }))).toEqual(["b", "c"]);
});

it("features only the panel with the higher priority if either has a long text", () => {
  const longPanel = createSettledPanel("a", { text: "x".repeat(100), caption: "x".repeat(41) });
  expect(listIds(longPanel, createPanel("b"))).toEqual(["b"]);
});
