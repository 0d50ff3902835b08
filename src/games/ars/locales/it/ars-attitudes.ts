import type { Translation } from "../../../../i18n/keys.ts";

export const arsAttitudes: Translation<"arsAttitudes"> = {
  "ars.corpus": "Corpus",
  "ars.celeritas": "Celeritas",
  "ars.animus": "Animus",
  "ars.hitPoints": "Punti ferita",
  "ars.mana": "Mana",
  "ars.movement": "Movimento",
  "ars.range": "Gittata",
  "ars.coins": "{currencyTitle}",
  "ars.load": "Carico",
  "ars.derived.hitPoints": "Punti ferita massimi",
  "ars.derived.mana": "Mana massimo",
  "ars.derived.movement": "Movimento",
  "ars.derived.range": "Gittata",
  "ars.derived.coins": "{currencyTitle} {hasCurrency, select, true {alla creazione} other {iniziali}}",
  "ars.derived.load": "Carico",
  "ars.attitudes": "Attitudini",
  "ars.derived": "Valori derivati",
  "ars.fault.attitude": "{attitude} vale {value}, ma un’Attitudine deve andare da {least} a {most}.",
  "ars.fault.overspent": "Le Attitudini usano {spent} Punti Creazione su {points}. Togline {count}.",
  "ars.fault.pointsLeft": "Le Attitudini usano {spent} Punti Creazione su {points}. Spendine ancora {count}.",
};
