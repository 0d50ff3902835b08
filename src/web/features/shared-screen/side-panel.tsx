import "./styles/side-panel.css";
import { ScrollText } from "lucide-react";
import type { CSSProperties } from "react";
import { QrCode } from "../../components/qr-code.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { PublicCounters } from "../counters/public-counters.tsx";
import { sortByName } from "../documents/sort-by-name.ts";
import { useJoinInfo } from "../table/seats/use-join-info.ts";
import { useTableView, useViewFragments } from "../table/session-context.ts";
import { ScaleToFit } from "./scale-to-fit.tsx";
import type { SharedScreenView } from "./shared-screen-view.ts";
import { TurnOrder } from "./turn-order.tsx";

const MAX_FULL_SIZE_COUNTERS = 4;

export function SidePanel({ screenView }: { screenView: SharedScreenView }) {
  return (
    <div className="screen-side">
      <TurnOrder screenView={screenView} />
      <Counters />
      <Handouts />
      <JoinPanel />
    </div>
  );
}

/** The list is scaled down once it needs more than the height of `MAX_FULL_SIZE_COUNTERS`. */
function Counters() {
  const rowCount = Math.min(useViewFragments("counter").length, MAX_FULL_SIZE_COUNTERS);
  if (rowCount === 0) return null;
  return (
    <div className="screen-counters" style={{ "--rows": rowCount } as CSSProperties}>
      <ScaleToFit>
        <PublicCounters />
      </ScaleToFit>
    </div>
  );
}

function Handouts() {
  const names = sortByName(useViewFragments("handout")).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <p className="screen-handouts row">
      <ScrollText aria-hidden />
      <span>{names.join(" · ")}</span>
    </p>
  );
}

export function JoinPanel() {
  const t = useTranslation();
  const { address, code, path, pass } = useJoinInfo();
  if (useTableView().locked || !address) return null;
  const { hostname, port } = new URL(address);
  return (
    <div className="screen-join">
      <QrCode link={address + path + pass} label={t("invite.qr")} />
      <p className="caption">
        <span className="screen-label">{t("screen.join")}</span>
        <b>{code}</b>
        <span className="text-muted">
          {hostname}
          <wbr />
          {port && `:${port}`}
        </span>
      </p>
    </div>
  );
}
