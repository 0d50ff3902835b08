import { useEffect, useMemo, useState } from "react";
import type { TableClient } from "../../../client/connection/table-client.ts";
import { Observable } from "../../../client/observable.ts";
import { resolveSignUpKeys } from "../../../client/persistence/saved-sign-ups.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { findManifest } from "../../../games/index.ts";
import type { SignUpKeys } from "../../../protocol/sign-up.ts";
import { Button } from "../../components/button.tsx";
import { Overlays } from "../../components/dialog/dialog.tsx";
import { NoticePage } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { usePageMetadata } from "../../platform/use-page-metadata.ts";
import type { GameScreens } from "../table/game-screens.ts";
import { loadScreens } from "../table/load-screens.ts";
import { type TableSession, TableSessionContext } from "../table/session-context.ts";
import { SavedSignUpList } from "./saved-sign-up-list.tsx";
import { useSignUp } from "./use-sign-up.ts";

/** The target of a sign-up link and of a player's personal link. */
export function SignUpPage({ table }: { table: string }) {
  const [keys, setKeys] = useState(() => resolveSignUpKeys(table, location.hash));
  useEffect(() => {
    const handleHashChange = () => setKeys(resolveSignUpKeys(table, location.hash));
    addEventListener("hashchange", handleHashChange);
    return () => removeEventListener("hashchange", handleHashChange);
  }, [table]);
  return <SignUpLoader key={keys.personalKey} table={table} keys={keys} onSwitch={setKeys} />;
}

/** Builders read the house rules from a session. This client has no socket, and its view holds only `options`. */
const createDetachedClient = (options: object | undefined) =>
  ({ state: new Observable({ fragments: { options }, unsent: [] }), isReadOnly: false }) as unknown as TableClient;

function SignUpLoader({
  table,
  keys,
  onSwitch,
}: {
  table: string;
  keys: SignUpKeys;
  onSwitch(keys: SignUpKeys): void;
}) {
  const t = useTranslation();
  const { result, reload, sendSignUp } = useSignUp(table, keys);
  const response = isRefusal(result) ? undefined : result;
  const game = findManifest(response?.game);
  const [screens, setScreens] = useState<GameScreens | "failed">();
  useEffect(() => {
    if (game) loadScreens(game).then(setScreens, () => setScreens("failed"));
  }, [game]);
  usePageMetadata(response?.event, game);
  const options = response?.options;
  const session = useMemo((): TableSession | undefined => {
    if (!game || typeof screens !== "object") return undefined;
    // `seat` is used only as the prefix of draft keys.
    const seat = `sign-up-${keys.personalKey}`;
    return { client: createDetachedClient(options), table, seat, isMagister: false, game, screens };
  }, [game, screens, options, table, keys]);

  if (isRefusal(result) || screens === "failed")
    return (
      <NoticePage title={t("signUp.failed")} text={isRefusal(result) ? t.tell(result.refused) : t("app.unreachable")}>
        <Button onPress={screens === "failed" ? () => location.reload() : reload}>{t("app.retry")}</Button>
        <SavedSignUpList table={table} keys={keys} onSwitch={onSwitch} />
      </NoticePage>
    );
  const SignUp = session?.screens.SignUp;
  if (!(response && session && SignUp)) return null;
  return (
    <TableSessionContext value={session}>
      <SignUp response={response} keys={keys} onSubmit={sendSignUp} onSwitch={onSwitch} />
      <Overlays />
    </TableSessionContext>
  );
}
