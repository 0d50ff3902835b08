import { useState } from "react";
import { createTable } from "../../../../client/api/tables.ts";
import type { Difficulty } from "../../../../engine/adventure/rules.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import type { GameManifest } from "../../../../games/manifest.ts";
import { createMessage, type Message } from "../../../../i18n/message.ts";
import type { ShippedPackInfo } from "../../../../protocol/packs.ts";
import { usePress } from "../../../components/button.tsx";
import { Dialog } from "../../../components/dialog/dialog.tsx";
import { ErrorMessage } from "../../../components/forms/error-messages.tsx";
import { TextField } from "../../../components/forms/fields.tsx";
import { Form } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { preferences } from "../../../platform/preferences.ts";
import { getAccentStyle } from "../../../platform/use-page-metadata.ts";
import { Prose } from "../../documents/prose.tsx";
import { enterSeat } from "../../home/enter-seat.ts";
import { PackEmblem } from "../../packs/pack-row.tsx";
import { DifficultyField } from "./difficulty-field.tsx";

/** Creates a table with no Magister for the adventure `pack`. The player's name is stored on the device as it is typed. */
export function SetupDialog({ pack, game }: { pack: ShippedPackInfo; game: GameManifest }) {
  const t = useTranslation();
  const [name, setName] = useState(preferences.get("playerName") ?? "");
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const [error, setError] = useState<Message>();

  function changeName(newName: string) {
    setName(newName);
    setError(undefined);
    preferences.put("playerName", newName);
  }
  async function handleCreate() {
    if (!name.trim()) return setError(createMessage("join.needName"));
    const result = await createTable({ pack: pack.id, owner: { name, difficulty }, language: t.language });
    return isRefusal(result) ? setError(result.refused) : enterSeat(result);
  }
  const createPress = usePress({ onPress: handleCreate });
  const footer = (
    <>
      <ErrorMessage message={error} />
      <button type="button" className="button primary accented" style={getAccentStyle(game)} {...createPress}>
        {t("adventure.ui.toHeroes")}
      </button>
    </>
  );
  return (
    <Dialog title={pack.name} footer={footer}>
      <div className="accented stack" style={getAccentStyle(game)}>
        <div className="adventure-summary">
          <PackEmblem icon={pack.icon} />
          <Prose text={pack.description ?? t(game.description)} />
        </div>
        <Form className="stack" onSubmit={createPress.onClick}>
          <TextField label={t("join.name")} value={name} onChange={changeName} />
          <DifficultyField game={game} value={difficulty} onChange={setDifficulty} />
        </Form>
      </div>
    </Dialog>
  );
}
