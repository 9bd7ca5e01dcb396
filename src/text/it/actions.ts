import type { Catalogue } from "../catalogue.js";
import { at } from "../label.js";
import { A_BUILDING, jailCard, toParty } from "./words.js";

export const actions: Catalogue["actions"] = {
  roll: () => "Tira i dadi",
  endTurn: () => "Termina il turno",
  buy: (label, names) => `Compra${at(label, names)}`,
  decline: () => "Non comprare",
  payTax: ({ choice }) => (choice === "flat" ? "Paga la tassa fissa" : "Paga la tassa sul patrimonio"),
  payFine: () => "Paga la cauzione",
  useJailCard: ({ deck = "chance" }) => `Usa la ${jailCard(deck)}`,
  build: (label, names) => `Costruisci ${A_BUILDING[label.building ?? "house"]}${at(label, names, " su")}`,
  sell: (label, names) => `Vendi ${A_BUILDING[label.building ?? "house"]}${at(label, names, " da")}`,
  mortgage: (label, names) => `Ipoteca${at(label, names)}`,
  unmortgage: (label, names) => `Togli l'ipoteca${at(label, names, " da")}`,
  keepMortgage: () => "Mantieni l'ipoteca",
  payDebt: () => "Paga il debito",
  giveUp: () => "Dichiara bancarotta",
  bid: () => "Offri",
  pass: () => "Passa",
  proposeTrade: ({ partner }, names) =>
    `Proponi uno scambio${partner === undefined ? "" : ` ${toParty(partner, names)}`}`,
  counterTrade: () => "Fai una controproposta",
  acceptTrade: ({ fees }, names) => `Accetta la proposta${fees ? ` e paga ${names.sum(fees)} di interessi` : ""}`,
  refuseTrade: () => "Rifiuta la proposta",
  withdrawTrade: () => "Ritira la proposta",
  resign: () => "Abbandona la partita",
};
