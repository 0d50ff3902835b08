import { Plus, Trash2 } from "lucide-react";
import type { EncounterMember, EncounterSide } from "../../../../engine/fights.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { hashJson } from "../../../../util/hash-json.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { Dialog, openDialog, useSubmitDialog } from "../../../components/dialog/dialog.tsx";
import { Select, Stepper, TextField } from "../../../components/forms/fields.tsx";
import { useDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import type { LabAdapter } from "./lab-adapter.ts";
import { TacticField } from "./tactic-field.tsx";

interface SideEditorProps {
  preset: LabAdapter;
  /** The characters that a new member may start from. There is at least one. */
  templates: EncounterMember[];
  tactics: readonly [string, ...string[]];
  side: EncounterSide;
  onChange(side: EncounterSide): void;
}

const getScore = (member: EncounterMember, field: string) => Number(Reflect.get(member, field) ?? 0);

export function SideEditor({ preset, templates, tactics, side, onChange }: SideEditorProps) {
  const t = useTranslation();
  const { name, members, tactic = tactics[0] } = side;
  const editMember = (index: number) =>
    void openDialog(
      <MemberDialog
        preset={preset}
        templates={templates}
        member={members[index]}
        onDone={(...replacements) => onChange({ ...side, members: members.toSpliced(index, 1, ...replacements) })}
      />,
    );
  return (
    <section className="card stack" aria-label={name}>
      <header className="row">
        <h2 className="grow">{name}</h2>
        <Button icon={Plus} label={t("lab.addTo", { side: name })} onPress={() => editMember(members.length)} />
      </header>
      <div className="stack gap-small">
        {members.map((member, index) => (
          <RowButton
            key={index}
            title={member.name}
            note={preset.scores
              .slice(0, 3)
              .map(({ field, label }) => `${t(label)} ${getScore(member, field)}`)
              .join(" · ")}
            after={(member.count ?? 1) > 1 && <span className="stat-value">×{member.count}</span>}
            onPress={() => editMember(index)}
          />
        ))}
      </div>
      <TacticField
        side={name}
        tactics={tactics}
        value={tactic}
        onChange={(next) => onChange({ ...side, tactic: next })}
      />
    </section>
  );
}

interface MemberDialogProps {
  preset: LabAdapter;
  templates: EncounterMember[];
  /** Undefined for a new member. */
  member: EncounterMember | undefined;
  /** Called with no arguments to remove the member. */
  onDone(...members: EncounterMember[]): void;
}

function MemberDialog({ preset, templates, member, onDone }: MemberDialogProps) {
  const t = useTranslation();
  const submit = useSubmitDialog();
  const draftId = `lab/member/${hashJson([member, templates[0]])}`;
  const [draft, setDraft] = useDraft(`${draftId}/draft`, member ?? (templates[0] as EncounterMember));
  const [templateIndex, setTemplateIndex] = useDraft(`${draftId}/base`, "0");
  const { items = [], resources = [] } = draft as { items?: { name: string }[]; resources?: { name: string }[] };
  const gear = [...items, ...resources].map(({ name }) => name);
  const submitMembers = (...members: EncounterMember[]) => submit(() => onDone(...members));
  const footer = (
    <div className="row">
      {member && (
        <Button
          variant="danger"
          icon={Trash2}
          label={t("app.removeNamed", { name: member.name })}
          onPress={() => submitMembers()}
        />
      )}
      <Button
        className="grow"
        variant="primary"
        disabledReason={draft.name.trim() ? undefined : createMessage("cast.needName")}
        onPress={() => submitMembers(draft)}
      >
        {t("lab.done")}
      </Button>
    </div>
  );
  return (
    <Dialog title={member?.name ?? t("lab.newMember")} footer={footer}>
      {!member && (
        <Select
          label={t("lab.startFrom")}
          value={templateIndex}
          options={templates.map(({ name }, index) => ({ value: `${index}`, label: name }))}
          onChange={(index) => {
            setTemplateIndex(index);
            setDraft({ ...(templates[Number(index)] as EncounterMember), count: draft.count });
          }}
        />
      )}
      <TextField label={t("cast.name")} value={draft.name} onChange={(name) => setDraft({ ...draft, name })} />
      <Stepper
        label={t("cast.howMany")}
        min={1}
        max={LIMITS.characters}
        value={draft.count ?? 1}
        onChange={(count) => setDraft({ ...draft, count })}
      />
      {preset.scores.map(({ field, label, ...range }) => (
        <Stepper
          key={field}
          label={t(label)}
          min={range.min}
          max={range.max}
          step={range.step}
          value={getScore(draft, field)}
          onChange={(score) => setDraft({ ...draft, [field]: score })}
        />
      ))}
      <p className="text-muted">{t("lab.gear", { count: gear.length, gear: { list: gear } })}</p>
    </Dialog>
  );
}
