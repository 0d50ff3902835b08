import { isPlayedBy } from "../../../engine/characters/players.ts";
import { RowButton } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTableSession, useViewFragments } from "../table/session-context.ts";
import { Avatar } from "./avatar.tsx";

/** Lists this seat's other characters, for a player who controls several. */
export function OtherCharacters({ currentId, onPick }: { currentId: string; onPick(id: string): void }) {
  const t = useTranslation();
  const { seat } = useTableSession();
  return useViewFragments("token")
    .filter((token) => isPlayedBy(token, seat) && !token.fallen && token.id !== currentId)
    .map((token) => (
      <RowButton
        key={token.id}
        before={<Avatar token={token} isAlly />}
        title={t("cast.playAs", { name: token.name })}
        onPress={() => onPick(token.id)}
      />
    ));
}
