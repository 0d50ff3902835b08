import { useState } from "react";
import { createMessage } from "../../../../../i18n/message.ts";
import { getSheetPath } from "../../../../../protocol/links.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../../../web/components/forms/fields.tsx";
import { tryLoadModule } from "../../../../../web/components/lazy-component.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { loadPrintLayout } from "../../../../../web/features/print/load-print-layout.ts";
import { openPrintPreview } from "../../../../../web/features/print/print-view.tsx";
import { useServerAddress } from "../../../../../web/features/table/seats/use-join-info.ts";
import { useTableSession, useTableView } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { useView } from "../view-hooks.ts";
import { Pack } from "./pack.tsx";
import { findPackSecrets } from "./pack-secrets.ts";
import type { LivePrintLayout } from "./print-layout.ts";

/** Returns the origin of `inputValue`, or undefined if it is not an HTTP(S) address that a phone could open. */
function parsePublicOrigin(inputValue: string): string | undefined {
  try {
    const { protocol, hostname, origin } = new URL(
      inputValue.includes("://") ? inputValue.trim() : `http://${inputValue.trim()}`,
    );
    return /^https?:$/.test(protocol) && !/^(localhost$|127\.|\[::1\])/.test(hostname) ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** Asks for the address to print in packs, since the server's address at the event may differ from the current one. */
export function AddressDialog({ ids }: { ids: string[] }) {
  const t = useTranslation();
  const { table, game } = useTableSession();
  const { name: eventName } = useTableView();
  const { characters, options } = useLiveEvent();
  const fragments = useView();
  const currentAddress = useServerAddress() ?? location.origin;
  const [savedAddress, saveAddress] = useDraft("field-address", currentAddress, { isStandalone: true });
  const [inputValue, setInputValue] = useState(savedAddress);
  const origin = parsePublicOrigin(inputValue);
  async function printPacks() {
    const printLayout = await tryLoadModule(() => loadPrintLayout(game.id));
    if (!printLayout) return;
    saveAddress(inputValue);
    const packs = ids
      .flatMap((id) => characters.get(id) ?? [])
      .map((character) => (
        <Pack
          key={character.id}
          character={character}
          secrets={findPackSecrets(fragments, character.id)}
          printLayout={printLayout as LivePrintLayout}
          eventName={eventName}
          options={options}
          link={origin + getSheetPath(table, character.code)}
        />
      ));
    openPrintPreview(t("desk.task.packs"), packs);
  }
  const footer = (
    <Button
      variant="primary"
      disabledReason={origin ? undefined : createMessage("desk.address.bad")}
      onPress={printPacks}
    >
      {t("desk.address.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("desk.address")} footer={footer}>
      <p>{t("desk.address.text", { current: currentAddress })}</p>
      <TextField label={t("desk.address.label")} maxLength={200} value={inputValue} onChange={setInputValue} />
    </Dialog>
  );
}
