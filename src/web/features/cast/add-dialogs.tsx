import { ClipboardList, UserPlus, VenetianMask, X } from "lucide-react";
import type { ReactNode } from "react";
import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import type { TokenIcon } from "../../../engine/characters/token-icons.ts";
import type { Reward } from "../../../engine/documents/design-schemas.ts";
import type { LibraryNpc } from "../../../engine/documents/documents.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog, useCloseDialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { IssueList } from "../../components/forms/error-messages.tsx";
import { Stepper, Toggle } from "../../components/forms/fields.tsx";
import { Disclosure } from "../../components/layout.tsx";
import { tryLoadModule } from "../../components/lazy-component.tsx";
import { useDraftScope } from "../../drafts/draft-scope.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { RewardCard } from "../rewards/reward-summary.tsx";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { usePlayers, useViewFragments } from "../table/session-context.ts";
import { type CharacterTemplate, getOfferedDesign, listDesignIssues, type Named } from "./character-template.ts";
import { DesignPicker } from "./design-picker.tsx";
import { HeroPicker, useHeroDraft } from "./hero-picker.tsx";
import { IconField } from "./icon-field.tsx";
import { PlayerField } from "./member-tools.tsx";
import { useLibraryNpcs } from "./npc-library.ts";
import { PortraitField } from "./portrait-field.tsx";

interface AddDialogProps<Design extends Named> {
  template: CharacterTemplate<Design>;
  /** Game-specific command fields. `children` renders their inputs. */
  extraFields?: object;
  children?: ReactNode;
}

/** The fields of `addNpcs` that every game has. */
export interface NpcGroup {
  character: Named;
  count?: number;
  hidden?: boolean;
  portrait?: string;
  icon?: TokenIcon;
  reward?: Reward;
}

async function loadClassListDialog() {
  const { ClassListDialog } = await withCatalogues(
    import("../classroom/class-list-dialog.tsx"),
    "classroom",
    "pastedList",
  );
  return <ClassListDialog />;
}

/** `onOpen` closes the dialog that holds the button, if one does. */
function AddClassButton({ onOpen }: { onOpen?(): void }) {
  const t = useTranslation();
  async function openClassList() {
    const dialog = await tryLoadModule(loadClassListDialog);
    if (!dialog) return;
    onOpen?.();
    void openDialog(dialog);
  }
  return (
    <Button variant={onOpen && "quiet"} icon={ClipboardList} onPress={openClassList}>
      {t("command.addClassList")}
    </Button>
  );
}

/** The "add NPCs" and "add hero" buttons above the Magister's cast list. */
export function AddButtons({ npcs, hero }: { npcs: ReactNode; hero: ReactNode }) {
  const t = useTranslation();
  const hasHeroes = useViewFragments("token").some(({ npc }) => !npc);
  return (
    <>
      <div className="row">
        <Button className="grow" icon={VenetianMask} onPress={() => void openDialog(npcs)}>
          {t("cast.addNpcs")}
        </Button>
        <Button className="grow" icon={UserPlus} onPress={() => void openDialog(hero)}>
          {t("cast.addHero")}
        </Button>
      </div>
      {!hasHeroes && <AddClassButton />}
    </>
  );
}

/**
 * Sends the game's `addNpcs` with a design and a count. If `onAdd` is given, the group is passed to it instead, for a
 * prepared scene.
 */
export function AddNpcsDialog<Design extends Named>({
  template,
  extraFields,
  startsHidden = true,
  onAdd,
  children,
}: AddDialogProps<Design> & { startsHidden?: boolean; onAdd?(group: NpcGroup): void }) {
  const t = useTranslation();
  const send = useSendAndClose();
  const scope = useDraftScope();
  const entries = useLibraryNpcs<Design>();
  const [firstEntry] = entries;
  const [design, onChange] = useDraft(
    `${scope}add-npcs/design`,
    firstEntry ? getOfferedDesign(template, firstEntry) : template.blank,
  );
  const [entryId, setEntryId] = useDraft<string | null>(`${scope}add-npcs/entry`, firstEntry?.id ?? null);
  const [reward, setReward] = useDraft<Reward | null>(`${scope}add-npcs/reward`, firstEntry?.reward ?? null);
  const [count, setCount] = useDraft(`${scope}add-npcs/count`, 1);
  const [hidden, setHidden] = useDraft(`${scope}add-npcs/hidden`, startsHidden);
  const [portrait, setPortrait] = useDraft(`${scope}add-npcs/portrait`, firstEntry?.portrait);
  const [icon, setIcon] = useDraft(`${scope}add-npcs/icon`, firstEntry?.icon);
  const submitDialog = useSubmitDialog();
  function addNpcs() {
    const group = { character: design, count, hidden, portrait, icon, reward: reward ?? undefined, ...extraFields };
    return onAdd ? submitDialog(() => onAdd(group)) : send({ type: "addNpcs", ...group });
  }
  function selectDesign(selectedDesign: Design, entry?: LibraryNpc<Design>) {
    onChange(selectedDesign);
    setEntryId(entry?.id ?? null);
    setIcon(entry?.icon);
    setReward(entry?.reward ?? null);
    // A portrait that the Magister uploaded here is kept.
    if (entry?.portrait || entries.some((other) => other.portrait === portrait)) setPortrait(entry?.portrait);
  }
  const footer = (
    <>
      <Stepper label={t("cast.howMany")} min={1} max={LIMITS.npcsAtOnce} value={count} onChange={setCount} />
      <Button variant="primary" disabledReason={listDesignIssues(template, design)[0]} onPress={addNpcs}>
        <span className="truncate">{t("cast.addCount", { name: design.name, count })}</span>
      </Button>
    </>
  );
  const form = template.renderForm({ design, onChange });
  return (
    <Dialog title={t("cast.addNpcs")} footer={footer} wide>
      <DesignPicker
        template={template}
        design={design}
        entries={entries}
        selectedId={entryId ?? undefined}
        onChange={selectDesign}
        onPick={selectDesign}
        isNpc
      />
      {!firstEntry && form}
      {reward && (
        <RewardCard reward={reward}>
          <Button variant="quiet" icon={X} label={t("reward.remove")} onPress={() => setReward(null)} />
        </RewardCard>
      )}
      {children}
      <Toggle label={t("cast.startHidden")} note={t("cast.startHidden.note")} value={hidden} onChange={setHidden} />
      <IconField value={icon} onChange={setIcon} />
      <PortraitField value={portrait} onChange={setPortrait} />
      {firstEntry && <Disclosure title={t("cast.customNpc")}>{form}</Disclosure>}
    </Dialog>
  );
}

/** Sends the game's `createCharacter`, for a player without a character or for the Magister. */
export function AddHeroDialog<Design extends Named>({ template, extraFields, children }: AddDialogProps<Design>) {
  const t = useTranslation();
  const send = useSendAndClose();
  const closeDialog = useCloseDialog();
  const tokens = useViewFragments("token");
  const unassignedPlayer = usePlayers().find(
    ({ seat }) => !tokens.some((token) => isPlayedBy(token, seat) && !token.fallen),
  );
  const [seat, setSeat] = useDraft<SeatId | null>("add-hero/seat", unassignedPlayer?.seat ?? MAGISTER);
  const draft = useHeroDraft(template, "add-hero/design");
  const { design, issues } = draft;
  const createCharacter = () =>
    send({ type: "createCharacter", ...draft.submit(), seat: seat ?? undefined, ...extraFields });
  const footer = (
    <>
      {design.name !== "" && <IssueList issues={issues} />}
      <Button variant="primary" disabledReason={issues[0]} onPress={createCharacter}>
        {t("cast.addHero.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("cast.addHero")} aside={<AddClassButton onOpen={closeDialog} />} footer={footer} wide>
      <PlayerField value={seat} onChange={setSeat} />
      {seat === MAGISTER && <p className="text-muted">{t("cast.noDevice")}</p>}
      <HeroPicker draft={draft} />
      {template.renderForm(draft.formProps)}
      {children}
    </Dialog>
  );
}
