import { FlaskConical } from "lucide-react";
import { Button } from "../../components/button.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";

async function loadDialog() {
  const { PlaytestDialog } = await withCatalogues(import("./playtest-dialog.tsx"), "playtest", "adventure", "lab");
  return <PlaytestDialog />;
}

export function PlaytestButton() {
  const t = useTranslation();
  return (
    <Button icon={FlaskConical} onPress={() => openLazyDialog(loadDialog)}>
      {t("authoring.playtest")}
    </Button>
  );
}
