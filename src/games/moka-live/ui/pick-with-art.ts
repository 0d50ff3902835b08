import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { createOthersFilter, pickCharacter } from "../../ars/live/ui/characters/character-picker.tsx";
import { ARTS, type Art, formatArtName, parseArt } from "../rules/arts.ts";
import type { Build } from "../rules/types.ts";

const hasArt = ({ arts = [] }: Build, art: Art) => arts.some((artText) => parseArt(artText).art === art);

/** Returns a function that opens a picker of the available characters who have `art`. */
export function usePickWithArt(): (title: string, art: Art, excludedId?: string) => Promise<string | undefined> {
  const t = useTranslation();
  return (title, art, excludedId = "") =>
    pickCharacter(
      title,
      (character) => createOthersFilter(excludedId)(character) && hasArt(character.build as Build, art),
      { emptyText: t("mokaLive.ui.nobodyWith", { art: formatArtName(ARTS[art]), isOther: excludedId !== "" }) },
    );
}
