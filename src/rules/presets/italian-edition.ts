import type { Board, Place } from "../board.js";
import type { Decks } from "../cards.js";
import { classicBoard } from "./classic-board.js";

// prettier-ignore
const NAMES = [
  "Via!", "Vicolo Corto", "Probabilità 1", "Vicolo Stretto", "Tassa Patrimoniale",
  "Stazione Sud", "Bastioni Gran Sasso", "Imprevisti 1", "Viale Monterosa", "Viale Vesuvio",
  "Prigione - Transito", "Via Accademia", "Società Elettrica", "Corso Ateneo", "Piazza Università",
  "Stazione Ovest", "Via Verdi", "Probabilità 2", "Corso Raffaello", "Piazza Dante",
  "Posteggio Gratuito", "Via Marco Polo", "Imprevisti 2", "Corso Magellano", "Largo Colombo",
  "Stazione Nord", "Viale Costantino", "Viale Traiano", "Società Acqua Potabile", "Piazza Giulio Cesare",
  "In Prigione!", "Via Roma", "Corso Impero", "Probabilità 3", "Largo Augusto",
  "Stazione Est", "Imprevisti 3", "Viale dei Giardini", "Tassa di Lusso", "Parco della Vittoria",
];

/** Flat rents, doubled for all four stations or both companies. A house adds 10 and the hotel 30. */
export function italianBoard(): Board {
  return classicBoard([25, 25, 25, 50]).map((place, index): Place => {
    const name = NAMES[index] ?? place.name;
    if (place.kind === "utility") return { kind: "utility", name, price: place.price, rents: [20, 40] };
    if (place.kind !== "street") return { ...place, name };
    const { rent } = place;
    const houseRents = [rent + 10, rent + 20, rent + 30, rent + 40] as const;
    return { ...place, name, houseRents, hotelRent: rent + 30, houseCost: 50, hotelCost: 100 };
  });
}

export const italianDecks: Decks = {
  chance: [
    { text: "Andate avanti fino al Via! e ritirate €200", effect: "advance", to: 0 },
    { text: "Avete sbagliato strada: tornate indietro di tre caselle", effect: "move", steps: -3 },
    { text: "Andate in prigione, senza passare dal Via!", effect: "goToJail" },
    { text: "Multa per divieto di sosta: pagate €40", effect: "pay", amount: 40 },
  ],
  chest: [
    { text: "Uscite gratis di prigione: tenete questa carta finché non vi servirà", effect: "jailCard" },
    { text: "Una vecchia polizza vi frutta €100", effect: "collect", amount: 100 },
    { text: "Arriva il conto del dentista: pagate €50", effect: "pay", amount: 50 },
    { text: "È il vostro compleanno: ogni giocatore vi regala €10", effect: "collectFromEach", amount: 10 },
  ],
};
