import { RowButton } from "../../../../web/components/button.tsx";
import { Avatar } from "../../../../web/features/cast/avatar.tsx";
import { usePreviews } from "../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { TrinityCommand } from "../../rules/schemas.ts";
import { Portrait } from "../portrait.tsx";
import { useDialogCommand, useTokens } from "../view-hooks.ts";

/** Lists the possible recipients of a die or resource. `buildCommand` receives no `to` for the story guide. */
export function RecipientList({
  senderId,
  buildCommand,
  includesGuide,
}: {
  senderId: string;
  buildCommand(to?: string): TrinityCommand;
  includesGuide?: boolean;
}) {
  const t = useTranslation();
  const send = useDialogCommand();
  const otherTokens = useTokens().filter(
    ({ id, hidden, fallen, isPool }) => id !== senderId && !hidden && !fallen && !isPool,
  );
  const recipients = [...(includesGuide ? [undefined] : []), ...otherTokens];
  const previews = usePreviews(recipients.map((token) => buildCommand(token?.id)));
  return (
    <div className="stack gap-small">
      {recipients.map((token, index) => {
        const preview = previews[index];
        const name = token?.name ?? t("seat.storyGuide");
        return (
          <RowButton
            key={token?.id ?? ""}
            before={token ? <Portrait token={token} /> : <Avatar token={{ name, icon: "wizard" }} />}
            title={name}
            disabledReason={preview && "refused" in preview ? preview.refused : undefined}
            onPress={() => send(buildCommand(token?.id))}
          />
        );
      })}
    </div>
  );
}
