import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { isOnTheField } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { CharacterSearch, type CharacterSearchProps } from "./character-search.tsx";
import { markRecent } from "./recent-characters.ts";

interface PickerOptions {
  emptyText?: string;
  /** The label of a first row that selects nobody, with the id "". */
  noneText?: string;
}

/** Resolves with the id of the selected character, or undefined if the dialog is closed first. */
export async function pickCharacter(
  title: string,
  filter: (character: CharacterView) => boolean,
  options: PickerOptions = {},
): Promise<string | undefined> {
  let selectedId: string | undefined;
  const storeSelection = (id: string) => {
    selectedId = id;
  };
  await openDialog(<CharacterPicker {...options} title={title} filter={filter} onPick={storeSelection} />);
  return selectedId;
}

type CharacterPickerProps = CharacterSearchProps & PickerOptions & { title: string };

function CharacterPicker({ title, noneText, onPick, ...searchProps }: CharacterPickerProps) {
  const closeDialog = useCloseDialog();
  function selectCharacter(id: string) {
    if (id) markRecent(id);
    onPick(id);
    closeDialog();
  }
  return (
    <Dialog title={title}>
      <CharacterSearch
        {...searchProps}
        isPreferred={({ condition }) => isOnTheField(condition)}
        onPick={selectCharacter}
      >
        {noneText && <Button onPress={() => selectCharacter("")}>{noneText}</Button>}
      </CharacterSearch>
    </Dialog>
  );
}

/** Whether the character is alive and has not checked out. */
export const isAvailable = ({ condition }: CharacterView) => !condition.dead && condition.presence !== "left";

export const createOthersFilter = (excludedId: string) => (character: CharacterView) =>
  character.id !== excludedId && isAvailable(character);
