import { Cross, Hammer, HeartCrack, PenLine, Shirt, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { Button, RowButton } from "../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../web/components/dialog/dialog.tsx";
import { Stepper } from "../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import { useRecordAndClose, useRecordDeed } from "../../ars/live/ui/deeds/use-record-deed.tsx";
import { getWounds } from "../rules/body.ts";
import { deriveStats, sumZonePoints } from "../rules/stats.ts";
import { type MokaCondition, ZONES } from "../rules/types.ts";
import { BodyMap } from "./body-map.tsx";
import { MakeCardDialog } from "./card-dialogs.tsx";
import { type Character, createHeroDialog } from "./character.ts";
import { usePickWithArt } from "./pick-with-art.ts";
import { ZoneDeedDialog } from "./zone-deed-dialog.tsx";

export function Deeds({ character }: { character: Character }) {
  const t = useTranslation();
  const { id: who, build, condition } = character;
  const createDialogOpener = (dialog: ReactNode) => () => void openDialog(dialog);
  const pickWithArt = usePickWithArt();
  async function startHealing() {
    const doer = await pickWithArt(t("mokaLive.ui.healer"), "heal");
    if (doer) void openDialog(<HealDialog characterId={who} doer={doer} />);
  }
  const { cards } = deriveStats(build);
  return (
    <>
      {cards > 0 && (
        <Button icon={PenLine} onPress={createDialogOpener(<MakeCardDialog characterId={who} />)}>
          {t("mokaLive.ui.makeCard")}
        </Button>
      )}
      <Button icon={Cross} onPress={() => void startHealing()}>
        {t("mokaLive.ui.heal")}
      </Button>
      {condition.regained && (
        <Button icon={Shuffle} onPress={createDialogOpener(<ShareDialog characterId={who} />)}>
          {t("mokaLive.ui.share")}
        </Button>
      )}
    </>
  );
}

export function Costume({ character: { id: who, condition } }: { character: Character }) {
  const t = useTranslation();
  const recordDeed = useRecordDeed();
  if (condition.attended || condition.presence === "expected") return null;
  return (
    <Button icon={Shirt} onPress={() => recordDeed({ type: "confirmCostume", who })}>
      {t("desk.inCostume")}
    </Button>
  );
}

/** Tapping a zone records its healing. */
const HealDialog = createHeroDialog<{ doer: string }>(({ actor, doer }) => {
  const t = useTranslation();
  const recordDeed = useRecordAndClose();
  const [times, setTimes] = useDraft(`heal/${actor.id}/${doer}/times`, 1);
  return (
    <Dialog
      title={t("mokaLive.ui.heal")}
      aside={<RuleLink heading="Arts" />}
      footer={<strong>{t("mokaLive.ui.pickZone", { who: getDisplayName(actor) })}</strong>}
    >
      <Stepper label={t("mokaLive.ui.times")} min={1} value={times} onChange={setTimes} />
      <BodyMap hero={actor} onTap={(zone) => recordDeed({ type: "heal", who: actor.id, doer, zone, times })} />
    </Dialog>
  );
});

const ShareDialog = createHeroDialog(({ actor }) => {
  const t = useTranslation();
  const regained = actor.condition.regained ?? {};
  // The wounds before the recovery.
  const wounds = Object.fromEntries(ZONES.map((zone) => [zone, getWounds(actor, zone) + (regained[zone] ?? 0)]));
  return (
    <ZoneDeedDialog
      title={t("mokaLive.ui.share")}
      ruleHeading="Recovery"
      deed={{ type: "share", who: actor.id, zones: {} }}
      draftId={`share/${actor.id}`}
      hero={{ ...actor, condition: { ...actor.condition, wounds } }}
      points={sumZonePoints(regained)}
      mustShare
    />
  );
});

export function ItemActions({
  character: { id: who },
  item,
}: {
  character: Character;
  item: MokaCondition["items"][number];
}) {
  const t = useTranslation();
  const recordDeed = useRecordAndClose();
  const pickWithArt = usePickWithArt();
  async function recordRepair() {
    const doer = await pickWithArt(t("mokaLive.ui.smith"), "repair");
    if (doer) await recordDeed({ type: "repair", who, doer, item });
  }
  return (
    <>
      <RowButton
        before={<Hammer aria-hidden />}
        title={t("mokaLive.ui.repair")}
        note={t("mokaLive.art.repair")}
        onPress={() => void recordRepair()}
      />
      {item.kind !== "protection" && (
        <RowButton
          before={<HeartCrack aria-hidden />}
          title={t("mokaLive.ui.damageItem")}
          onPress={() => recordDeed({ type: "damageItem", who, item })}
        />
      )}
    </>
  );
}
