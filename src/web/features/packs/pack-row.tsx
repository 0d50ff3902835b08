import "./packs.css";
import { Globe, type LucideIcon } from "lucide-react";
import type { ShippedPackInfo } from "../../../protocol/packs.ts";
import type { RowContent } from "../../components/button.tsx";
import { GameIcon } from "../../components/game-icon.tsx";

export const PACK_FILE_TYPES = ".zip,.yaml,.yml,.json";

export function PackEmblem({
  icon,
  fallback: Fallback = Globe,
}: Pick<ShippedPackInfo, "icon"> & { fallback?: LucideIcon }) {
  return <span className="pack-emblem">{icon ? <GameIcon name={icon} /> : <Fallback aria-hidden />}</span>;
}

/** Returns the first paragraph of a Markdown `text`, without its emphasis. */
const getTeaser = (text: string) => text.split("\n\n", 1)[0]?.replace(/[*_]/g, "");

export const buildPackRow = ({ name, description, icon }: ShippedPackInfo): RowContent => ({
  before: <PackEmblem icon={icon} />,
  title: name,
  note: description && <span className="pack-teaser">{getTeaser(description)}</span>,
});
