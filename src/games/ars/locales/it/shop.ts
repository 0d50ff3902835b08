import type { Translation } from "../../../../i18n/keys.ts";

export const shop: Translation<"shop"> = {
  "shop.title": "Bottega",
  "shop.search": "Cerca in bottega",
  "shop.category": "Tipo di oggetto",
  "shop.category.all": "Tutto",
  "shop.category.weapons": "Armi",
  "shop.category.protections": "Armature",
  "shop.category.tools": "Attrezzi",
  "shop.category.supplies": "Scorte",
  "shop.category.spells": "Incantesimi",
  "shop.category.other": "Altro",
  "shop.carried": "{count} con sé",
  "shop.hint": "Tocca un oggetto per {isBought, select, true {comprarlo} other {aggiungerlo}}.",
  "shop.picked": "{isBought, select, true {Acquisti} other {Aggiunte}}: {names}",
  "shop.design": "Inventa un oggetto",
  "shop.done": "Fatto",
  "shop.empty":
    "Non c’è ancora niente in vendita. Chiedi al Magister di rifornire la bottega{canDesign, select, true {, oppure inventa tu un oggetto} other {}}.",
  "shop.empty.magister":
    "Questo tavolo non ha ancora oggetti. Aggiungine nel raccoglitore e mettili in vendita, oppure importa lì un pacchetto.",
};
