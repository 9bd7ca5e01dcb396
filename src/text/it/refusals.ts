import type { Phase } from "../../engine/state.js";
import type { Catalogue } from "../catalogue.js";
import { listProblems } from "../names.js";
import { A_BUILDING, buildings, counted, DECKS, jailCard } from "./words.js";

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "bisogna tirare i dadi",
  endTurn: "bisogna concludere il turno",
  purchase: "bisogna decidere se acquistare",
  tax: "bisogna scegliere come pagare la tassa",
  debt: "c'è un debito da saldare",
  auction: "è in corso un'asta",
  placement: "bisogna collocare l'edificio vinto all'asta",
  trade: "una proposta attende risposta",
  mortgagedDeed: "bisogna estinguere o mantenere l'ipoteca",
  dice: "chi arbitra deve annunciare i dadi",
  card: "chi arbitra deve annunciare la carta",
  over: "la partita è finita",
};

export const refusals: Catalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "La somma deve essere un numero intero.";
    if (field === "give" || field === "take")
      return "Una proposta contiene somme intere da 0 in su, carte per uscire di prigione e contratti, ciascuno una sola volta.";
    return `Il campo "${field}" dell'azione manca, è errato o è di troppo.`;
  },
  noSuchPlayer: ({ seat }) => `Al posto ${seat} non siede nessuno.`,
  noSuchPlace: ({ place }) => `Il tabellone non ha la casella ${place}.`,
  noSuchCard: ({ deck, card }) => `Il mazzo ${DECKS[deck]} non ha la carta ${card}.`,
  playerIsOut: ({ seat }, names) => `${names.player(seat)} non è più in gioco.`,
  gameIsOver: () => "La partita è finita.",
  wrongPhase: ({ phase }) => `Non ora: ${AWAITED[phase]}.`,
  notYourTurn: ({ awaited }, names) => `Si attende la mossa di ${names.player(awaited)}.`,
  ruledOut: ({ option }) => `Queste regole non lo consentono (vedi l'opzione "${option}").`,
  forbidden: ({ reason }) => reason ?? "Questa variante lo vieta.",
  notEnoughCash: ({ seat, needed, cash }, names) =>
    `Bisogna avere ${names.sum(needed)}, e ${names.player(seat)} ha ${names.sum(cash)}.`,
  notInJail: () => "Può farlo solo chi è in prigione.",
  boardHasNoJail: () => "Questo tabellone non ha la prigione.",
  noJailCard: ({ seat, deck }, names) =>
    seat === null
      ? `Nel mazzo ${DECKS[deck]} non restano carte per uscire di prigione.`
      : `${names.player(seat)} non ha quella ${jailCard(deck)}.`,
  cardIsHeld: ({ seat, deck, card }, names) =>
    `${names.player(seat)} ha in mano la carta ${card} del mazzo ${DECKS[deck]}.`,
  notADeed: ({ place }, names) => `${names.place(place)} non ha un contratto.`,
  notAStreet: ({ place }, names) => `${names.place(place)} non è un terreno, quindi non vi si può costruire.`,
  notOwner: ({ seat, place }, names) => `${names.player(seat)} non possiede ${names.place(place)}.`,
  unowned: ({ place }, names) => `${names.place(place)} è della banca, quindi non può avere edifici né ipoteche.`,
  notLandedOn: ({ place }, names) => `Su ${names.place(place)} può costruire solo chi vi ha appena fermato la pedina.`,
  groupIncomplete: ({ place }, names) => `Per costruire serve tutto il gruppo, e manca ${names.place(place)}.`,
  groupMortgaged: ({ place }, names) => `${names.place(place)}, dello stesso gruppo, è sotto ipoteca.`,
  groupHasBuildings: ({ place }, names) => `Il gruppo deve essere senza edifici, e ${names.place(place)} ne ha.`,
  unevenBuilding: ({ place }, names) =>
    `Gli edifici vanno distribuiti in modo uniforme nel gruppo: si comincia da ${names.place(place)}.`,
  hasBuildings: ({ place }, names) => `Su ${names.place(place)} ci sono edifici.`,
  isMortgaged: ({ place }, names) => `${names.place(place)} è sotto ipoteca.`,
  notMortgaged: ({ place }, names) => `${names.place(place)} non è sotto ipoteca.`,
  fullyBuilt: ({ place }, names) => `Su ${names.place(place)} non c'è posto per quell'edificio.`,
  nothingToSell: ({ place }, names) => `Su ${names.place(place)} non ci sono edifici da vendere.`,
  wrongBuilding: ({ place, expected }, names) =>
    `Su ${names.place(place)} ora tocca a ${A_BUILDING[expected]}, non a ${expected === "house" ? A_BUILDING.hotel : A_BUILDING.house}.`,
  outOfStock: ({ building, needed, stock }) =>
    `${needed === 1 ? "Serve" : "Servono"} ${buildings(needed, building)}, e la banca ne ha ${stock}.`,
  canPayDebt: ({ debt, raisable }, names) =>
    `Il debito di ${names.sum(debt)} si può pagare: è possibile mettere insieme ${names.sum(raisable)}.`,
  notABidder: () => "Può fare offerte solo chi potrebbe costruire questo edificio.",
  alreadyLeading: () => "Chi ha fatto l'offerta più alta attende i rilanci.",
  alreadyPassed: () => "Chi ha passato attende la prossima offerta.",
  bidTooLow: ({ least }, names) => `L'offerta minima è di ${names.sum(least)}.`,
  tradeWithSelf: () => "Per uno scambio serve un'altra persona.",
  emptyTrade: () => "In uno scambio bisogna dare o chiedere qualcosa.",
  notYourOffer: () => "Solo chi ha fatto la proposta può ritirarla.",
  tooManyOffers: ({ limit }) => `In un turno il limite è di ${counted(limit, "proposta", "proposte")} a testa.`,
  debtNotCovered: ({ seat, short }, names) =>
    `Dopo lo scambio ${names.player(seat)} avrebbe ancora bisogno di ${names.sum(short)} per saldare il debito.`,
  invalidRules: ({ problems }) => `Regole non valide: ${listProblems(problems)}`,
};
