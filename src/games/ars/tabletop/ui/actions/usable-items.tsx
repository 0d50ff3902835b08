import { RowButton } from "../../../../../web/components/button.tsx";
import { useReplaceDialog } from "../../../../../web/components/dialog/use-replace-dialog.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isHarmful, isUsable } from "../../rules/items.ts";
import type { TokenView } from "../../rules/view.ts";
import { useItemFormatter } from "../adapter.ts";
import { useActionFields } from "../interaction-state.ts";
import { CarriedItemIcon } from "../shop/item-icon.tsx";
import type { Actor } from "../view-hooks.ts";
import { getUseLabel, UseDialog } from "./use-dialog.tsx";

/**
 * Renders a row for each item that `actor` can use, which replaces the enclosing dialog. With a `target`, it lists only
 * the helpful items for an ally, and only the harmful ones for anyone else.
 */
export function UsableItems({ actor, target }: { actor: Actor; target?: TokenView }) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const replaceDialog = useReplaceDialog();
  const { closed } = useActionFields(actor);
  return actor.sheet.items
    .filter((item) => isUsable(item) && (!target || isHarmful(item) === (target.side !== actor.token.side)))
    .map((item) => (
      <RowButton
        key={item.id}
        before={<CarriedItemIcon item={item} />}
        title={getUseLabel(t, item)}
        note={formatItem(item)}
        disabledReason={closed.use}
        onPress={replaceDialog(<UseDialog characterId={actor.id} item={item.id} target={target?.id} />)}
      />
    ));
}
