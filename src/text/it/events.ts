import type { EventOf } from "../../engine/events.js";
import type { Catalogue } from "../catalogue.js";
import { listOptions, type Names } from "../names.js";
import { buildings, bundle, counted, DECKS, jailCard, lot, toName, toParty } from "./words.js";

function paid({ from, to, amount, reason, place }: EventOf<"paid">, names: Names): string {
  const sum = names.sum(amount);
  const where = place === null ? "" : names.place(place);
  const purpose = {
    salary: " di stipendio",
    rent: ` per l'affitto di ${where}`,
    tax: ` a titolo di ${where}`,
    card: "",
    jackpot: ` per la sosta su ${where}`,
    mortgageFee: ` per gli interessi dell'ipoteca su ${where}`,
    jailFine: " per uscire di prigione",
    purchase: ` per ${where}`,
    auction: " per l'offerta vincente",
    building: ` per costruire su ${where}`,
    sale: ` per la vendita di edifici su ${where}`,
    mortgage: ` per l'ipoteca su ${where}`,
    unmortgage: ` per estinguere l'ipoteca su ${where}`,
    trade: " nello scambio",
    bankruptcy: ", tutto ciò che resta",
    referee: " per decisione arbitrale",
  }[reason];
  if (typeof from === "number") return `${names.player(from)} paga ${sum} ${toParty(to, names)}${purpose}.`;
  if (typeof to !== "number") return `Vanno ${sum} ${toParty(to, names)}${purpose}.`;
  return `${names.player(to)} incassa ${sum}${from === "pot" ? " dal montepremi" : ""}${purpose}.`;
}

export const events: Catalogue["events"] = {
  turnStarted: ({ player }, names) => `Tocca ${toName(names.player(player))}.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} tira i dadi${{ move: "", jail: " in prigione", rent: " per l'affitto" }[reason]}: ${dice[0]} e ${dice[1]}.`,
  moved({ player, to, steps, reason }, names) {
    if (reason === "jail") return `${names.player(player)} va direttamente in prigione.`;
    const verb = steps === null ? "va direttamente" : steps < 0 ? "torna indietro fino" : "avanza fino";
    return `${names.player(player)} ${verb} ${toName(names.place(to))}.`;
  },
  paid,
  cardDrawn: ({ player, deck, card }, names) =>
    `${names.player(player)} pesca una carta ${DECKS[deck]}: "${names.card(deck, card)}"`,
  jailCardMoved({ deck, from, to, reason }, names) {
    if (to !== null) return `${names.player(to)} ${reason === "drawn" ? "conserva" : "riceve"} la ${jailCard(deck)}.`;
    return from !== null && reason === "used"
      ? `${names.player(from)} usa la ${jailCard(deck)}.`
      : `La ${jailCard(deck)} torna in fondo al mazzo.`;
  },
  jailed: ({ player, reason }, names) =>
    `${names.player(player)} finisce dietro le sbarre${reason === "doubles" ? " per troppi doppi di fila" : ""}.`,
  stayedInJail: ({ player, turns }, names) =>
    `${names.player(player)} ha passato ${counted(turns, "turno", "turni")} in prigione.`,
  released: ({ player, reason }, names) =>
    `${names.player(player)} esce di prigione${reason === "doubles" ? " grazie a un doppio" : ""}.`,
  deedOffered: ({ player, place, price }, names) =>
    `${names.player(player)} può acquistare ${names.place(place)} per ${names.sum(price)}.`,
  deedDeclined: ({ player, place }, names) => `${names.player(player)} non acquista ${names.place(place)}.`,
  deedMoved: ({ place, to }, names) =>
    `${names.place(place)} ${to === null ? "torna alla banca" : `ora appartiene ${toParty(to, names)}`}.`,
  buildingsChanged({ place, houses, hotel }, names) {
    const standing = [...(houses > 0 ? [buildings(houses, "house")] : []), ...(hotel ? ["un albergo"] : [])];
    return `${names.place(place)} ${standing.length > 0 ? `ora ha ${names.list(standing)}` : "non ha più edifici"}.`;
  },
  mortgageChanged: ({ place, mortgaged }, names) =>
    `${names.place(place)} ${mortgaged ? "ora è" : "non è più"} sotto ipoteca.`,
  debtOpened: ({ player, payment }, names) =>
    `${names.player(player)} deve ${names.sum(payment.amount)} ${toParty(payment.to, names)} e ha bisogno di contanti.`,
  auctionStarted: (event, names) => `La banca mette all'asta ${lot(event.lot, names)}.`,
  bidPlaced: ({ player, amount }, names) => `${names.player(player)} offre ${names.sum(amount)}.`,
  passed: ({ player }, names) => `${names.player(player)} passa.`,
  auctionEnded: (event, names) =>
    event.winner === null
      ? `Nessuna offerta: ${lot(event.lot, names)} resta alla banca.`
      : `${names.player(event.winner)} si aggiudica ${lot(event.lot, names)} per ${names.sum(event.amount)}.`,
  tradeProposed({ trade: { from, to, give, take } }, names) {
    const [given, taken] = [bundle(give, names), bundle(take, names)];
    if (!given) return `${names.player(from)} chiede ${taken} ${toParty(to, names)}, senza dare nulla in cambio.`;
    return `${names.player(from)} offre ${given} ${toParty(to, names)}${taken ? ` in cambio di ${taken}` : ", senza chiedere nulla in cambio"}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason }, names) =>
    ({
      accepted: `${names.player(to)} accetta la proposta.`,
      refused: `${names.player(to)} rifiuta la proposta.`,
      countered: `${names.player(to)} fa una controproposta.`,
      withdrawn: `${names.player(from)} ritira la proposta.`,
      void: `La proposta di ${names.player(from)} ${toParty(to, names)} decade.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "abbandona la partita" : "va in bancarotta"}.`,
  rulesChanged: ({ options }) => `Le regole cambiano: ${listOptions(options) || "nessuna opzione è diversa"}.`,
  gameOver({ winners, reason }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "vince" : "vincono a pari merito"}`;
    return {
      lastPlayer: `${who} la partita.`,
      bankruptcyLimit: `Il limite di bancarotte è raggiunto: ${who}, con il patrimonio più alto.`,
      roundLimit: `L'ultimo giro è finito: ${who}, con il patrimonio più alto.`,
    }[reason];
  },
};
