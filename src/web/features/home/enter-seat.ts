import { saveSeat } from "../../../client/persistence/saved-seats.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { getSeatPath } from "../../../protocol/links.ts";
import type { SeatGrant } from "../../../protocol/messages.ts";
import { showToast } from "../../components/toasts.tsx";
import { navigateTo } from "../../platform/navigation.ts";

/** Saves `grant` and navigates to its seat. If `grant` is a refusal, shows it in a toast. */
export function enterSeat(grant: SeatGrant | Refusal, { isOneShot = false } = {}): void {
  if (isRefusal(grant)) {
    showToast(grant.refused);
    return;
  }
  saveSeat({ ...grant, isOneShot });
  navigateTo(getSeatPath(grant.table, grant.seat));
}
