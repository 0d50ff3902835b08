import { Download, Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { CopyableLink } from "../../components/copyable-link.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { buildStateUrl, isPrivateState } from "./use-url-state.ts";

/** Buttons that export a tab's state: as a link that restores it, and as a CSV file. */
export function ExportActions({
  state,
  onDownload,
  children,
}: {
  state: unknown;
  onDownload?(): unknown;
  children?: ReactNode;
}) {
  const t = useTranslation();
  return (
    <div className="row wrap">
      <Button icon={Link2} onPress={() => void openDialog(<LinkDialog state={state} />)}>
        {t("lab.link")}
      </Button>
      {onDownload && (
        <Button icon={Download} onPress={onDownload}>
          {t("lab.csv")}
        </Button>
      )}
      {children}
    </div>
  );
}

/** The link of a private state is built only once the user has read what it discloses. */
function LinkDialog({ state }: { state: unknown }) {
  const t = useTranslation();
  const [isConfirmed, setConfirmed] = useState(!isPrivateState(state));
  return (
    <Dialog title={t("lab.link")}>
      <p>{t(isConfirmed ? "lab.link.text" : "lab.link.private")}</p>
      {isConfirmed ? (
        <CopyableLink link={buildStateUrl({ ...(state as object), isPrivate: undefined })} />
      ) : (
        <Button variant="primary" onPress={() => setConfirmed(true)}>
          {t("lab.link.confirm")}
        </Button>
      )}
    </Dialog>
  );
}
