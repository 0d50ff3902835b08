import type { Translation } from "../../keys.ts";

export const access: Translation<"access"> = {
  "refusal.unknownHost":
    "Questo server di Magister non risponde al nome «{host}». Aprilo con il suo indirizzo IP, che mostra all’avvio. Se lo gestisci tu e il nome è tuo, avvialo con --public-url e l’indirizzo che gli altri apriranno.",
  "seatRequest.waiting": "In attesa di entrare",
  "seatRequest.waiting.text":
    "Abbiamo chiesto a chi {isLive, select, true {organizza} other {conduce}} di far entrare {name}. Questa pagina andrà avanti da sola.",
  "seatRequest.yourNumber": "Se te lo chiedono, il tuo numero è",
  "seatRequest.closed": "Ingresso non concesso",
  "seatRequest.closed.text":
    "La richiesta per {name} è stata rifiutata, o ha atteso troppo. Parlane con chi {isLive, select, true {organizza} other {conduce}}.",

  "table.unknownKey": "Questo link non apre nessun posto",
  "table.unknownKey.text":
    "Se giochi qui, inquadra di nuovo il codice del tavolo e scrivi il tuo nome. Se conduci tu, esegui «magister tables» sul computer del server per avere un nuovo link.",
  "table.forget": "Toglilo dai miei tavoli",
  "table.archived": "Questo tavolo è archiviato",
  "table.archived.text":
    "È stato messo da parte, senza perdere nulla. Questa pagina ci tornerà da sola appena sarà ripristinato.",
  "table.deleted": "Questo tavolo è stato eliminato",
  "table.deleted.text": "Chi lo conduceva lo ha tolto dal server, con tutto ciò che conteneva.",
  "table.removed": "Hai lasciato il tavolo",
  "table.removed.text": "Chi conduce ha tolto il tuo posto.",
  "table.revoked": "Questo link è stato sostituito",
  "table.revoked.text": "C’è un nuovo link per condurre questo tavolo. Aprilo qui per continuare.",
  "table.moved": "Il tuo posto è stato spostato",
  "table.moved.text": "Ora è su un altro dispositivo. Continua da lì.",

  "owner.link":
    "Per creare o importare tavoli da un altro dispositivo, apri lì il link del proprietario. Tienilo per te:",
};
