import { Flame, HeartPlus, Megaphone, Sparkles } from "lucide-react";
import { Button } from "../../../web/components/button.tsx";
import { openDialog } from "../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { isAvailable, pickCharacter } from "../../ars/live/ui/characters/character-picker.tsx";
import { deriveStats } from "../rules/stats.ts";
import { CALL_KINDS, CallDialog, type CallSource } from "./call-dialog.tsx";
import type { Character } from "./character.ts";

const SPELL_ICONS = { order: Megaphone, damage: Flame, cure: HeartPlus };

/** One button for each kind of spell that the character can cast, and for each special object that it carries. */
export function CallButtons({ character: { id, build, condition } }: { character: Character }) {
  const t = useTranslation();
  const kinds = deriveStats(build).mana > 0 ? CALL_KINDS : [];
  const specialItems = new Map(
    condition.items
      .filter(({ call, whereabouts }) => call && whereabouts === "carried")
      .map((item) => [JSON.stringify(item), item]),
  );
  if (kinds.length + specialItems.size === 0) return null;
  async function startCall(source: CallSource) {
    const targetId = await pickCharacter(t("mokaLive.ui.target"), isAvailable, { noneText: t("mokaLive.ui.noTarget") });
    if (targetId !== undefined) void openDialog(<CallDialog characterId={id} source={source} targetId={targetId} />);
  }
  return (
    <div className="live-calls">
      {kinds.map((kind) => (
        <Button key={kind} icon={SPELL_ICONS[kind]} onPress={() => void startCall(kind)}>
          {t(`mokaLive.ui.call.${kind}`)}
        </Button>
      ))}
      {[...specialItems].map(([key, item]) => (
        <Button key={key} icon={Sparkles} onPress={() => void startCall(item)}>
          {item.name}
        </Button>
      ))}
    </div>
  );
}
