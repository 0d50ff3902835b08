import { useTranslation } from "../../i18n/use-translation.ts";
import { Markdown } from "../documents/markdown.tsx";
import { UploadedImage } from "../images/uploaded-image.tsx";
import { Blocks, PrintSection } from "./blocks.tsx";
import type { PrintableCharacter, PrintBlock } from "./print-layout.ts";
import { RunningHeader } from "./running-header.tsx";

interface PrintedSheetProps {
  /** Printed above the name: the game and the table. */
  caption: string;
  character: PrintableCharacter | undefined;
  blocks: PrintBlock[];
  secretAim?: string | undefined;
  hasOwnBackground?: boolean | undefined;
}

/** A character's printed sheet, or a blank one if `character` is undefined. */
export function PrintedSheet({ caption, character, blocks, secretAim, hasOwnBackground }: PrintedSheetProps) {
  const t = useTranslation();
  const { name, seat, portrait } = character?.token ?? {};
  return (
    <article className="print-page form">
      <RunningHeader texts={[caption, name]} />
      <div className="form-header">
        <div className="grow">
          {name ? <h2>{name}</h2> : <h2 className="blank-field">{t("app.name")}</h2>}
          {seat ? (
            <p>{t("form.playedBy", { player: { seat } })}</p>
          ) : (
            !character?.token.npc && <p className="blank-field">{t("form.player")}</p>
          )}
        </div>
        {portrait ? (
          <UploadedImage id={portrait} alt="" className="form-portrait" />
        ) : (
          <span className="form-portrait" />
        )}
      </div>
      <Blocks blocks={blocks} />
      {!hasOwnBackground && (
        <PrintSection heading={t("cast.background")} isLong={Boolean(character?.background)}>
          {character?.background ? (
            <p className="prose">{character.background}</p>
          ) : (
            [1, 2, 3].map((lineNumber) => <div key={lineNumber} className="blank-line" />)
          )}
        </PrintSection>
      )}
      {secretAim && (
        <PrintSection heading={t("cast.aim")} isLong>
          <Markdown text={secretAim} />
        </PrintSection>
      )}
    </article>
  );
}
