import { useEffect, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../components/dialog/dialog.tsx";
import { Die } from "../../../components/die.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";

/** Prompts for the faces of physical `dice`. Resolves with undefined if the dialog is closed first. */
export async function promptForDice(dice: number[]): Promise<number[] | undefined> {
  let enteredFaces: number[] | undefined;
  const storeFaces = (faces: number[]) => {
    enteredFaces = faces;
  };
  await openDialog(<DicePad dice={dice} onDone={storeFaces} />);
  return enteredFaces;
}

const createRange = (count: number, start: number) => Array.from({ length: count }, (_, index) => start + index);

function DicePad({ dice, onDone }: { dice: number[]; onDone(faces: number[]): void }) {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const [faces, setFaces] = useState<number[]>([]);
  // A d100 is two dice: the tens, then the units.
  const [tens, setTens] = useState<number>();
  const sides = dice[faces.length] ?? 0;
  const step = sides !== 100 ? "whole" : tens === undefined ? "tens" : "units";

  function handleKeyPress(key: number) {
    if (step === "tens") return setTens(key * 10);
    const nextFaces = [...faces, (tens ?? 0) + key || sides];
    setTens(undefined);
    if (nextFaces.length < dice.length) return setFaces(nextFaces);
    onDone(nextFaces);
    closeDialog();
  }

  const removeLastFace = () => (tens === undefined ? setFaces(faces.slice(0, -1)) : setTens(undefined));

  const keys = step === "whole" ? createRange(sides, 1) : createRange(10, 0);
  useEffect(() => {
    function handleKeyDown({ key }: KeyboardEvent) {
      if (key === "Backspace") removeLastFace();
      const isValidFace = keys.includes(Number(key)) || (key === "0" && sides === 10);
      if (/^\d$/.test(key) && isValidFace && keys.length <= 10) handleKeyPress(Number(key));
    }
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  });

  const formatKeyLabel = (key: number) => {
    if (sides === 2) return t("dice.coin", { face: key });
    return step === "tens" ? `${key}0` : sides === 10 && key === 10 ? "10 · 0" : `${key}`;
  };
  return (
    <Dialog title={t(sides === 2 ? "dice.askCoin" : `dice.ask.${step}`, { sides })}>
      <div className="row wrap">
        {dice.map((dieSides, index) => (
          <span key={index} style={{ opacity: index > faces.length ? 0.35 : 1 }}>
            {index === faces.length && tens !== undefined ? (
              <>
                <Die sides={10} face={tens} /> <Die sides={10} />
              </>
            ) : (
              <Die sides={dieSides} face={faces[index]} />
            )}
          </span>
        ))}
        {(faces.length > 0 || tens !== undefined) && (
          <Button variant="quiet" onPress={removeLastFace}>
            {t("dice.back")}
          </Button>
        )}
      </div>
      <div className={sides === 2 ? "dice-pad coin" : "dice-pad"}>
        {keys.map((key) => (
          <Button key={key} repeatable onPress={() => handleKeyPress(key)}>
            {formatKeyLabel(key)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
