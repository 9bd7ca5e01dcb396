import type { Catalogue } from "../catalogue.js";
import { at } from "../label.js";
import { jailCard } from "./words.js";

export const actions: Catalogue["actions"] = {
  roll: () => "Throw the dice",
  endTurn: () => "End the turn",
  buy: (label, names) => `Buy${at(label, names)}`,
  decline: () => "Do not buy",
  payTax: ({ choice }) => (choice === "flat" ? "Pay the flat tax" : "Pay the tax on assets"),
  payFine: () => "Pay the fine",
  useJailCard: ({ deck = "chance" }) => `Use ${jailCard(deck)}`,
  build: (label, names) => `Build a ${label.building ?? "house"}${at(label, names, " on")}`,
  sell: (label, names) => `Sell a ${label.building ?? "house"}${at(label, names, " from")}`,
  mortgage: (label, names) => `Mortgage${at(label, names)}`,
  unmortgage: (label, names) => `Lift the mortgage${at(label, names, " on")}`,
  keepMortgage: () => "Keep the mortgage",
  payDebt: () => "Pay the debt",
  giveUp: () => "Go bankrupt",
  bid: () => "Bid",
  pass: () => "Pass",
  proposeTrade: ({ partner }, names) => `Make an offer${partner === undefined ? "" : ` to ${names.player(partner)}`}`,
  counterTrade: () => "Make a counter-offer",
  acceptTrade: ({ fees }, names) => `Accept the offer${fees ? `, and pay ${names.sum(fees)} in interest` : ""}`,
  refuseTrade: () => "Refuse the offer",
  withdrawTrade: () => "Withdraw the offer",
  resign: () => "Resign",
};
