// What the columns and effects of cards are called, in English, Portuguese and Italian.
import { DECK_WORDS } from "./board-words.js";
import type { Headings } from "./header.js";
import { words } from "./words.js";

const COLUMNS = words({
  deck: "pile, card deck, baralho, monte, mazzo",
  option: "opção, opzione",
  text: "label, card text, wording, texto, testo",
  effect: "action, efeito, ação, effetto, azione",
  amount: "sum, value, money, valor, quantia, importo, valore, somma",
  steps: "spaces, squares, passos, casas, passi, caselle",
  destination: "to, target, move to, go to, destino, destinazione",
  per_house: "house, each house, por casa, per casa",
  per_hotel: "hotel, each hotel, por hotel, per albergo",
  times_rent: "rent multiplier",
  times_throw: "dice multiplier",
  salary: "collect salary, salário, stipendio",
  copies: "count, quantity, qty, quantidade, cópias, quantità, copie",
  plugin: "",
  step: "",
  data: "",
});

const VAGUE_COLUMNS = words({
  text: "card, cards, description, name, title, carta, cartas, carte, descrição, descrizione, nome",
  effect: "kind, type, tipo",
});

export type CardField = (typeof COLUMNS.meanings)[number];

export const CARD_HEADINGS: Headings<CardField> = {
  fields: COLUMNS.meanings,
  fieldOf: (heading) => COLUMNS.meaningOf(heading),
  vague: (heading) => VAGUE_COLUMNS.meaningOf(heading),
  alone: "text",
};

export const DECKS = words(DECK_WORDS);

export const EFFECTS = words({
  advance: "advance to, go to, move to, avance, avançar, avance até, vá para, avanza, avanzare, vai a",
  backTo: "go back to, return to, volte para, voltar para, torna a",
  nearest: "advance to nearest, move to nearest, next, mais próxima, mais próximo, più vicina, più vicino",
  move: "forward, move forward, mover, ande, muovi",
  back: "go back, move back, volte, voltar, recue, indietro, torna indietro",
  collect: "receive, get, gain, earn, receba, receber, ganhe, incassa, ricevi, ritira, ritirate",
  pay: "fine, fee, lose, pay bank, pague, pagar, paga, pagate, pagare",
  collectFromEach: "collect from each player, collect from all, collect from players, receba de cada, ricevi da tutti",
  payEach: "pay each player, pay all, pay players, pague a cada, paga a tutti",
  repairs: "repair, street repairs, reparos, reformas, riparazioni, manutenzione",
  goToJail: "go to prison, vá para a prisão, in prigione, vai in prigione",
  jailCard: `get out of jail, get out of jail free, jail free, saída livre da prisão, saída da prisão, sair da prisão,
    uscita di prigione, esci di prigione, uscite gratis di prigione`,
  choice: "choose, escolha, scelta",
  draw: "draw a card, compre uma carta, pesca",
  payOrDraw: "",
  moveOrDraw: "",
  moveUpTo: "",
  plugin: "",
  emptyDeck: "",
});

export type Effect = (typeof EFFECTS.meanings)[number];
