import { VenetianMask } from "lucide-react";
import { LocalStore } from "../../../client/persistence/local-store.ts";
import { hashJson } from "../../../util/hash-json.ts";
import { Button } from "../../components/button.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useUnread } from "../documents/use-unread.ts";
import { castView, useClientState, useViewFragments } from "../table/session-context.ts";

const readAimStore = new LocalStore<string[]>("aims-read");

/** Tells a player that one of their characters has a new or changed aim, without displaying it. */
export function SecretAimNotice() {
  const t = useTranslation();
  const view = useClientState(({ fragments }) => castView(fragments));
  const aims = useViewFragments("token").flatMap((token) => {
    const text = view[`secretAim/${token.id}`];
    return text ? { id: hashJson([token.id, text]), token } : [];
  });
  const { unread, markRead } = useUnread(readAimStore, aims);
  const [aim] = unread;
  if (!aim) return null;
  const loadDialog = async () => {
    const { SecretAimDialog } = await import("./secret-aim.tsx");
    markRead(aim.id);
    return <SecretAimDialog characterId={aim.token.id} />;
  };
  return (
    <div className="notice">
      <VenetianMask aria-hidden />
      <p className="caption">
        <strong>{t("cast.aim.notice", { name: aim.token.name })}</strong>
      </p>
      <Button variant="primary" onPress={() => openLazyDialog(loadDialog)}>
        {t("papers.read")}
      </Button>
    </div>
  );
}
