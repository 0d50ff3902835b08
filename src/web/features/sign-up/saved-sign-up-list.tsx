import { getSavedSignUps } from "../../../client/persistence/saved-sign-ups.ts";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { SignUpProps } from "./sign-up-props.ts";

/** Offers this browser's other sign-ups for the event, such as a parent's and a child's. */
export function SavedSignUpList({ table, keys, onSwitch }: { table: string } & Pick<SignUpProps, "keys" | "onSwitch">) {
  const t = useTranslation();
  const { linkKey, names } = getSavedSignUps(table);
  return Object.entries(names)
    .filter(([personalKey]) => personalKey !== keys.personalKey)
    .map(([personalKey, name]) => (
      <Button key={personalKey} onPress={() => onSwitch({ linkKey, personalKey })}>
        {t("signUp.switch", { name })}
      </Button>
    ));
}
