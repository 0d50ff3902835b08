import { Grid3x3, PencilRuler } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Grid, GridMap } from "../../../../../../map/grid.ts";
import type { ImageInfo } from "../../../../../../protocol/messages.ts";
import { RowButton } from "../../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { Toggle } from "../../../../../../web/components/forms/fields.tsx";
import { ImageField } from "../../../../../../web/features/images/image-field.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { MapImportField } from "../map-import/import-field.tsx";
import { AlignMapDialog } from "./align-dialog.tsx";
import { GridSize } from "./grid-size.tsx";
import { buildGridFromLattice, clampStep } from "./lattice.ts";
import { getMinGridSize } from "./operations/layout.ts";
import { DEFAULT_GRID } from "./use-layout-draft.ts";

/** Spaces along the longer side of a new map, until it is aligned. */
const DEFAULT_MAP_SPACES = 24;

/** Limited because every client holds the whole image in memory. */
const MAX_IMAGE_SIDE_PX = 6000;

interface GridFieldProps {
  value: Grid | null;
  onChange(grid: Grid | null): void;
  /** Opens the map editor. */
  onDraw(): unknown;
}

/**
 * Edits a scene's grid and optional map. Sends no command: the caller puts the value in `openScene` or `describeScene`.
 */
export function GridField({ value, onChange, onDraw }: GridFieldProps) {
  const t = useTranslation();
  // A ref, because a dialog outlives the render that opened it, and toggling the grid off and on must restore it.
  const latest = useRef({ onChange, grid: value ?? DEFAULT_GRID });
  useEffect(() => {
    latest.current = { onChange, grid: value ?? latest.current.grid };
  });
  /** Applies the displayed grid regardless of how the dialog is closed. */
  async function openAlignment(map: GridMap, isNew = false) {
    let adjustedGrid: Grid | undefined;
    const storeGrid = (grid: Grid | undefined) => {
      adjustedGrid = grid;
    };
    await openDialog(<AlignMapDialog map={map} isNew={isNew} onChange={storeGrid} />);
    if (adjustedGrid) latest.current.onChange({ ...latest.current.grid, ...adjustedGrid });
  }

  function selectImage(image: ImageInfo | null) {
    if (!image) return onChange(value && { ...value, map: undefined });
    const step = clampStep(image, Math.max(image.width, image.height) / DEFAULT_MAP_SPACES);
    const grid = buildGridFromLattice(image, { x: 0, y: 0, step }, { picture: image.id });
    latest.current.onChange({ ...latest.current.grid, ...grid });
    if (grid.map) void openAlignment(grid.map, true);
  }
  const map = value?.map;
  return (
    <>
      <Toggle
        label={t("ars.ui.grid")}
        note={t("ars.ui.grid.note")}
        value={value !== null}
        onChange={(isOn) => onChange(isOn ? latest.current.grid : null)}
      />
      <RowButton
        before={<PencilRuler aria-hidden />}
        title={t("map.draw")}
        note={t("map.draw.note")}
        onPress={onDraw}
      />
      <MapImportField value={value} onChange={onChange} />
      <ImageField label={t("map.picture")} value={map?.picture} maxSidePx={MAX_IMAGE_SIDE_PX} onChange={selectImage} />
      {value && map && (
        <RowButton
          before={<Grid3x3 aria-hidden />}
          title={t("map.lineUp")}
          note={t("map.size", { width: value.width, height: value.height })}
          onPress={() => void openAlignment(map)}
        />
      )}
      {value && !map && (
        <GridSize
          size={value}
          minSize={getMinGridSize({ grid: value })}
          onChange={(side, count) => onChange({ ...value, [side]: count })}
        />
      )}
    </>
  );
}
