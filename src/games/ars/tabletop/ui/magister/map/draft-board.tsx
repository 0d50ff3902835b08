import { useState } from "react";
import { clampToGrid, type Space } from "../../../../../../map/grid.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { FieldsOf } from "../../../rules/schemas.ts";
import { useArsAdapter } from "../../adapter.ts";
import { Board } from "../../map/board.tsx";
import type { Piece } from "../../map/pieces.ts";
import { useOptions } from "../../view-hooks.ts";
import { buildPieces, movePiece } from "./operations/pieces.ts";

type Draft = Pick<FieldsOf<"openScene">, "grid" | "npcs" | "things">;

/**
 * Previews a prepared scene with the layout that `openScene` will produce. NPCs and things are moved by dragging, or by
 * tapping them and then a space. Moving one member of a group splits the group into single NPCs.
 */
export function DraftBoard<Scene extends Draft>({ scene, onChange }: { scene: Scene; onChange(scene: Scene): void }) {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const options = useOptions();
  const [selectedPiece, setSelectedPiece] = useState<Piece>();
  const { grid, npcs = [], things = [] } = scene;
  if (!grid) return null;

  const layout = { grid, npcs, things };
  const layoutPieces = buildPieces(layout, ruleset, options);
  const { tokens, things: boardThings } = layoutPieces;
  function dropPiece({ id }: Piece, at: Space) {
    setSelectedPiece(undefined);
    onChange({ ...scene, ...movePiece(layout, layoutPieces, id, at) });
  }
  return (
    <>
      <Board
        label={t("binder.map.draft")}
        map={{ grid }}
        tokens={tokens}
        things={boardThings}
        getDragBehavior={(piece) => ({ onDrop: (to) => dropPiece(piece, to) })}
        onTap={({ pieces }) => setSelectedPiece(pieces[0])}
        onCancel={() => setSelectedPiece(undefined)}
        choice={
          selectedPiece && {
            spaces: [],
            from: selectedPiece,
            onPick: (space) => dropPiece(selectedPiece, clampToGrid(grid, space, selectedPiece.span)),
          }
        }
      />
      <p className="text-muted" aria-live="polite">
        {selectedPiece ? t("ars.ui.tapSpace", { name: selectedPiece.name }) : t("map.draft.how")}
      </p>
      <div className="row wrap">
        {boardThings
          .filter(({ at }) => !at)
          .map((thing) => (
            <Button key={thing.id} pressed={selectedPiece?.id === thing.id} onPress={() => setSelectedPiece(thing)}>
              {t("ars.ui.placeNamed", { name: thing.name })}
            </Button>
          ))}
      </div>
    </>
  );
}
