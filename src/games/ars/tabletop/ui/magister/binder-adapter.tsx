import { Box, Gem, ScrollText } from "lucide-react";
import { formatSpaceName } from "../../../../../map/grid.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import type { ItemEditorProps } from "../../../../../web/features/binder/binder-adapter.ts";
import { createBinder } from "../../../../../web/features/binder/binder-dialog.tsx";
import { SceneSection } from "../../../../../web/features/binder/scene-section.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getItemPrice } from "../../rules/ruleset.ts";
import type { FieldsOf } from "../../rules/schemas.ts";
import type { CharacterDesign, ItemDesign } from "../../rules/state.ts";
import { useArsAdapter, useItemFormatter, useMagisterAdapter } from "../adapter.ts";
import { useCharacterTemplate } from "../builder/character-form.tsx";
import { ItemEditor } from "../builder/item-editor.tsx";
import { formatFacts } from "../facts.ts";
import { useOptions } from "../view-hooks.ts";
import { npcGroupAdapter } from "./add-dialogs.tsx";
import { ChoiceTestFields } from "./choice-test-fields.tsx";
import { DraftBoard } from "./map/draft-board.tsx";
import { GridField } from "./map/grid-field.tsx";
import { renderMapThumbnail } from "./map/map-thumbnail.tsx";
import { openMapEditor } from "./map/open-editor.tsx";
import { TrapDialog } from "./map/trap-dialog.tsx";
import { clampPieces, DEFAULT_GRID } from "./map/use-layout-draft.ts";
import { ThingForm } from "./scene-editors.tsx";

type Scene = FieldsOf<"openScene">;
type Thing = FieldsOf<"addThing">;

function SceneFields({ design: scene, onChange }: FormProps<Scene>) {
  const t = useTranslation();
  const { ObjectForm } = useMagisterAdapter();
  const { grid = null, things = [] } = scene;
  const renderThingForm = (kind: "clue" | "item", onDone: (thing: Thing) => boolean, thing?: Thing) => (
    <ThingForm kind={kind} grid={grid} thing={thing} onDone={onDone} />
  );
  function addThing(thing: Thing) {
    onChange({ ...scene, things: [...things, thing] });
    return true;
  }
  return (
    <>
      <SceneSection
        title={t("binder.things")}
        entries={things}
        onChange={(value) => onChange({ ...scene, things: value })}
        getName={({ name, item }) => name ?? item?.name ?? ""}
        renderNote={({ at, hidden = true }) =>
          formatFacts(t, grid && at && formatSpaceName(at), t("binder.things.hidden", { hidden }))
        }
        renderEditor={(thing, onDone) =>
          thing.trap ? (
            <TrapDialog thing={thing} onDone={onDone} />
          ) : ObjectForm && "size" in thing ? (
            <ObjectForm grid={grid} thing={thing} onDone={onDone} />
          ) : (
            renderThingForm(thing.item ? "item" : "clue", onDone, thing)
          )
        }
      >
        <div className="auto-grid">
          <Button icon={ScrollText} onPress={() => void openDialog(renderThingForm("clue", addThing))}>
            {t("binder.things.clue")}
          </Button>
          <Button icon={Gem} onPress={() => void openDialog(renderThingForm("item", addThing))}>
            {t("binder.things.item")}
          </Button>
          {ObjectForm && (
            <Button icon={Box} onPress={() => void openDialog(<ObjectForm grid={grid} onDone={addThing} />)}>
              {t("binder.things.object")}
            </Button>
          )}
        </div>
      </SceneSection>
      <Section title={t("binder.map")}>
        <GridField
          value={grid}
          onChange={(value) => onChange({ ...scene, grid: value })}
          onDraw={() =>
            openMapEditor({ grid: grid ?? DEFAULT_GRID, npcs: scene.npcs, things }, (layout) =>
              onChange({ ...scene, ...layout }),
            )
          }
        />
        <div className="binder-board stack">
          <DraftBoard scene={scene} onChange={onChange} />
        </div>
      </Section>
    </>
  );
}

function LibraryItemEditor({ design = { name: "" }, onDone, children }: ItemEditorProps<ItemDesign>) {
  const t = useTranslation();
  return (
    <ItemEditor design={design} submitLabel={t("app.save")} onDone={async (item) => onDone(item)}>
      {children}
    </ItemEditor>
  );
}

function usePriceFormatter() {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  return (item: ItemDesign) => t("ars.ui.price", { cost: getItemPrice(ruleset, item) });
}

function useHeroTemplate(isWaived: boolean, design?: CharacterDesign) {
  const { points } = useOptions();
  return useCharacterTemplate(isWaived ? null : (design?.points ?? points));
}

export const binder = createBinder({
  emptyScene: {} as Scene,
  castKey: "npcs",
  ...npcGroupAdapter,
  hidesNewNpcs: ({ grid }) => !grid?.fog,
  useHeroTemplate,
  canWaiveCreation: true,
  SceneFields,
  getMapThumbnail: ({ grid }) =>
    grid?.map ? { picture: grid.map.picture } : { plan: grid && renderMapThumbnail(grid) },
  normalizeScene: clampPieces,
  test: { emptyTest: { attitude: "corpus" }, Fields: ChoiceTestFields },
  listSceneNames: ({ grid, things = [] }) => ({
    doors: grid?.doors?.flatMap(({ name, id }) => name ?? id ?? []),
    things: things.flatMap(({ name, item }) => item?.name ?? name ?? []),
  }),
  hintControls: {
    attack: "command.attack",
    move: "command.move",
    use: "command.use",
    test: "command.test",
    search: "command.search",
    rest: "command.rest",
    door: "command.openDoor",
    hold: "command.hold",
    endTurn: "command.endTurn",
    answer: "command.answer",
  },
  items: { useItemDescriber: useItemFormatter, usePriceFormatter, Editor: LibraryItemEditor },
});
