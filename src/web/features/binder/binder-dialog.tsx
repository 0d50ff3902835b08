import "../documents/documents.css";
import "./binder.css";
import { ClipboardPaste, Plus } from "lucide-react";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useObservable } from "../../platform/use-observable.ts";
import type { Named } from "../cast/character-template.ts";
import { useTableSession } from "../table/session-context.ts";
import type { BinderAdapter } from "./binder-adapter.ts";
import { openLibraryPasteDialog } from "./paste/open-paste-dialog.tsx";
import { selectedTab } from "./selected-tab.ts";
import { listTabs } from "./tabs.tsx";

/** Creates a game's binder element. The binder treats designs as opaque, so their types are erased. */
export const createBinder = <Scene, Character extends Named, Item extends Named>(
  adapter: BinderAdapter<Scene, Character, Item>,
) => <BinderDialog adapter={adapter as unknown as BinderAdapter} />;

/** The editor of everything that a pack holds. */
function BinderDialog({ adapter }: { adapter: BinderAdapter }) {
  const t = useTranslation();
  const { game } = useTableSession();
  const tabs = listTabs(adapter);
  const selectedValue = useObservable(selectedTab);
  const { value, Page, Editor } = tabs.find((tab) => tab.value === selectedValue) ?? tabs[0];
  const footer = Editor && value !== "world" && value !== "adventure" && (
    <div className="binder-actions">
      {(value === "item" || value === "npc") && (
        <Button icon={ClipboardPaste} onPress={() => openLibraryPasteDialog(value, adapter, game)}>
          {t("binder.paste")}
        </Button>
      )}
      <Button variant="primary" icon={Plus} onPress={() => void openDialog(<Editor adapter={adapter} />)}>
        {t(`binder.${value}.new`)}
      </Button>
    </div>
  );
  const options = tabs.map((tab) => ({
    value: tab.value,
    label: (
      <>
        <tab.icon aria-hidden />
        {t(`binder.${tab.value}.all`)}
      </>
    ),
  }));
  return (
    <Dialog title={t("papers.binder")} footer={footer} className="binder" wide>
      <div className="binder-tabs">
        <SegmentedControl
          label={t("papers.binder")}
          isLabelHidden
          value={value}
          options={options}
          onChange={(tab) => selectedTab.set(tab)}
        />
      </div>
      <div key={value} className="binder-page stack">
        <Page adapter={adapter} />
      </div>
    </Dialog>
  );
}
