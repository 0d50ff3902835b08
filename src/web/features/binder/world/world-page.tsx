import { BookCopy, FilePlus2, Globe, Languages, Pencil, Scale } from "lucide-react";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { WORLD_ID, type World } from "../../../../engine/documents/documents.ts";
import { BINDER_CATEGORIES, BINDER_DOCUMENT_KINDS } from "../../../../engine/documents/schemas.ts";
import { RowButton } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { openLazyDialog } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { Markdown } from "../../documents/markdown.tsx";
import { PackTools } from "../../packs/pack-tools.tsx";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { castView, listFragments, useClientState, useViewFragment } from "../../table/session-context.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { Thumbnail } from "../thumbnail.tsx";
import { WorldEditor } from "./world-editor.tsx";

async function loadHouseRulesDialog() {
  const { HouseRulesDialog } = await withCatalogues(import("../../table/house-rules.tsx"), "settings", "listing");
  return <HouseRulesDialog />;
}

async function loadTranslationsDialog() {
  const { TranslationsDialog } = await withCatalogues(
    import("../../translations/translations-dialog.tsx"),
    "translations",
  );
  return <TranslationsDialog />;
}

export function WorldPage({ adapter }: { adapter: BinderAdapter }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const world = useViewFragment(`world/${WORLD_ID}`);
  const { isDefault, ...worldFields } = world ?? { name: "" };
  const isOwn = world !== undefined && !isDefault;
  const openEditor = () => void openDialog(<WorldEditor adapter={adapter} />);
  return (
    <>
      {world && <WorldCard world={world} />}
      <div className="binder-choices">
        {isDefault && (
          <RowButton
            before={<BookCopy aria-hidden />}
            title={t("binder.world.copy")}
            note={t("binder.world.copy.note")}
            onPress={() => send({ type: "describeWorld", ...worldFields, keepDefaults: true })}
          />
        )}
        <RowButton
          before={isOwn ? <Pencil aria-hidden /> : <FilePlus2 aria-hidden />}
          title={t(isOwn ? "binder.world.edit" : "binder.world.blank")}
          note={t(isOwn ? "binder.world.edit.note" : "binder.world.blank.note")}
          onPress={openEditor}
        />
        <RowButton
          before={<Scale aria-hidden />}
          title={t("binder.world.rules")}
          note={t("binder.world.rules.note")}
          onPress={() => openLazyDialog(loadHouseRulesDialog)}
        />
        <RowButton
          before={<Languages aria-hidden />}
          title={t("binder.world.translations")}
          note={t("binder.world.translations.note")}
          onPress={() => openLazyDialog(loadTranslationsDialog)}
        />
        <PackTools />
      </div>
    </>
  );
}

/** Describes the world on offer, and counts its entries: the default pack's if it is that, or else the Magister's. */
function WorldCard({ world: { name, description = "", icon, currency, isDefault } }: { world: World }) {
  const t = useTranslation();
  const view = castView(useClientState(({ fragments }) => fragments));
  const counts = BINDER_CATEGORIES.map((category) => ({
    category,
    count: listFragments(view, BINDER_DOCUMENT_KINDS[category]).filter((entry) => entry.isDefault === isDefault).length,
  })).filter(({ count }) => count > 0);
  return (
    <section className="card binder-world stack">
      <header className="row">
        <Thumbnail icon={icon}>
          <Globe />
        </Thumbnail>
        <div className="grow">
          <p className="label">{t(isDefault ? "binder.world.builtIn" : "binder.world.own")}</p>
          <h3>{name}</h3>
        </div>
      </header>
      <Markdown text={description} />
      {currency && <p className="text-muted">{t("binder.world.currency")}</p>}
      {counts.length > 0 && (
        <ul className="row wrap">
          {counts.map(({ category, count }) => (
            <li key={category} className="badge">
              {t(`binder.${category}.count`, { count })}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
