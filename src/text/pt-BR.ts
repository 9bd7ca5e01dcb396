import type { EventOf } from "../engine/events.js";
import type { Building, Bundle, Lot, Party, Phase } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import type { ShippedCatalogue, ShippedPrompts } from "./catalogue.js";
import { at } from "./label.js";
import { extraName, listBundle, listDice, listOptions, listProblems, type Names } from "./names.js";

// No article or adjective agrees with a player or a place: their gender is unknown.

const DECKS = { chance: "Sorte/Revés", chest: "Cofre Comunitário" };

const A_BUILDING = { house: "uma casa", hotel: "um hotel" };

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function buildings(count: number, building: Building): string {
  return building === "house" ? counted(count, "casa", "casas") : counted(count, "hotel", "hotéis");
}

function toParty(who: Party, names: Names): string {
  if (typeof who === "number") return `a ${names.player(who)}`;
  return who === "bank" ? "ao banco" : "ao bolão da Parada Livre";
}

function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? `o título de ${names.place(what)}` : A_BUILDING[what];
}

export function jailCard(deck: DeckName): string {
  return `carta de saída livre da prisão (${DECKS[deck]})`;
}

function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, (deck) => `uma ${jailCard(deck)}`);
}

const actions: ShippedCatalogue["actions"] = {
  roll: () => "Jogar os dados",
  endTurn: () => "Encerrar a vez",
  buy: (label, names) => `Comprar${at(label, names)}`,
  decline: () => "Não comprar",
  payTax: ({ choice }) => (choice === "flat" ? "Pagar o imposto fixo" : "Pagar o imposto sobre os bens"),
  choose: ({ chosen }, names) => (chosen ? names.cardOption(chosen.deck, chosen.card, chosen.option) : "Escolher"),
  payFine: () => "Pagar a fiança",
  useJailCard: ({ deck = "chance" }) => `Usar a ${jailCard(deck)}`,
  build: (label, names) => `Construir ${A_BUILDING[label.building ?? "house"]}${at(label, names, " em")}`,
  sell: (label, names) =>
    `Vender ${label.extra ? extraName(label.extra, names) : A_BUILDING[label.building ?? "house"]}${at(label, names, " de")}`,
  mortgage: (label, names) => `Hipotecar${at(label, names)}`,
  unmortgage: (label, names) => `Desipotecar${at(label, names)}`,
  keepMortgage: () => "Manter a hipoteca",
  payDebt: () => "Pagar a dívida",
  giveUp: () => "Declarar falência",
  bid: () => "Dar um lance",
  pass: () => "Passar",
  proposeTrade: ({ partner }, names) =>
    `Fazer uma proposta${partner === undefined ? "" : ` a ${names.player(partner)}`}`,
  counterTrade: () => "Fazer uma contraproposta",
  acceptTrade: ({ fees }, names) => `Aceitar a proposta${fees ? ` e pagar ${names.sum(fees)} de juros` : ""}`,
  refuseTrade: () => "Recusar a proposta",
  withdrawTrade: () => "Retirar a proposta",
  resign: () => "Desistir do jogo",
  plugin: ({ move }, names) => (move ? names.plugin("move", move, move.player) : ""),
};

function paid({ from, to, amount, reason, place }: EventOf<"paid">, names: Names): string {
  const sum = names.sum(amount);
  const where = place === null ? "" : names.place(place);
  const purpose = {
    salary: " de salário",
    rent: ` pelo aluguel de ${where}`,
    tax: ` a título de ${where}`,
    card: "",
    jackpot: ` por cair em ${where}`,
    mortgageFee: ` pelos juros da hipoteca de ${where}`,
    jailFine: " para sair da prisão",
    purchase: ` pelo título de ${where}`,
    auction: " pelo lance vencedor",
    building: ` para construir em ${where}`,
    sale: ` pela venda de construções em ${where}`,
    mortgage: ` pela hipoteca de ${where}`,
    unmortgage: ` para resgatar a hipoteca de ${where}`,
    trade: " na troca",
    bankruptcy: ", tudo o que lhe resta",
    referee: " por decisão da arbitragem",
    plugin: "",
  }[reason];
  if (typeof from === "number") return `${names.player(from)} paga ${sum} ${toParty(to, names)}${purpose}.`;
  if (typeof to !== "number") return `Vão ${sum} ${toParty(to, names)}${purpose}.`;
  return `${names.player(to)} recebe ${sum}${from === "pot" ? " do bolão" : ""}${purpose}.`;
}

const events: ShippedCatalogue["events"] = {
  turnStarted: ({ player }, names) => `É a vez de ${names.player(player)}.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} tira ${listDice(dice, "e")}${{ move: " nos dados", jail: " na prisão", rent: " para calcular o aluguel" }[reason]}.`,
  moved({ player, to, steps, reason }, names) {
    if (reason === "jail") return `${names.player(player)} vai direto para a prisão.`;
    const verb = steps === null ? "vai direto" : steps < 0 ? "volta" : "avança";
    return `O peão de ${names.player(player)} ${verb} para ${names.place(to)}.`;
  },
  paid,
  cardDrawn: ({ player, deck, card }, names) =>
    `${names.player(player)} tira uma carta de ${DECKS[deck]}: "${names.card(deck, card)}"`,
  jailCardMoved({ deck, from, to, reason }, names) {
    if (to !== null) return `${names.player(to)} ${reason === "drawn" ? "guarda" : "recebe"} a ${jailCard(deck)}.`;
    return from !== null && reason === "used"
      ? `${names.player(from)} usa a ${jailCard(deck)}.`
      : `A ${jailCard(deck)} volta para o fim da pilha.`;
  },
  jailed: ({ player, reason }, names) =>
    `${names.player(player)} fica atrás das grades${reason === "doubles" ? " por tirar números iguais vezes demais" : ""}.`,
  stayedInJail: ({ player, turns }, names) =>
    `${names.player(player)} já passou ${counted(turns, "jogada", "jogadas")} na prisão.`,
  released: ({ player, reason }, names) =>
    `${names.player(player)} sai da prisão${reason === "doubles" ? " por tirar números iguais" : ""}.`,
  deedOffered: ({ player, place, price }, names) =>
    `${names.player(player)} pode comprar ${names.place(place)} por ${names.sum(price)}.`,
  deedDeclined: ({ player, place }, names) => `${names.player(player)} não compra ${names.place(place)}.`,
  deedMoved: ({ place, to }, names) =>
    `O título de ${names.place(place)} ${to === null ? "volta para o banco" : `agora é de ${names.player(to)}`}.`,
  buildingsChanged({ place, houses, hotel, extra }, names) {
    const standing = names.list([
      ...(houses > 0 ? [buildings(houses, "house")] : []),
      ...(hotel ? ["um hotel"] : []),
      ...(extra ? [extraName(extra, names)] : []),
    ]);
    return `${names.place(place)} ${standing ? `agora tem ${standing}` : "fica sem construções"}.`;
  },
  mortgageChanged: ({ place, mortgaged }, names) =>
    `O título de ${names.place(place)} ${mortgaged ? "agora está" : "não está mais"} hipotecado.`,
  debtOpened: ({ player, payment }, names) =>
    `${names.player(player)} deve ${names.sum(payment.amount)} ${toParty(payment.to, names)} e precisa levantar dinheiro.`,
  auctionStarted: (event, names) => `O banco leiloa ${lot(event.lot, names)}.`,
  bidPlaced: ({ player, amount }, names) => `${names.player(player)} dá um lance de ${names.sum(amount)}.`,
  passed: ({ player }, names) => `${names.player(player)} passa.`,
  auctionEnded: (event, names) =>
    event.winner === null
      ? `Ninguém dá lance, e o banco fica com ${lot(event.lot, names)}.`
      : `${names.player(event.winner)} arremata ${lot(event.lot, names)} por ${names.sum(event.amount)}.`,
  tradeProposed({ trade: { from, to, give, take } }, names) {
    const [given, taken] = [bundle(give, names), bundle(take, names)];
    const free = (verb: string) => ((give.goods ?? take.goods) ? "" : `, sem ${verb} nada em troca`);
    if (!given) return `${names.player(from)} pede ${taken} a ${names.player(to)}${free("dar")}.`;
    return `${names.player(from)} oferece ${given} a ${names.player(to)}${taken ? ` em troca de ${taken}` : free("pedir")}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason, timedOut }, names) =>
    ({
      accepted: `${names.player(to)} aceita a proposta.`,
      refused: `${names.player(to)} ${timedOut ? "não responde a tempo, e a proposta expira" : "recusa a proposta"}.`,
      countered: `${names.player(to)} faz uma contraproposta.`,
      withdrawn: `${names.player(from)} retira a proposta.`,
      void: `A proposta de ${names.player(from)} a ${names.player(to)} perde a validade.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "desiste do jogo" : "vai à falência"}.`,
  rulesChanged: ({ options }) => `As regras mudam: ${listOptions(options) || "nenhuma opção é alterada"}.`,
  plugin: (event, names) => names.plugin("event", event, event.player),
  gameOver({ winners, reason, ending }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "vence" : "dividem a vitória"}`;
    return {
      lastPlayer: `${who} o jogo.`,
      plugin: `${ending ? names.plugin("ending", ending, winners) : ""} ${who} o jogo.`.trimStart(),
      bankruptcyLimit: `O limite de falências foi atingido: ${who}, com o maior patrimônio.`,
      roundLimit: `A última rodada terminou: ${who}, com o maior patrimônio.`,
    }[reason];
  },
};

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "falta jogar os dados",
  endTurn: "falta encerrar a jogada",
  purchase: "falta comprar ou recusar o título",
  tax: "falta escolher como pagar o imposto",
  debt: "há uma dívida a acertar",
  auction: "há um leilão em andamento",
  placement: "falta colocar a construção arrematada",
  trade: "há uma proposta à espera de resposta",
  cardChoice: "falta escolher uma opção da carta",
  mortgagedDeed: "falta resgatar ou manter a hipoteca",
  dice: "falta a arbitragem informar os dados",
  card: "falta a arbitragem informar a carta",
  plugin: "falta fazer uma escolha",
  over: "o jogo acabou",
};

const refusals: ShippedCatalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "O valor deve ser um número inteiro.";
    if (field === "give" || field === "take")
      return "Uma proposta leva valores inteiros a partir de 0, cartas de saída da prisão e títulos, sem repetir nenhum.";
    return `O campo "${field}" da ação está faltando, errado ou sobrando.`;
  },
  noSuchPlayer: ({ seat }) => `Não há ninguém no assento ${seat}.`,
  noSuchPlace: ({ place }) => `O tabuleiro não tem o lugar ${place}.`,
  noSuchCard: ({ deck, card }) => `A pilha de ${DECKS[deck]} não tem a carta ${card}.`,
  noSuchOption: () => "Essa carta não tem essa opção.",
  playerIsOut: ({ seat }, names) => `${names.player(seat)} está fora do jogo.`,
  gameIsOver: () => "O jogo acabou.",
  wrongPhase: ({ phase }) => `Agora não: ${AWAITED[phase]}.`,
  notYourTurn: ({ awaited }, names) => `O jogo está esperando por ${names.player(awaited)}.`,
  ruledOut: ({ option }) => `Estas regras não permitem isso (veja a opção "${option}").`,
  forbidden: ({ reason }) => reason ?? "Esta variante proíbe isso.",
  notEnoughCash: ({ seat, needed, cash }, names) =>
    `É preciso ter ${names.sum(needed)}, e ${names.player(seat)} tem ${names.sum(cash)}.`,
  notInJail: () => "Só quem está na prisão pode fazer isso.",
  boardHasNoJail: () => "Este tabuleiro não tem prisão.",
  noJailCard: ({ seat, deck }, names) =>
    seat === null
      ? `Não resta nenhuma carta de saída livre da prisão na pilha de ${DECKS[deck]}.`
      : `${names.player(seat)} não tem essa ${jailCard(deck)}.`,
  cardIsHeld: ({ seat, deck, card }, names) => `A carta ${card} de ${DECKS[deck]} está com ${names.player(seat)}.`,
  notADeed: ({ place }, names) => `${names.place(place)} não tem título.`,
  notAStreet: ({ place }, names) => `${names.place(place)} não é um terreno, por isso não recebe construções.`,
  notOwner: ({ seat, place }, names) => `${names.player(seat)} não tem o título de ${names.place(place)}.`,
  unowned: ({ place }, names) => `${names.place(place)} é do banco, por isso não pode ter construções nem hipoteca.`,
  notLandedOn: ({ place }, names) => `Só é possível construir em ${names.place(place)} logo depois de cair lá.`,
  groupIncomplete: ({ place }, names) => `Para construir é preciso ter o grupo todo, e falta ${names.place(place)}.`,
  groupMortgaged: ({ place }, names) => `O título de ${names.place(place)}, do mesmo grupo, está hipotecado.`,
  groupHasBuildings: ({ place }, names) => `O grupo não pode ter construções, e ainda há em ${names.place(place)}.`,
  unevenBuilding: ({ place }, names) =>
    `As construções devem ser distribuídas por igual no grupo: comece por ${names.place(place)}.`,
  hasBuildings: ({ place }, names) => `Há construções em ${names.place(place)}.`,
  isMortgaged: ({ place }, names) => `O título de ${names.place(place)} está hipotecado.`,
  notMortgaged: ({ place }, names) => `O título de ${names.place(place)} não está hipotecado.`,
  fullyBuilt: ({ place }, names) => `Essa construção não cabe mais em ${names.place(place)}.`,
  nothingToSell: ({ place }, names) => `Não há construção para vender em ${names.place(place)}.`,
  wrongBuilding: ({ place, expected }, names) =>
    `Em ${names.place(place)} agora é a vez de ${A_BUILDING[expected]}, não de ${expected === "house" ? A_BUILDING.hotel : A_BUILDING.house}.`,
  outOfStock: ({ building, needed, stock }) => `É preciso ter ${buildings(needed, building)}, e o banco tem ${stock}.`,
  canPayDebt: ({ debt, raisable }, names) =>
    `A dívida de ${names.sum(debt)} pode ser paga: é possível juntar ${names.sum(raisable)}.`,
  notABidder: () => "Só pode dar lance quem tem onde colocar essa construção.",
  alreadyLeading: () => "Quem deu o maior lance espera pelos demais.",
  alreadyPassed: () => "Quem passou espera o próximo lance.",
  bidTooLow: ({ least }, names) => `O lance mínimo é de ${names.sum(least)}.`,
  tradeWithSelf: () => "Uma troca precisa de outra pessoa.",
  emptyTrade: () => "Uma troca precisa dar ou pedir alguma coisa.",
  notYourOffer: () => "Só quem fez a proposta pode retirá-la.",
  tooManyOffers: ({ limit }) =>
    `Cada participante só pode fazer ${counted(limit, "proposta", "propostas")} por jogada.`,
  debtNotCovered: ({ seat, short }, names) =>
    `Com essa troca, ${names.player(seat)} ainda precisaria de ${names.sum(short)} para pagar a dívida.`,
  invalidRules: ({ problems }) => `Regras inválidas: ${listProblems(problems)}`,
  plugin: (refusal, names) =>
    refusal.name === "notAChoice" ? "Essa não é uma das opções." : names.plugin("refusal", refusal),
};

const TO_GO = "Avance até o Ponto de Partida e receba $200";
const TO_JAIL = "Vá direto para a prisão, sem passar pelo Ponto de Partida e sem receber $200";
const OUT_OF_JAIL = "Saída livre da prisão: guarde esta carta até precisar dela ou vendê-la";
const TO_RAILROAD =
  "Avance até a próxima ferrovia. Se ela for de alguém, pague o dobro do aluguel; se não, você pode comprá-la do banco";

const cards: ShippedCatalogue["cards"] = {
  classic: {
    chance: [
      TO_GO,
      "Avance até Illinois Avenue",
      "Avance até St. Charles Place. Se passar pelo Ponto de Partida, receba $200",
      "Avance até o próximo serviço público. Se ele for de alguém, jogue os dados e pague dez vezes o que tirar; se não, você pode comprá-lo do banco",
      TO_RAILROAD,
      "O banco lhe pagou dividendos de $50.",
      "Volte três casas",
      TO_JAIL,
      "Seus imóveis precisam de reforma: pague $25 por casa e $100 por hotel",
      "Contribua com a assistência social: pague $15",
      OUT_OF_JAIL,
      "Pegue o trem em Reading Railroad. Se passar pelo Ponto de Partida, receba $200",
      "Dê um passeio no calçadão: avance até Boardwalk",
      "Você assumiu a presidência do conselho: pague $50 a cada participante",
      "Sua poupança imobiliária rendeu: receba $150",
      TO_RAILROAD,
    ],
    chest: [
      TO_GO,
      "O banco errou a seu favor: receba $200",
      "Consulta médica: pague $50",
      "Noite de estreia na ópera: receba $50 de cada participante pelos ingressos",
      "Você vendeu suas ações: receba $45",
      OUT_OF_JAIL,
      TO_JAIL,
      "Saiu a restituição do Imposto de Renda: receba $20",
      "Você resgatou seu seguro de vida: receba $100",
      "Chegou a conta do hospital: pague $100",
      "Taxa escolar: pague $150",
      "Receba $25 pelos serviços prestados",
      "Saiu a caixinha de Natal: receba $100",
      "Você ficou em segundo lugar num concurso de beleza: receba $10",
      "Você ganhou uma herança: receba $100",
      "Obras na sua rua: pague $40 por casa e $115 por hotel",
    ],
  },
  italian: {
    chance: [
      "Avance até Via! e receba €200",
      "Você errou o caminho: volte três casas",
      "Vá para a prisão, sem passar por Via!",
      "Multa por estacionar em local proibido: pague €40",
    ],
    chest: [
      "Saída livre da prisão: guarde esta carta até precisar dela",
      "Uma apólice antiga lhe rende €100",
      "Chegou a conta do dentista: pague €50",
      "É seu aniversário: receba €10 de cada participante",
    ],
  },
};

export const portuguese: ShippedCatalogue = {
  locale: "pt-BR",
  money: (sign, amount) => (sign === "$" ? `$${amount}` : `${sign}\u00a0${amount}`),
  actions,
  events,
  refusals,
  places: {
    Go: "Ponto de Partida",
    Jail: "Prisão",
    "Jail - Just Visiting": "Prisão - Só Visitando",
    "Free Parking": "Parada Livre",
    "Go To Jail": "Vá para a Prisão",
    "Income Tax": "Imposto de Renda",
    "Luxury Tax": "Imposto de Luxo",
    "Super Tax": "Sobretaxa",
    Chance: DECKS.chance,
    "Community Chest": DECKS.chest,
    Auction: "Leilão",
    "Bus Ticket": "Passagem de Ônibus",
    "Birthday Gift": "Presente de Aniversário",
  },
  cards,
};

export const portuguesePrompts: ShippedPrompts = {
  phases: {
    roll: {
      title: ({ player }, names) => `Vez de ${names.player(player)}`,
      waiting: ({ player }, names) => `${names.player(player)} vai jogar os dados`,
    },
    endTurn: {
      title: ({ player }, names) => `Vez de ${names.player(player)}`,
      waiting: ({ player }, names) => `${names.player(player)} está encerrando a vez`,
    },
    purchase: {
      title: ({ player, place }, names) => `${names.player(player)}, vai comprar ${names.place(place)}?`,
      waiting: ({ player, place }, names) => `${names.player(player)} está decidindo se compra ${names.place(place)}`,
    },
    tax: {
      title: ({ player }, names) => `${names.player(player)}, escolha o imposto`,
      waiting: ({ player }, names) => `${names.player(player)} está escolhendo como pagar o imposto`,
    },
    debt: {
      title: ({ player, payment }, names) => `${names.player(player)} deve ${names.sum(payment.amount)}`,
      detail: ({ payment: { to } }, names) =>
        `Credor: ${typeof to === "number" ? names.player(to) : { bank: "Banco", pot: "Bolão" }[to]}`,
      waiting: ({ player }, names) => `${names.player(player)} está acertando uma dívida`,
    },
    auction: {
      title: ({ lot }, names) =>
        `Leilão: ${typeof lot === "number" ? names.place(lot) : { house: "Casa", hotel: "Hotel" }[lot]}`,
      detail: ({ bids: [best] }, names) =>
        best ? `${names.player(best.player)} lidera com ${names.sum(best.amount)}` : "Nenhum lance ainda",
      waiting: ({ waiting }, names) =>
        `${names.list(waiting.map(names.player))} ${waiting.length === 1 ? "está" : "estão"} pensando em dar um lance`,
      form: (seat, names) => `Lance de ${names.player(seat)}`,
    },
    placement: {
      title: ({ player }, names) => `${names.player(player)}, onde vai construir?`,
      waiting: ({ player }, names) => `${names.player(player)} está escolhendo onde construir`,
    },
    trade: {
      title: ({ trade }, names) => `${names.player(trade.from)} faz uma proposta a ${names.player(trade.to)}`,
      waiting: ({ player }, names) => `${names.player(player)} está avaliando uma proposta`,
      form: () => "Contraproposta",
    },
    cardChoice: {
      title: ({ player }, names) => `${names.player(player)}, escolha`,
      detail: ({ deck, card }, names) => names.card(deck, card),
      waiting: ({ player }, names) => `${names.player(player)} está escolhendo o efeito de uma carta`,
    },
    mortgagedDeed: {
      title: ({ player }, names) => `${names.player(player)}, este título está hipotecado`,
      waiting: ({ player }, names) => `${names.player(player)} está decidindo se resgata uma hipoteca`,
    },
    dice: { title: () => "Os dados", waiting: () => "O árbitro vai informar os dados" },
    card: { title: ({ deck }) => DECKS[deck], waiting: () => "O árbitro vai informar a carta" },
    plugin: {
      title: (phase, names) => names.plugin("title", phase, phase.player),
      waiting: ({ player, byChance }, names) =>
        byChance ? "O árbitro vai informar o resultado" : `${names.player(player)} está escolhendo`,
    },
    over: {
      title: ({ winners }, names) =>
        `${names.list(winners.map(names.player))} ${winners.length === 1 ? "vence" : "dividem a vitória"}`,
      waiting: () => "O jogo acabou",
    },
  },
  jail: {
    inside: "Na prisão",
    visiting: "Só visitando",
    title: (player) => `${player} está na prisão`,
    attempt: (attempt, attempts, fine) =>
      `Tentativa ${attempt} de ${attempts} de tirar números iguais${fine ? `: se falhar, paga a fiança de ${fine}` : ""}`,
    turn: (turn, turns, fine) =>
      `Jogada ${turn} de ${turns} na prisão${fine ? `: depois do dado, paga a fiança de ${fine}` : ""}`,
    fineDue: (fine) => `É hora de pagar a fiança de ${fine}`,
    wait: (turns) => (turns > 0 ? `Mais ${counted(turns, "jogada", "jogadas")} de espera` : "Sai ao fim desta jogada"),
  },
  placeDetails: {
    price: "Preço",
    rent: "Aluguel",
    owning: (count, size) => `Com ${count} de ${size}`,
    wholeGroup: "Grupo completo",
    buildings: (houses, hotel) => (houses > 0 ? buildings(houses, "house") + (hotel ? " + hotel" : "") : "Hotel"),
    houseCost: "Custo da casa",
    hotelCost: "Custo do hotel",
    mortgage: "Hipoteca",
    unmortgage: "Resgate",
    rentNow: "Aluguel atual",
    timesThrow: (sum) => `${sum} × os dados`,
    tax: "Imposto",
    ofAssets: "Ou, dos bens",
    salary: "Salário",
    landing: "Ao cair aqui",
    prize: "Prêmio",
    pot: "Bolão",
    fine: "Fiança",
    mostTurns: "Máx. de jogadas",
    turns: "Jogadas de espera",
  },
  start: (throws, player) => `Dados para ver quem começa: ${throws}. ${player} começa.`,
  labels: {
    payFine: (sum) => `Pagar a fiança de ${sum}`,
    useJailCard: (_, { deck = "chance" }) => `Usar a carta (${DECKS[deck]})`,
    buy: (sum) => `Comprar por ${sum}`,
    payTax: (sum, { choice }, rules) =>
      choice === "flat"
        ? `Pagar o valor fixo de ${sum}`
        : `Pagar ${rules.incomeTaxPercent}% dos bens${sum && `: ${sum}`}`,
    payDebt: (sum) => `Pagar ${sum}`,
    bid: (sum) => `Dar lance de ${sum}`,
    unmortgage: (sum) => `Resgatar por ${sum}`,
    acceptTrade: (_, { fees }) => (fees ? undefined : "Aceitar"),
    refuseTrade: () => "Recusar",
  },
};
