import { Flag, Play, Square } from "lucide-react";
import { useState } from "react";
import type { Difficulty } from "../../../../engine/adventure/rules.ts";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { Button } from "../../../components/button.tsx";
import { Dialog } from "../../../components/dialog/dialog.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { Section } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendAndClose } from "../../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragment } from "../../table/session-context.ts";
import { useTableCommand } from "../adventure-hooks.ts";
import { DifficultyField } from "../start/difficulty-field.tsx";
import { useHasAdventure } from "./use-has-adventure.ts";

/** Lets the Magister start, configure and stop the binder's adventure, or autoplay the NPCs without one. */
export function AdventureDialog() {
  const t = useTranslation();
  const [send, sendAndClose] = [useTableCommand(), useSendAndClose<TableCommand>()];
  const adventure = useViewFragment("adventure");
  const { game } = useTableSession();
  const hasAdventure = useHasAdventure();
  const [initialDifficulty, setInitialDifficulty] = useState<Difficulty>("normal");
  const { autoplay = false, difficulty = initialDifficulty } = adventure ?? {};
  const isRunning = adventure !== undefined && !adventure.isAutoplayOnly;

  function changeAutoplay(isOn: boolean) {
    if (isRunning) return send({ type: "configureAdventure", autoplay: isOn });
    return send(isOn ? { type: "startAdventure", isAutoplayOnly: true, difficulty } : { type: "stopAdventure" });
  }
  function changeDifficulty(value: Difficulty) {
    setInitialDifficulty(value);
    if (adventure) void send({ type: "configureAdventure", difficulty: value });
  }
  const footer = isRunning ? (
    <Button icon={Square} onPress={() => sendAndClose({ type: "stopAdventure" })}>
      {t("adventure.ui.stop")}
    </Button>
  ) : (
    hasAdventure && (
      <Button
        variant="primary"
        icon={Play}
        onPress={() => sendAndClose({ type: "startAdventure", autoplay, difficulty })}
      >
        {t("adventure.ui.startAsMagister")}
      </Button>
    )
  );
  return (
    <Dialog title={t(isRunning || hasAdventure ? "adventure.ui.title" : "scene.autoplay")} footer={footer}>
      {hasAdventure && !isRunning && <p>{t("adventure.ui.magister.text")}</p>}
      <Toggle
        label={t("adventure.ui.npcAutoplay")}
        note={t("adventure.ui.npcAutoplay.note")}
        value={autoplay}
        onChange={changeAutoplay}
      />
      <DifficultyField game={game} value={difficulty} onChange={changeDifficulty} />
      {isRunning && <FlagList />}
    </Dialog>
  );
}

function FlagList() {
  const t = useTranslation();
  const flags = useViewFragment("adventureFlags") ?? [];
  return (
    <Section title={t("adventure.ui.flags")}>
      <p className="text-muted">{t(flags.length > 0 ? "adventure.ui.flags.note" : "adventure.ui.flags.none")}</p>
      <ul className="row wrap">
        {flags.map((flag) => (
          <li key={flag} className="badge">
            <Flag aria-hidden />
            {flag}
          </li>
        ))}
      </ul>
    </Section>
  );
}
