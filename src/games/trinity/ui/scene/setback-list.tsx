import { PenLine } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { Disclosure, Section } from "../../../../web/components/layout.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { UnwrittenSetbacks } from "../../rules/state.ts";
import { ListItem } from "../list-item.tsx";
import { buildSetbackFormProps, TextCommandDialog } from "../round/text-command-form.tsx";
import { useChallenge, useViewFragments } from "../view-hooks.ts";

/** The heroes' unwritten setbacks. Those of NPCs are collapsed, since a crowd leaves many. */
export function UnwrittenSetbackList() {
  const t = useTranslation();
  const setbacks = useViewFragments("setbacks");
  const heroIds = new Set(useViewFragments("token").flatMap(({ id, npc }) => (npc ? [] : id)));
  if (setbacks.length === 0) return null;
  const { hero: heroSetbacks, npc: npcSetbacks } = Object.groupBy(setbacks, ({ id }) =>
    heroIds.has(id) ? "hero" : "npc",
  );
  return (
    <Section title={t("trinity.unwritten")} aside={<RuleLink heading="Setbacks" />}>
      {heroSetbacks && <SetbackItems setbacks={heroSetbacks} />}
      {npcSetbacks && (
        <Disclosure
          title={t("trinity.ui.setbacks.npcs", { count: npcSetbacks.reduce((sum, { count }) => sum + count, 0) })}
        >
          <SetbackItems setbacks={npcSetbacks} />
        </Disclosure>
      )}
    </Section>
  );
}

function SetbackItems({ setbacks }: { setbacks: UnwrittenSetbacks[] }) {
  const t = useTranslation();
  // In a challenge, a hint waits for the form of the setbacks step, so that it does not interrupt a roll.
  const control = useChallenge() ? undefined : "writeSetback";
  return (
    <ul className="tri-items">
      {setbacks.map(({ id, name, count }) => {
        const title = t("trinity.ui.setback.for", { name });
        const dialog = <TextCommandDialog title={title} {...buildSetbackFormProps(t, id, 1)} />;
        return (
          <ListItem
            key={id}
            title={name}
            note={t("trinity.ui.setbacks", { count })}
            after={<Button icon={PenLine} control={control} label={title} onPress={() => void openDialog(dialog)} />}
          />
        );
      })}
    </ul>
  );
}
