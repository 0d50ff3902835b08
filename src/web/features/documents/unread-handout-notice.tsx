import { Mail, X } from "lucide-react";
import { Button } from "../../components/button.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useUnreadHandouts } from "./use-unread-handouts.ts";

/** Notifies a player of an unread handout, without opening it automatically. */
export function UnreadHandoutNotice() {
  const t = useTranslation();
  const { unread, markRead } = useUnreadHandouts();
  const handout = unread.at(-1);
  if (!handout) return null;
  async function loadHandoutDialog(id: string) {
    const { HandoutDialog } = await import("./handout.tsx");
    return <HandoutDialog id={id} />;
  }
  return (
    <div className="notice">
      <Mail aria-hidden />
      <p className="caption">
        <strong className="truncate">{t("papers.new", { name: handout.name })}</strong>
      </p>
      <Button variant="primary" onPress={() => openLazyDialog(() => loadHandoutDialog(handout.id))}>
        {t("papers.read")}
      </Button>
      <Button
        variant="quiet"
        icon={X}
        label={t("papers.later")}
        onPress={() => markRead(...unread.map(({ id }) => id))}
      />
    </div>
  );
}
