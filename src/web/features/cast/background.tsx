import type { CastCommand } from "../../../engine/characters/schemas.ts";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { PrivateNote } from "../documents/library.tsx";
import { PrintButton } from "../print/print-button.tsx";
import { AutosaveText } from "../table/autosave/autosave-text.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragment } from "../table/session-context.ts";
import { IconField } from "./icon-field.tsx";
import { PortraitField } from "./portrait-field.tsx";

const SecretAim = lazyComponent(async () => (await import("./secret-aim.tsx")).SecretAim);

/** Edits a character's icon, portrait and background in any game. The Magister also gets a private note. */
export function Background({ characterId }: { characterId: string }) {
  const t = useTranslation();
  const send = useSendCommand<CastCommand>();
  const { portrait, icon, npc, seat } = useViewFragment(`token/${characterId}`) ?? {};
  const hasAim = useViewFragment(`secretAim/${characterId}`) !== undefined;
  const mayAddAim = useTableSession().isMagister && (!npc || seat !== null);
  return (
    <>
      {(hasAim || mayAddAim) && <SecretAim characterId={characterId} />}
      <IconField
        value={icon}
        onChange={(name) => send({ type: "setPortrait", who: characterId, icon: name ?? null })}
      />
      <PortraitField
        value={portrait}
        onChange={(id) => send({ type: "setPortrait", who: characterId, portrait: id ?? null })}
      />
      <AutosaveText
        key={characterId}
        id={`background/${characterId}`}
        label={t("cast.background")}
        placeholder={t("cast.background.example")}
      />
      <PrivateNote characterId={characterId} />
      <PrintButton characterId={characterId} />
    </>
  );
}
