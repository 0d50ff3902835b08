import { isSameJson } from "../../../../../../client/drafts/merge-draft.ts";
import type { Submission } from "../../../../../../engine/characters/sign-up.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { Design } from "../../../rules/ruleset.ts";
import { useDeskAdapter } from "../../adapter.ts";
import { diffTexts } from "./changes.ts";

/** The unchanged characters that are shown on each side of a change. */
const CONTEXT_LENGTH = 40;

/** Returns a function that lists a design's items with their traits, on one line. */
export function useDescribeItems(): (design: Design) => string {
  const t = useTranslation();
  const { ruleset } = useDeskAdapter();
  return ({ items = [] }) =>
    items
      .map((item) => [item.name, t.tell(ruleset.describeItem(item))])
      .map(([name, traits]) => (traits ? `${name} (${traits})` : name))
      .join(", ");
}

function TextChange({ before, after }: { before: string; after: string }) {
  const { prefix, removed, added, suffix } = diffTexts(before, after);
  return (
    <>
      {prefix.length > CONTEXT_LENGTH ? `…${prefix.slice(-CONTEXT_LENGTH)}` : prefix}
      {removed && <del>{removed}</del>}
      {removed && added && " "}
      {added && <ins>{added}</ins>}
      {suffix.length > CONTEXT_LENGTH ? `${suffix.slice(0, CONTEXT_LENGTH)}…` : suffix}
    </>
  );
}

const getStats = (design: Design) => ({ ...design, name: undefined, background: undefined, items: undefined });

/** Lists each field that differs between two versions of a sign-up. */
export function ChangeList({ before, after }: { before: Submission<Design>; after: Submission<Design> }) {
  const t = useTranslation();
  const [{ getBackground, Summary }, describeItems] = [useDeskAdapter(), useDescribeItems()];
  const fields: [label: string, getText: (submission: Submission<Design>) => string][] = [
    [t("cast.name"), ({ character }) => character.name],
    [t("cast.background"), ({ character }) => getBackground(character)],
    [t("live.items"), ({ character }) => describeItems(character)],
    [t("desk.player"), ({ player }) => player],
    [t("desk.signUp.contact"), ({ contact }) => contact],
    [t("desk.signUp.remarks"), ({ remarks }) => remarks],
  ];
  const changedFields = fields.filter(([, getText]) => getText(before) !== getText(after));
  const hasNewStats = !isSameJson(getStats(before.character), getStats(after.character));
  return (
    <div className="sign-up-changes">
      <h3>{t(hasNewStats || changedFields.length > 0 ? "desk.signUp.changes" : "desk.signUp.noChanges")}</h3>
      {hasNewStats && (
        <p>
          <del>
            <Summary build={before.character} />
          </del>{" "}
          <ins>
            <Summary build={after.character} />
          </ins>
        </p>
      )}
      {changedFields.map(([label, getText]) => (
        <p key={label} className="prose">
          <strong>{label}:</strong> <TextChange before={getText(before)} after={getText(after)} />
        </p>
      ))}
    </div>
  );
}
