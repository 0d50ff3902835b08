import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft, useEditDraft } from "../../../../web/drafts/use-draft.ts";
import { SaveToLibrary } from "../../../../web/features/documents/library.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { isHindranceDesign, type TraitDesign, toTraitDesign } from "../../rules/character/design.ts";
import { RESOURCE_KINDS, type Trait } from "../../rules/state.ts";
import { PickResourceButton } from "../builder/pick-resource-button.tsx";
import { HindranceFields, ResourceFields } from "../builder/trait-fields.tsx";
import { useDialogCommand, withActor } from "../view-hooks.ts";

const TRAIT_KINDS = [...RESOURCE_KINDS, "trouble", "hindrance"] as const;

/** Grants a new resource or hindrance. If `trait` is given, edits, replaces or removes that trait. */
export const TraitDialog = withActor<{ trait?: Trait }>(({ actor: { id: characterId }, trait }) => {
  const t = useTranslation();
  const send = useDialogCommand();
  const draftId = `trait/${characterId}/${trait?.id ?? "new"}`;
  const [design, setDesign] = useEditDraft<TraitDesign>(
    `${draftId}`,
    trait ? toTraitDesign(trait) : { name: "", kind: "material", die: "d6" },
  );
  const [waive, setWaive] = useDraft(`${draftId}/waive`, false);
  const isHindranceKind = isHindranceDesign(design);
  const footer = (
    <Button
      variant="primary"
      disabledReason={design.name.trim() ? undefined : createMessage("cast.needName")}
      onPress={() =>
        send({
          type: "grant",
          who: characterId,
          replaces: trait?.id,
          ...(isHindranceKind ? { hindrance: design } : { resource: design }),
        })
      }
    >
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog
      title={trait?.name ?? t("trinity.ui.grant")}
      aside={<RuleLink heading={isHindranceKind ? "Hindrances" : "Resources"} />}
      footer={footer}
    >
      {!trait && <PickResourceButton onPick={setDesign} />}
      {trait ? (
        <div className="tri-buttons">
          {isHindranceKind && (
            <Button onPress={() => send({ type: "suggest", who: characterId, hindrance: trait.id })}>
              {t("trinity.ui.suggest")}
            </Button>
          )}
          {trait.kind === "consequence" && (
            <Button onPress={() => send({ type: "ease", who: characterId, consequence: trait.id })}>
              {t("trinity.ui.ease")}
            </Button>
          )}
          {!isHindranceKind && <SaveToLibrary command={{ type: "fileItem", item: design }} />}
          <Button variant="danger" onPress={() => send({ type: "lose", who: characterId, trait: trait.id, waive })}>
            {t("cast.remove")}
          </Button>
        </div>
      ) : (
        <SegmentedControl<TraitDesign["kind"]>
          label={t("trinity.ui.kind")}
          isLabelHidden
          value={design.kind}
          options={TRAIT_KINDS.map((value) => ({ value, label: t(`trinity.${value}`) }))}
          onChange={(kind) => setDesign({ name: design.name, kind, die: design.die ?? "d6" } as TraitDesign)}
        />
      )}
      {isHindranceKind ? (
        <HindranceFields design={design} onChange={setDesign} />
      ) : (
        <ResourceFields design={design} onChange={setDesign} />
      )}
      {trait && isHindranceKind && trait.kind !== "consequence" && (
        <Toggle label={t("trinity.ui.waiveRemoval")} value={waive} onChange={setWaive} />
      )}
    </Dialog>
  );
});
