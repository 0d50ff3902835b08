import type { Translation } from "../../../../i18n/keys.ts";

export const moka: Translation<"moka"> = {
  "moka.race": "Razza",
  "moka.raceNamed": "Razza: {race}",
  "moka.size": "Taglia",
  "moka.material": "Materiale",
  "moka.arts": "Arti",
  "moka.sized.short": "taglia {size}",
  "moka.sized":
    "taglia {size}{size, select, 1 { (microscopica)} 2 { (minuscola)} 3 { (ridotta)} 4 { (piccola)} 5 { (media)} 6 { (grande)} 7 { (enorme)} 8 { (gigantesca)} other {}}",
  "moka.body": "{size}, {material}{hollow, select, true {, interno cavo} other {}}",
  "moka.object":
    "{body} · {hitPoints, plural, =0 {in pezzi} one {# punto ferita su {most}} other {# punti ferita su {most}}}",
  "moka.measures": "ingombro {across}, portata {reach}",
  "moka.cm": "{cm} cm",
  "moka.metres": "{metres, number} m",
  "moka.trait":
    "{flaw, select, true {difetto {supernatural, select, true {soprannaturale} other {naturale}}} other {{supernatural, select, true {potere soprannaturale} other {capacità naturale}}}}",
  "moka.rating":
    "{step, select, 0 {alle prime armi} 1 {principiante} 2 {livello discreto} 3 {buon livello} 4 {ottimo livello} other {maestria}}",
  "moka.artValue": "{value} ({attitude}, {rating})",
  "moka.formula.tenths": "{attitude} {value}{times, plural, =1 {} other { × #}} ÷ 10",
  "moka.formula.build": "taglia {size} × {material} {multiplier}",
  "moka.item.size": "taglia {size}{hands, plural, one {} other {, # mani}}",

  "moka.term.related": "metà di {text}",
  "moka.term.capped":
    "{item} ({by, select, noArt {senza la sua Arte} art {entro il valore dell’Arte} other {entro il limite della taglia}})",
  "moka.term.wielding":
    "{large, select, true {troppo grande per {hands, plural, one {una mano} other {# mani}}} other {troppo piccolo da impugnare}}",
  "moka.term.target": "bersaglio più {larger, select, true {grande} other {piccolo}}",

  "moka.prompt.lesson": "{who} può studiare {art} con {teacher}, o smettere.",

  "moka.log.ran": "{who} corre per {spaces, plural, one {# casella} other {# caselle}} ({metres} m), fino in {space}.",
  "moka.log.ranFreely":
    "{who} corre per un massimo di {spaces, plural, one {# casella} other {# caselle}} ({metres} m).",
  "moka.log.ranOff": "{who} corre.",
  "moka.log.broken": "{name} va in pezzi.",
  "moka.log.doorDamaged":
    "La porta in {space} subisce {amount, plural, one {# danno} other {# danni}}: {hitPoints, plural, one {le resta # punto ferita} other {le restano # punti ferita}}.",
  "moka.log.doorBroken": "La porta in {space} subisce {amount, plural, one {# danno} other {# danni}} e cede.",
  "moka.log.objectSet":
    "Il Magister cambia {name}: {body}, con {hitPoints, plural, one {# punto ferita} other {# punti ferita}}.",
  "moka.log.lessonOffered": "{teacher} si offre di insegnare {art} a {who}.",
  "moka.log.learnt": "{who} impara {art} da {teacher} in {hours, plural, one {un’ora} other {# ore}}.",
  "moka.log.lessonEnded": "{teacher} e {who} interrompono la lezione.",
  "moka.log.experience":
    "{who} {how, select, spent {spende} lost {perde} other {guadagna}} {count, plural, one {# punto} other {# punti}} esperienza, e ora ne ha {left}.",
  "moka.log.resized": "Ora {who} è di {size}.",
  "moka.log.rebuilt": "Il Magister cambia {who}: {body}. I punti ferita derivano da {working}.",
  "moka.log.raceSet": "Il Magister cambia la razza o i tratti di {who}.",

  "moka.fault.smallArt": "{art} vale {value}, ma un’Arte parte almeno da {least}.",
  "moka.fault.artBudget": "Le Arti di {attitude} sommano {spent}, cioè più di {attitude} {most}. Togli {count}.",
  "moka.fault.artTwice": "Un’Arte compare due volte. Indica ogni verbo e ambito una volta sola.",
  "moka.fault.material": "«{material}» non è un materiale di questo tavolo. Ci sono: {known}.",
  "moka.fault.materials": "Un tavolo può avere al massimo 50 materiali.",
  "moka.fault.bonusNeedsArt":
    "Il bonus di un oggetto richiede un’Arte da aumentare («art»). Solo un bonus che dura dei turni va invece a un’Attitudine («attitude»).",
  "moka.fault.attitudePair":
    "Solo un’arma vale per due Attitudini: richiede un attacco in «art», corpus e celeritas, e nessun turno.",
  "moka.fault.lastingArt":
    "Un bonus che dura dei turni va a un’Attitudine. Un incantesimo indica un’Arte solo se richiede una prova.",

  "moka.refusal.oneItem": "Una prova riceve il bonus di un solo oggetto. Scegline uno.",
  "moka.refusal.notAnAttack": "{art} non è un’Arte per questo attacco. Ci vuole «{verb}», o nessuna Arte.",
  "moka.refusal.otherAttitude":
    "{art} è un’Arte di {home}, quindi non aggiunge nulla a {attitude}. Fai una prova di {home}, o scegli un’altra Arte.",
  "moka.refusal.needsWeapon": "{art} richiede un’arma di quel tipo in mano. Equipaggiane una, o scegli un’altra Arte.",
  "moka.refusal.raisesNothing": "{item} non aumenta nessuna Arte, quindi non aggiunge nulla a una prova.",
  "moka.refusal.wrongItem": "{item} non aumenta {art}. Scegli un altro oggetto, o un’altra Arte.",
  "moka.refusal.runNeedsWholeTurn":
    "Correre richiede tutte e tre le azioni, e questo turno è già cominciato. Puoi muoverti.",
  "moka.refusal.tooFarToRun": "Sono {spaces} caselle, e in un turno di corsa {who} ne percorre {most}.",
  "moka.refusal.lessonInFight": "Una lezione dura ore. Aspetta la fine dello scontro.",
  "moka.refusal.inLesson": "{who} è già a lezione. Prima termina quella.",
  "moka.refusal.noLesson": "{who} non è a lezione. Prima qualcuno deve offrirne una.",
  "moka.refusal.nothingToTeach": "Per insegnare serve un’Arte almeno a {least}, e {who} non ne ha.",
  "moka.refusal.cannotTeach":
    "Per insegnare serve {art} almeno a {least}, e {who} {value, plural, =0 {non ce l’ha} other {ha #}}.",
  "moka.refusal.experience":
    "Una lezione costa {cost} punti esperienza sia a chi insegna sia a chi impara, e {who} ne ha {experience}. Li assegna il Magister.",
  "moka.refusal.knownArt": "{who} ha già {art}. Solo il Magister può aumentarla.",
  "moka.refusal.tooManyArts": "Si supererebbe il limite di {limit} Arti per personaggio.",
};
