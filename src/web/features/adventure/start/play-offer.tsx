import "./start.css";
import { ChevronRight, Play } from "lucide-react";
import { findManifest } from "../../../../games/index.ts";
import type { GameManifest } from "../../../../games/manifest.ts";
import type { ShippedPackInfo } from "../../../../protocol/packs.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { Dialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { ErrorMessage } from "../../../components/forms/error-messages.tsx";
import { openLazyDialog } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { getAccentStyle } from "../../../platform/use-page-metadata.ts";
import { runAsOwner } from "../../home/owner.tsx";
import { buildPackRow, PackEmblem } from "../../packs/pack-row.tsx";
import { useShippedPacks } from "../../packs/use-shipped-packs.ts";

function useAdventures() {
  const { packs, error } = useShippedPacks();
  const adventures = packs.flatMap((pack) =>
    pack.isAdventure ? { pack, game: findManifest(pack.game) as GameManifest } : [],
  );
  return { adventures, error };
}

const openSetupDialog = (pack: ShippedPackInfo, game: GameManifest) =>
  runAsOwner(() =>
    openLazyDialog(async () => {
      const { SetupDialog } = await withCatalogues(import("./setup-dialog.tsx"), "adventureScreens");
      return <SetupDialog pack={pack} game={game} />;
    }),
  );

/** The home page's first offer: the shipped adventures, which need no Magister. */
export function PlayOffer() {
  const t = useTranslation();
  const { adventures } = useAdventures();
  return (
    <section className="play-offer" aria-label={t("home.adventures")}>
      <Button variant="primary" icon={Play} onPress={() => void openDialog(<AdventureListDialog />)}>
        {t("home.play")}
      </Button>
      <p>{t("home.play.text")}</p>
      <div className="adventure-tiles">
        {adventures.map(({ pack, game }) => (
          <div key={pack.id} className="accented" style={getAccentStyle(game)}>
            <RowButton
              before={<PackEmblem icon={pack.icon} />}
              title={pack.name}
              note={game.title}
              onPress={() => openSetupDialog(pack, game)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

function AdventureListDialog() {
  const t = useTranslation();
  const { adventures, error } = useAdventures();
  return (
    <Dialog title={t("home.play.choose")}>
      <ErrorMessage message={error} />
      {adventures.map(({ pack, game }) => (
        <div key={pack.id} className="accented" style={getAccentStyle(game)}>
          <RowButton
            {...buildPackRow(pack)}
            title={
              <>
                {pack.name} <span className="badge">{game.title}</span>
              </>
            }
            after={<ChevronRight aria-hidden />}
            onPress={() => openSetupDialog(pack, game)}
          />
        </div>
      ))}
    </Dialog>
  );
}
