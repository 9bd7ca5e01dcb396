import type { Catalogue } from "../catalogue.js";

const TO_GO = "Andate avanti fino al Via! e ritirate $200";
const TO_JAIL = "Andate direttamente in prigione, senza passare dal Via! e senza ritirare $200";
const OUT_OF_JAIL = "Uscite gratis di prigione: potete tenere questa carta finché non vi servirà, oppure venderla";
const TO_RAILROAD =
  "Andate avanti fino alla prossima stazione. Se è di qualcuno, pagate il doppio dell'affitto; altrimenti potete acquistarla dalla banca";

export const cards: Catalogue["cards"] = {
  classic: {
    chance: [
      TO_GO,
      "Andate avanti fino a Illinois Avenue",
      "Andate avanti fino a St. Charles Place: se passate dal Via! ritirate $200",
      "Andate avanti fino alla prossima società. Se è di qualcuno, tirate i dadi e pagate dieci volte il punteggio; altrimenti potete acquistarla dalla banca",
      TO_RAILROAD,
      "La banca vi versa un dividendo di $50",
      "Tornate indietro di tre caselle",
      TO_JAIL,
      "I vostri stabili hanno bisogno di manutenzione: pagate $25 per ogni casa e $100 per ogni albergo",
      "Contributo per le opere assistenziali: pagate $15",
      OUT_OF_JAIL,
      "Prendete il treno a Reading Railroad: se passate dal Via! ritirate $200",
      "Fate due passi sul lungomare: andate avanti fino a Boardwalk",
      "Vi affidano la presidenza del consiglio di amministrazione: pagate $50 a ogni partecipante",
      "Il vostro fondo immobiliare giunge a scadenza: ritirate $150",
      TO_RAILROAD,
    ],
    chest: [
      TO_GO,
      "La banca sbaglia i conti a vostro favore: ritirate $200",
      "Visita medica: pagate $50",
      "Serata inaugurale all'opera: ogni partecipante vi paga $50 per il biglietto",
      "Vendete le vostre azioni: ritirate $45",
      OUT_OF_JAIL,
      TO_JAIL,
      "Il fisco vi concede un rimborso: ritirate $20",
      "La vostra polizza sulla vita giunge a scadenza: ritirate $100",
      "Arriva il conto dell'ospedale: pagate $100",
      "Tasse scolastiche: pagate $150",
      "Una consulenza vi frutta $25",
      "Arriva la gratifica natalizia: ritirate $100",
      "Vi spetta il secondo premio di un concorso di bellezza: ritirate $10",
      "Vi arriva un'eredità: ritirate $100",
      "Lavori stradali: pagate $40 per ogni casa e $115 per ogni albergo",
    ],
  },
  italian: "asPrinted",
};
