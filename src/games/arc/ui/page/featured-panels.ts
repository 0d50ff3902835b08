import type { PanelView } from "../../rules/view.ts";

/** The number of panels that fit side by side on the shared screen at its reading size. */
const FEATURED_PANEL_COUNT = 2;
/** A panel whose text and caption have more characters in total needs the whole width. */
const MAX_SHARED_TEXT_LENGTH = 140;

type PanelStatus = Pick<PanelView, "id" | "grade" | "call" | "whyNotRule" | "cutsInto" | "text" | "caption">;

/**
 * Returns the panels for the shared screen, in page order. By priority: the next panel to be settled, the panel that it
 * cuts into, the last settled panels, and the other open ones.
 */
export function listFeaturedPanels<Panel extends PanelStatus>(panels: Panel[]): Panel[] {
  const openPanels = panels.filter(({ grade }) => !grade);
  const nextPanel = openPanels.find(({ call }) => call) ?? openPanels.find(({ whyNotRule }) => !whyNotRule);
  const candidates = new Set([
    ...(nextPanel ? [nextPanel, ...panels.filter(({ id }) => id === nextPanel.cutsInto)] : []),
    ...panels.filter(({ grade }) => grade).reverse(),
    ...openPanels,
  ]);
  const featuredPanels = [...candidates].slice(0, FEATURED_PANEL_COUNT);
  const hasLongText = featuredPanels.some(
    ({ text, caption }) => text.length + (caption?.length ?? 0) > MAX_SHARED_TEXT_LENGTH,
  );
  return hasLongText ? featuredPanels.slice(0, 1) : panels.filter((panel) => featuredPanels.includes(panel));
}
