import "./home.css";
import { Dices, FlaskConical, type LucideIcon, Play, Plus, Upload } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { syncSavedSeats } from "../../../client/api/seat-sync.ts";
import { createTable } from "../../../client/api/tables.ts";
import { listSavedSeats, type SavedSeat, seatRevision } from "../../../client/persistence/saved-seats.ts";
import { MANIFESTS } from "../../../games/index.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import { getJoinPath } from "../../../protocol/links.ts";
import { Button } from "../../components/button.tsx";
import { Overlays, openDialog } from "../../components/dialog/dialog.tsx";
import { Disclosure, Section } from "../../components/layout.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { LanguageSwitch } from "../../i18n/language-switch.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import logo from "../../icon.svg";
import { keyByGameId } from "../../platform/key-by-game-id.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { getAccentStyle, usePageMetadata } from "../../platform/use-page-metadata.ts";
import { PlayOffer } from "../adventure/start/play-offer.tsx";
import { CodeForm } from "./code-form.tsx";
import { enterSeat } from "./enter-seat.ts";
import { NewTableDialog } from "./new-table-dialog.tsx";
import { OwnerNotice, runAsOwner } from "./owner.tsx";
import { splitRecentSeats } from "./recent-seats.ts";
import { SavedSeatList } from "./saved-seat-list.tsx";

const ICONS = keyByGameId(import.meta.glob<LucideIcon>("../../../games/*/ui/icon.ts", { import: "Icon", eager: true }));

async function loadImportDialog() {
  const { ImportDialog } = await withCatalogues(import("../campaign/import-dialog.tsx"), "campaigns", "settings");
  return <ImportDialog />;
}

export function HomePage() {
  const t = useTranslation();
  usePageMetadata(undefined);
  return (
    <main className="home stack gap-large">
      <header className="home-header">
        <img src={logo} alt="" width="56" height="56" />
        <h1>Magister</h1>
        <p>{t("home.tagline")}</p>
        <LanguageSwitch isLabelHidden />
      </header>
      <PlayOffer />
      <div className="home-actions">
        <Section title={t("home.join")}>
          <CodeForm onSubmit={(code) => navigate(getJoinPath(code))} />
        </Section>
        <SavedTables />
      </div>
      <Section title={t("home.run")}>
        <OwnerNotice />
        <ul className="game-cards">
          {MANIFESTS.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
          <li className="game-card tool">
            <h3>{t("home.lab")}</h3>
            <FlaskConical aria-hidden />
            <p>{t("home.lab.text")}</p>
            <Link className="button" href="/lab">
              {t("home.lab.open")}
            </Link>
          </li>
          <li className="game-card tool">
            <h3>{t("home.carryOn")}</h3>
            <Upload aria-hidden />
            <p>{t("home.carryOn.text")}</p>
            <Button onPress={() => runAsOwner(() => openLazyDialog(loadImportDialog))}>{t("home.import")}</Button>
          </li>
        </ul>
      </Section>
      <footer className="text-muted stack gap-small">
        {[...new Set(MANIFESTS.map(({ credit }) => credit))].map((credit) => (
          <p key={credit}>{t(credit)}</p>
        ))}
        <p>{t("credit.icons")}</p>
        <p>{t("credit.unofficial")}</p>
      </footer>
      <Overlays />
    </main>
  );
}

function SavedTables() {
  const t = useTranslation();
  useObservable(seatRevision);
  useEffect(() => void syncSavedSeats(), []);
  const allSeats = listSavedSeats();
  const { recent, older } = splitRecentSeats(allSeats.filter(({ name, isArchived }) => name && !isArchived));
  const renderCollapsedList = (title: "home.older" | "home.archived", seats: SavedSeat[]) =>
    seats.length > 0 && (
      <Disclosure title={t(title, { count: seats.length })}>
        <SavedSeatList seats={seats} />
      </Disclosure>
    );
  if (allSeats.length === 0) return null;
  return (
    <Section title={t("home.myTables")}>
      {recent.length > 0 && <SavedSeatList seats={recent} />}
      {renderCollapsedList("home.older", older)}
      {renderCollapsedList(
        "home.archived",
        allSeats.filter(({ isArchived }) => isArchived),
      )}
    </Section>
  );
}

function GameCard({ game }: { game: GameManifest }) {
  const t = useTranslation();
  const Icon = ICONS.get(game.id) ?? Dices;
  return (
    <li className="game-card accented" style={getAccentStyle(game)} aria-label={game.title}>
      <h3>{game.title}</h3>
      <Icon aria-hidden />
      <p>{t(game.description)}</p>
      <div className="auto-grid">
        <Button icon={Plus} onPress={() => runAsOwner(() => void openDialog(<NewTableDialog game={game} />))}>
          {t("home.create", { isLive: Boolean(game.isLive) })}
        </Button>
        <Button
          variant={game.isLive ? undefined : "quiet"}
          icon={game.isLive ? Play : undefined}
          onPress={() =>
            runAsOwner(() =>
              createTable({ game: game.id, demo: true, language: t.language }).then((grant) =>
                enterSeat(grant, { isOneShot: true }),
              ),
            )
          }
        >
          {t("home.demo")}
        </Button>
      </div>
    </li>
  );
}
