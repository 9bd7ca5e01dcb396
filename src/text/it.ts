import type { EventOf } from "../engine/events.js";
import type { Building, Bundle, Lot, Party, Phase } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import type { ShippedCatalogue, ShippedPrompts } from "./catalogue.js";
import { at } from "./label.js";
import { extraName, listBundle, listDice, listOptions, listProblems, type Names } from "./names.js";

// No article, adjective or participle agrees with a player or a place: their gender is unknown.

const DECKS = { chance: "Imprevisti", chest: "Probabilità" };

export const A_BUILDING = { house: "una casa", hotel: "un albergo" };

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function buildings(count: number, building: Building): string {
  return building === "house" ? counted(count, "casa", "case") : counted(count, "albergo", "alberghi");
}

/** "a Bia", but "ad Ana". */
export function toName(name: string): string {
  return `${/^[aà]/i.test(name) ? "ad" : "a"} ${name}`;
}

function toParty(who: Party, names: Names): string {
  if (typeof who === "number") return toName(names.player(who));
  return who === "bank" ? "alla banca" : "al montepremi del Posteggio Gratuito";
}

function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? names.place(what) : A_BUILDING[what];
}

export function jailCard(deck: DeckName): string {
  return `carta "Uscite gratis di prigione" (${DECKS[deck]})`;
}

function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, (deck) => `una ${jailCard(deck)}`);
}

const actions: ShippedCatalogue["actions"] = {
  roll: () => "Tira i dadi",
  endTurn: () => "Termina il turno",
  buy: (label, names) => `Compra${at(label, names)}`,
  decline: () => "Non comprare",
  payTax: ({ choice }) => (choice === "flat" ? "Paga la tassa fissa" : "Paga la tassa sul patrimonio"),
  choose: ({ chosen }, names) => (chosen ? names.cardOption(chosen.deck, chosen.card, chosen.option) : "Scegli"),
  payFine: () => "Paga la cauzione",
  useJailCard: ({ deck = "chance" }) => `Usa la ${jailCard(deck)}`,
  build: (label, names) => `Costruisci ${A_BUILDING[label.building ?? "house"]}${at(label, names, " su")}`,
  sell: (label, names) =>
    `Vendi ${label.extra ? extraName(label.extra, names) : A_BUILDING[label.building ?? "house"]}${at(label, names, " da")}`,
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
  plugin: ({ move }, names) => (move ? names.plugin("move", move, move.player) : ""),
};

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
    plugin: "",
  }[reason];
  if (typeof from === "number") return `${names.player(from)} paga ${sum} ${toParty(to, names)}${purpose}.`;
  if (typeof to !== "number") return `Vanno ${sum} ${toParty(to, names)}${purpose}.`;
  return `${names.player(to)} incassa ${sum}${from === "pot" ? " dal montepremi" : ""}${purpose}.`;
}

const events: ShippedCatalogue["events"] = {
  turnStarted: ({ player }, names) => `Tocca ${toName(names.player(player))}.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} tira i dadi${{ move: "", jail: " in prigione", rent: " per l'affitto" }[reason]}: ${listDice(dice, "e")}.`,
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
  buildingsChanged({ place, houses, hotel, extra }, names) {
    const standing = [
      ...(houses > 0 ? [buildings(houses, "house")] : []),
      ...(hotel ? ["un albergo"] : []),
      ...(extra ? [extraName(extra, names)] : []),
    ];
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
    const free = (verb: string) => ((give.goods ?? take.goods) ? "" : `, senza ${verb} nulla in cambio`);
    if (!given) return `${names.player(from)} chiede ${taken} ${toParty(to, names)}${free("dare")}.`;
    return `${names.player(from)} offre ${given} ${toParty(to, names)}${taken ? ` in cambio di ${taken}` : free("chiedere")}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason, timedOut }, names) =>
    ({
      accepted: `${names.player(to)} accetta la proposta.`,
      refused: `${names.player(to)} ${timedOut ? "non risponde in tempo e la proposta scade" : "rifiuta la proposta"}.`,
      countered: `${names.player(to)} fa una controproposta.`,
      withdrawn: `${names.player(from)} ritira la proposta.`,
      void: `La proposta di ${names.player(from)} ${toParty(to, names)} decade.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "abbandona la partita" : "va in bancarotta"}.`,
  rulesChanged: ({ options }) => `Le regole cambiano: ${listOptions(options) || "nessuna opzione è diversa"}.`,
  plugin: (event, names) => names.plugin("event", event, event.player),
  gameOver({ winners, reason, ending }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "vince" : "vincono a pari merito"}`;
    return {
      lastPlayer: `${who} la partita.`,
      plugin: `${ending ? names.plugin("ending", ending, winners) : ""} ${who} la partita.`.trimStart(),
      bankruptcyLimit: `Il limite di bancarotte è raggiunto: ${who}, con il patrimonio più alto.`,
      roundLimit: `L'ultimo giro è finito: ${who}, con il patrimonio più alto.`,
    }[reason];
  },
};

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "bisogna tirare i dadi",
  endTurn: "bisogna concludere il turno",
  purchase: "bisogna decidere se acquistare",
  tax: "bisogna scegliere come pagare la tassa",
  debt: "c'è un debito da saldare",
  auction: "è in corso un'asta",
  placement: "bisogna collocare l'edificio vinto all'asta",
  trade: "una proposta attende risposta",
  cardChoice: "resta da scegliere su una carta",
  mortgagedDeed: "bisogna estinguere o mantenere l'ipoteca",
  dice: "chi arbitra deve annunciare i dadi",
  card: "chi arbitra deve annunciare la carta",
  plugin: "resta da fare una scelta",
  over: "la partita è finita",
};

const refusals: ShippedCatalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "La somma deve essere un numero intero.";
    if (field === "give" || field === "take")
      return "Una proposta contiene somme intere da 0 in su, carte per uscire di prigione e contratti, ciascuno una sola volta.";
    return `Il campo "${field}" dell'azione manca, è errato o è di troppo.`;
  },
  noSuchPlayer: ({ seat }) => `Al posto ${seat} non siede nessuno.`,
  noSuchPlace: ({ place }) => `Il tabellone non ha la casella ${place}.`,
  noSuchCard: ({ deck, card }) => `Il mazzo ${DECKS[deck]} non ha la carta ${card}.`,
  noSuchOption: () => "Quella carta non ha questa opzione.",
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
  plugin: (refusal, names) =>
    refusal.name === "notAChoice" ? "Questa non è una delle scelte." : names.plugin("refusal", refusal),
};

const TO_GO = "Andate avanti fino al Via! e ritirate $200";
const TO_JAIL = "Andate direttamente in prigione, senza passare dal Via! e senza ritirare $200";
const OUT_OF_JAIL = "Uscite gratis di prigione: potete tenere questa carta finché non vi servirà, oppure venderla";
const TO_RAILROAD =
  "Andate avanti fino alla prossima stazione. Se è di qualcuno, pagate il doppio dell'affitto; altrimenti potete acquistarla dalla banca";

const cards: ShippedCatalogue["cards"] = {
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

export const italian: ShippedCatalogue = {
  locale: "it",
  money: (sign, amount) => `${amount}\u00a0${sign}`,
  actions,
  events,
  refusals,
  places: {
    Go: "Via!",
    Jail: "Prigione",
    "Jail - Just Visiting": "Prigione - Transito",
    "Free Parking": "Posteggio Gratuito",
    "Go To Jail": "In Prigione!",
    "Income Tax": "Tassa Patrimoniale",
    "Luxury Tax": "Tassa di Lusso",
    "Super Tax": "Soprattassa",
    Chance: DECKS.chance,
    "Community Chest": DECKS.chest,
    Auction: "Asta",
    "Bus Ticket": "Biglietto dell'Autobus",
    "Birthday Gift": "Regalo di Compleanno",
  },
  cards,
};

export const italianPrompts: ShippedPrompts = {
  phases: {
    roll: {
      title: ({ player }, names) => `Turno di ${names.player(player)}`,
      waiting: ({ player }, names) => `${names.player(player)} sta per tirare i dadi`,
    },
    endTurn: {
      title: ({ player }, names) => `Turno di ${names.player(player)}`,
      waiting: ({ player }, names) => `${names.player(player)} sta finendo il turno`,
    },
    purchase: {
      title: ({ player, place }, names) => `${names.player(player)}, compri ${names.place(place)}?`,
      waiting: ({ player, place }, names) => `${names.player(player)} sta decidendo se comprare ${names.place(place)}`,
    },
    tax: {
      title: ({ player }, names) => `${names.player(player)}, scegli la tassa`,
      waiting: ({ player }, names) => `${names.player(player)} sta scegliendo come pagare la tassa`,
    },
    debt: {
      title: ({ player, payment }, names) => `${names.player(player)} deve ${names.sum(payment.amount)}`,
      detail: ({ payment: { to } }, names) =>
        `Creditore: ${typeof to === "number" ? names.player(to) : { bank: "Banca", pot: "Montepremi" }[to]}`,
      waiting: ({ player }, names) => `${names.player(player)} sta saldando un debito`,
    },
    auction: {
      title: ({ lot }, names) =>
        `Asta: ${typeof lot === "number" ? names.place(lot) : { house: "Casa", hotel: "Albergo" }[lot]}`,
      detail: ({ bids: [best] }, names) =>
        best ? `${names.player(best.player)} è in testa con ${names.sum(best.amount)}` : "Ancora nessuna offerta",
      waiting: ({ waiting }, names) =>
        `${names.list(waiting.map(names.player))} ${waiting.length === 1 ? "sta" : "stanno"} decidendo se offrire`,
      form: (seat, names) => `Offerta di ${names.player(seat)}`,
    },
    placement: {
      title: ({ player }, names) => `${names.player(player)}, dove vuoi costruire?`,
      waiting: ({ player }, names) => `${names.player(player)} sta scegliendo dove costruire`,
    },
    trade: {
      title: ({ trade }, names) => `Proposta di ${names.player(trade.from)} per ${names.player(trade.to)}`,
      waiting: ({ player }, names) => `${names.player(player)} sta valutando una proposta`,
      form: () => "Controproposta",
    },
    cardChoice: {
      title: ({ player }, names) => `${names.player(player)}, scegli`,
      detail: ({ deck, card }, names) => names.card(deck, card),
      waiting: ({ player }, names) => `${names.player(player)} sta scegliendo l'effetto di una carta`,
    },
    mortgagedDeed: {
      title: ({ player }, names) => `${names.player(player)}, questo contratto è ipotecato`,
      waiting: ({ player }, names) => `${names.player(player)} sta decidendo se estinguere un'ipoteca`,
    },
    dice: { title: () => "I dadi", waiting: () => "L'arbitro sta per comunicare i dadi" },
    card: { title: ({ deck }) => DECKS[deck], waiting: () => "L'arbitro sta per comunicare la carta" },
    plugin: {
      title: (phase, names) => names.plugin("title", phase, phase.player),
      waiting: ({ player, byChance }, names) =>
        byChance ? "L'arbitro sta per comunicare l'esito" : `${names.player(player)} sta scegliendo`,
    },
    over: {
      title: ({ winners }, names) =>
        `${winners.length === 1 ? "Vince" : "Vincono"} ${names.list(winners.map(names.player))}`,
      waiting: () => "La partita è finita",
    },
  },
  jail: {
    inside: "In prigione",
    visiting: "In transito",
    title: (player) => `${player} è in prigione`,
    attempt: (attempt, attempts, fine) =>
      `Tentativo ${attempt} di ${attempts} per fare un doppio${fine ? `: se fallisce, la cauzione è di ${fine}` : ""}`,
    turn: (turn, turns, fine) =>
      `Turno ${turn} di ${turns} in prigione${fine ? `: dopo il tiro si paga la cauzione di ${fine}` : ""}`,
    fineDue: (fine) => `È ora di pagare la cauzione di ${fine}`,
    wait: (turns) =>
      turns > 0 ? `Ancora ${counted(turns, "turno", "turni")} di attesa` : "Esce alla fine di questo turno",
  },
  placeDetails: {
    price: "Prezzo",
    rent: "Affitto",
    owning: (count, size) => `Con ${count} su ${size}`,
    wholeGroup: "Gruppo completo",
    buildings: (houses, hotel) => (houses > 0 ? buildings(houses, "house") + (hotel ? " + albergo" : "") : "Albergo"),
    houseCost: "Costo casa",
    hotelCost: "Costo albergo",
    mortgage: "Ipoteca",
    unmortgage: "Per estinguerla",
    rentNow: "Affitto attuale",
    timesThrow: (sum) => `${sum} × i dadi`,
    tax: "Tassa",
    ofAssets: "Oppure, dei beni",
    salary: "Stipendio",
    landing: "Fermandosi qui",
    prize: "Premio",
    pot: "Montepremi",
    fine: "Cauzione",
    mostTurns: "Turni al massimo",
    turns: "Turni di attesa",
  },
  start: (throws, player) => `Tiri per chi inizia: ${throws}. Inizia ${player}.`,
  labels: {
    endTurn: () => "Chiudi il turno",
    payFine: (sum) => `Paga la cauzione di ${sum}`,
    useJailCard: (_, { deck = "chance" }) => `Usa la carta (${DECKS[deck]})`,
    buy: (sum) => `Compra per ${sum}`,
    payTax: (sum, { choice }, rules) =>
      choice === "flat"
        ? `Paga la quota fissa di ${sum}`
        : `Paga ${rules.incomeTaxPercent}% dei beni${sum && `: ${sum}`}`,
    payDebt: (sum) => `Paga ${sum}`,
    bid: (sum) => `Offri ${sum}`,
    unmortgage: (sum) => `Estingui per ${sum}`,
    keepMortgage: () => "Tieni l'ipoteca",
    acceptTrade: (_, { fees }) => (fees ? undefined : "Accetta"),
    refuseTrade: () => "Rifiuta",
  },
};
