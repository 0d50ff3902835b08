import type { Translation } from "../../keys.ts";

export const mapFile: Translation<"mapFile"> = {
  "mapFile.empty": "Il file è vuoto.",
  "mapFile.otherFormat": "Questo non è un file Universal VTT. Esporta la mappa come .dd2vtt, .uvtt o .df2vtt.",
  "mapFile.tooLarge":
    "Il file di una mappa può pesare al massimo {limit, number} MB. Esportala con meno pixel per casella.",
  "mapFile.truncated":
    "Il file è troncato: il JSON si interrompe alla riga {line}, colonna {column}. Scaricalo o esportalo di nuovo.",
  "mapFile.syntax": "Riga {line}, colonna {column}: «{found}» qui non è JSON valido. Esporta di nuovo la mappa.",
  "mapFile.notFinite": "Riga {line}, colonna {column}: {found} non è un numero finito.",
  "mapFile.invalid": "In {path}: {fault}",
  "mapFile.tooManySpaces":
    "la mappa misura {width, number} × {height, number} caselle, e il limite è {limit, number} per lato. Esportala in più parti.",
  "mapFile.tooManyWalls": "la mappa supera il limite di {limit, number} tratti di muro. Esportala in più parti.",
  "mapFile.wallsTooLong":
    "i muri superano il limite di {limit, number} caselle in totale. Esporta la mappa in più parti.",
  "mapFile.tooManyDoors": "la mappa supera il limite di {limit, number} porte. Esportala in più parti.",
  "mapFile.doorTooLong": "una porta può essere lunga al massimo {limit, number} caselle.",
  "mapFile.notBase64": "questo non è base64 valido. Esporta di nuovo la mappa.",
  "mapFile.notImage": "questa non è un’immagine PNG, JPEG o WebP.",
  "mapFile.summary":
    "{width} × {height} caselle, {walls, plural, =0 {nessun muro} one {# muro} other {# muri}}, {doors, plural, =0 {nessuna porta} one {# porta} other {# porte}}",
  "mapFile.noImage": "Il file non ha un’immagine, quindi la mappa viene disegnata dai suoi muri.",
  "mapFile.import": "Importa una mappa",
  "mapFile.note": "Un’immagine con i suoi muri e le sue porte, da Dungeondraft o simili",
  "mapFile.formats": "Scegli un file Universal VTT (.dd2vtt, .uvtt o .df2vtt), o trascinane uno su questa finestra.",
  "mapFile.unreadable": "Questo browser non ha potuto leggere il file. Sceglilo di nuovo, o prova da un computer.",
  "mapFile.choose": "Scegli un file",
  "mapFile.chooseAnother": "Un altro file",
  "mapFile.drop": "Rilascia qui la mappa",
  "mapFile.progress":
    "{stage, select, reading {Lettura di muri e porte…} scaling {Preparazione dell’immagine…} other {Caricamento dell’immagine…}}",
  "mapFile.start": "La nebbia è attiva, e il gruppo parte da {space}.",
  "mapFile.adjust": "Porte e partenza",
  "mapFile.use": "Usa questa mappa",
  "mapFile.replaces": "Questa scena ha già una mappa. Immagine, muri, porte e arredi verrebbero sostituiti.",
  "mapFile.replace": "Sostituisci la mappa",
  "mapFile.newScene": "Apri come nuova scena",
  "mapFile.undo": "Annulla l’importazione",
};
