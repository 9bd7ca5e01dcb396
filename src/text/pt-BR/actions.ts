import type { Catalogue } from "../catalogue.js";
import { at } from "../label.js";
import { A_BUILDING, jailCard } from "./words.js";

export const actions: Catalogue["actions"] = {
  roll: () => "Jogar os dados",
  endTurn: () => "Encerrar a vez",
  buy: (label, names) => `Comprar${at(label, names)}`,
  decline: () => "Não comprar",
  payTax: ({ choice }) => (choice === "flat" ? "Pagar o imposto fixo" : "Pagar o imposto sobre os bens"),
  payFine: () => "Pagar a fiança",
  useJailCard: ({ deck = "chance" }) => `Usar a ${jailCard(deck)}`,
  build: (label, names) => `Construir ${A_BUILDING[label.building ?? "house"]}${at(label, names, " em")}`,
  sell: (label, names) => `Vender ${A_BUILDING[label.building ?? "house"]}${at(label, names, " de")}`,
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
};
