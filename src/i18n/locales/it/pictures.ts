import type { Translation } from "../../keys.ts";

export const pictures: Translation<"pictures"> = {
  "picture.notOne": "Questo file non è un’immagine PNG, JPEG o WebP. Salvalo in uno di questi formati e riprova.",
  "picture.damaged": "Questa immagine è danneggiata o incompleta. Salvala di nuovo e riprova.",
  "picture.tooLarge": "Un’immagine può pesare al massimo {limit, number} MB. Salvane una più piccola.",
  "picture.tooManyPixels":
    "Questa immagine è di {width, number} × {height, number} pixel. Il limite è di {limit, number} milioni di pixel, e {side, number} per lato.",
  "picture.tableFull":
    "Un tavolo contiene al massimo {count, number} immagini, per {limit, number} MB in tutto, e questo è pieno. Per fare spazio, butta via un documento o una scena preparata.",
  "picture.seatFull":
    "Un giocatore può caricare su un tavolo al massimo {count, number} immagini, per {limit, number} MB in tutto.",
  "picture.choose": "Scegli un’immagine",
  "picture.chooseIcon": "Scegli un’icona",
  "picture.change": "Cambia l’immagine",
  "picture.remove": "Togli l’immagine",
  "picture.uploading": "Caricamento…",
  "picture.hint": "PNG, JPEG o WebP, fino a {limit, number} MB.",
  "picture.hintScaled": "PNG, JPEG o WebP. Le foto grandi vengono ridotte.",
  "picture.missing": "Impossibile mostrare questa immagine.",
  "fault.picture": "{field} deve essere l’id di un’immagine caricata.",
  "refusal.noKey": "Serve un posto al tavolo. Apri di nuovo il tuo link.",
};
