import { MAX_GRID_SIZE } from "../../../../../../map/grid.ts";
import { Stepper } from "../../../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { Size } from "../../map/geometry.ts";

interface GridSizeProps {
  size: Size;
  minSize?: Size;
  onChange(side: keyof Size, count: number): void;
}

export function GridSize({ size, minSize, onChange }: GridSizeProps) {
  const t = useTranslation();
  return (["width", "height"] as const).map((side) => (
    <Stepper
      key={side}
      label={t(`ars.ui.grid.${side}`)}
      min={minSize?.[side] ?? 2}
      max={MAX_GRID_SIZE}
      value={size[side]}
      onChange={(count) => onChange(side, count)}
    />
  ));
}
