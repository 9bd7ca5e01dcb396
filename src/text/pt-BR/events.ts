import type { EventOf } from "../../engine/events.js";
import type { Catalogue } from "../catalogue.js";
import { listOptions, type Names } from "../names.js";
import { buildings, bundle, counted, DECKS, jailCard, lot, toParty } from "./words.js";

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
  }[reason];
  if (typeof from === "number") return `${names.player(from)} paga ${sum} ${toParty(to, names)}${purpose}.`;
  if (typeof to !== "number") return `Vão ${sum} ${toParty(to, names)}${purpose}.`;
  return `${names.player(to)} recebe ${sum}${from === "pot" ? " do bolão" : ""}${purpose}.`;
}

export const events: Catalogue["events"] = {
  turnStarted: ({ player }, names) => `É a vez de ${names.player(player)}.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} tira ${dice[0]} e ${dice[1]}${{ move: " nos dados", jail: " na prisão", rent: " para calcular o aluguel" }[reason]}.`,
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
  buildingsChanged({ place, houses, hotel }, names) {
    const standing = names.list([...(houses > 0 ? [buildings(houses, "house")] : []), ...(hotel ? ["um hotel"] : [])]);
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
    if (!given) return `${names.player(from)} pede ${taken} a ${names.player(to)}, sem dar nada em troca.`;
    return `${names.player(from)} oferece ${given} a ${names.player(to)}${taken ? ` em troca de ${taken}` : ", sem pedir nada em troca"}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason }, names) =>
    ({
      accepted: `${names.player(to)} aceita a proposta.`,
      refused: `${names.player(to)} recusa a proposta.`,
      countered: `${names.player(to)} faz uma contraproposta.`,
      withdrawn: `${names.player(from)} retira a proposta.`,
      void: `A proposta de ${names.player(from)} a ${names.player(to)} perde a validade.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "desiste do jogo" : "vai à falência"}.`,
  rulesChanged: ({ options }) => `As regras mudam: ${listOptions(options) || "nenhuma opção é alterada"}.`,
  gameOver({ winners, reason }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "vence" : "dividem a vitória"}`;
    return {
      lastPlayer: `${who} o jogo.`,
      bankruptcyLimit: `O limite de falências foi atingido: ${who}, com o maior patrimônio.`,
      roundLimit: `A última rodada terminou: ${who}, com o maior patrimônio.`,
    }[reason];
  },
};
