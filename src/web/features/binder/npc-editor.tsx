import { LIMITS } from "../../../engine/limits.ts";
import { Stepper, Toggle } from "../../components/forms/fields.tsx";
import { Disclosure } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { NpcGroup } from "../cast/add-dialogs.tsx";
import { listDesignIssues, type Named } from "../cast/character-template.ts";
import { DesignPicker } from "../cast/design-picker.tsx";
import { IconField } from "../cast/icon-field.tsx";
import { toNpcGroup, useLibraryNpcs } from "../cast/npc-library.ts";
import { PortraitField } from "../cast/portrait-field.tsx";
import type { BinderAdapter } from "./binder-adapter.ts";
import { DesignDialog } from "./design-dialog.tsx";
import { RewardField } from "./reward-field.tsx";

interface NpcEditorProps {
  adapter: Pick<BinderAdapter, "useNpcTemplate" | "GroupFields" | "useRewardAmounts" | "items">;
  /** Undefined for a new NPC. */
  group?: NpcGroup;
  /** Adds the `count` and `hidden` fields. */
  isInScene?: boolean;
  onDone(group: NpcGroup): boolean | Promise<boolean>;
}

export function NpcEditor({ adapter, group: initialGroup, isInScene, onDone }: NpcEditorProps) {
  const t = useTranslation();
  const { useNpcTemplate, GroupFields } = adapter;
  const template = useNpcTemplate();
  const entries = useLibraryNpcs<Named>();
  return (
    <DesignDialog<NpcGroup>
      title={initialGroup?.character.name ?? t("binder.npc.new")}
      design={initialGroup ?? { character: template.blank }}
      validateDesign={({ character }) => listDesignIssues(template, character)[0]}
      onDone={onDone}
      wide
    >
      {(group, onChange) => {
        const updateGroup = (changes: Partial<NpcGroup>) => onChange({ ...group, ...changes });
        const formProps = {
          design: group.character,
          onChange: (character: NpcGroup["character"]) => updateGroup({ character }),
        };
        return (
          <>
            {!initialGroup && entries.length > 0 && (
              <Disclosure title={t("binder.npc.startFrom")}>
                <DesignPicker
                  template={template}
                  {...formProps}
                  entries={entries}
                  isNpc
                  onPick={(character, entry) => updateGroup({ ...toNpcGroup(entry), character })}
                />
              </Disclosure>
            )}
            {isInScene && (
              <>
                <Stepper
                  label={t("cast.howMany")}
                  min={1}
                  max={LIMITS.npcsAtOnce}
                  value={group.count ?? 1}
                  onChange={(count) => updateGroup({ count })}
                />
                <Toggle
                  label={t("cast.startHidden")}
                  value={group.hidden ?? true}
                  onChange={(hidden) => updateGroup({ hidden })}
                />
                {GroupFields && <GroupFields design={group} onChange={updateGroup} />}
              </>
            )}
            {template.renderForm(formProps)}
            <IconField value={group.icon} onChange={(icon) => updateGroup({ icon })} />
            <PortraitField value={group.portrait} onChange={(portrait) => updateGroup({ portrait })} />
            <RewardField adapter={adapter} value={group.reward} onChange={(reward) => updateGroup({ reward })} />
          </>
        );
      }}
    </DesignDialog>
  );
}
