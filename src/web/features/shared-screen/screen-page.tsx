import { useEffect, useState } from "react";
import { useLocationProperty } from "wouter/use-browser-location";
import { isDismissal, type TableClient } from "../../../client/connection/table-client.ts";
import { SCREEN } from "../../../engine/audience.ts";
import { normalizeCode } from "../../../engine/codes.ts";
import { formatScreenLink } from "../../../protocol/links.ts";
import { TextField } from "../../components/forms/fields.tsx";
import { Form, NoticePage } from "../../components/layout.tsx";
import { LanguageSwitch } from "../../i18n/language-switch.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { TableSessionProvider } from "../table/connection/session-provider.tsx";
import { useConnection } from "../table/connection/use-connection.ts";
import { useTableSession } from "../table/session-context.ts";
import { SharedScreen } from "./shared-screen.tsx";
import type { SharedScreenView } from "./shared-screen-view.ts";

/** The key stays in the URL, so that a television can bookmark it. */
export function ScreenPage() {
  const key = normalizeCode(useLocationProperty(() => location.hash));
  const client = useConnection(key);
  if (!key) return <KeyForm prompt="screen.askKey" />;
  return client && <ConnectedScreen key={client.key} client={client} />;
}

function ConnectedScreen({ client }: { client: TableClient }) {
  const t = useTranslation();
  const { connection, welcome } = useObservable(client.state);
  if (connection === "archived") return <NoticePage title={t("screen.archived")} text={t("screen.archived.text")} />;
  if (connection === "deleted") return <KeyForm prompt="screen.deleted" />;
  // Reject a seat's key, which would display that seat's secrets on the shared screen.
  if (isDismissal(connection) || (welcome && welcome.seat !== SCREEN))
    return <KeyForm prompt="screen.refused" initialText={welcome ? "" : client.key} />;
  return <TableSessionProvider client={client}>{SHARED_SCREEN_ELEMENT}</TableSessionProvider>;
}

const SHARED_SCREEN_ELEMENT = <SharedScreenLoader />;

function SharedScreenLoader() {
  const { tabletop } = useTableSession().screens;
  const [screenView, setScreenView] = useState<SharedScreenView | Error>();
  useEffect(
    () =>
      void tabletop
        ?.loadSharedScreen()
        .then((loadedModule) => setScreenView(loadedModule.sharedScreenView), setScreenView),
    [tabletop],
  );
  if (screenView instanceof Error) throw screenView;
  return screenView && <SharedScreen screenView={screenView} />;
}

interface KeyFormProps {
  prompt: "screen.askKey" | "screen.refused" | "screen.deleted";
  /** A refused key, so that one mistyped character can be corrected. */
  initialText?: string;
}

function KeyForm({ prompt, initialText = "" }: KeyFormProps) {
  const t = useTranslation();
  const [inputText, setInputText] = useState(initialText);
  return (
    <NoticePage title={t("screen.welcome")} text={t(prompt)}>
      <Form className="stack" onSubmit={() => location.assign(formatScreenLink(normalizeCode(inputText)))}>
        <TextField label={t("screen.key")} value={inputText} onChange={setInputText} />
        <button type="submit" className="button primary">
          {t("screen.show")}
        </button>
      </Form>
      <LanguageSwitch isLabelHidden />
    </NoticePage>
  );
}
