import type { PluginNames, Wording } from "../../plugin/index.js";

type Words<Data> = Wording<Data, unknown>;
type Tickets = { readonly tickets: readonly number[] };

function holders(opening: string, { tickets }: Tickets, { list, player }: PluginNames): string {
  const held = tickets.flatMap((count, seat) => (count > 0 ? `${player(seat)} (${count})` : []));
  return held.length > 0 ? `${opening}: ${list(held)}.` : "";
}

/** The wording of `megaMoves`. */
export const MEGA_WORDS: {
  readonly drawn: Words<string>;
  readonly bus: { readonly title: Words<unknown>; readonly label: Words<"ticket" | "ride"> };
  readonly gift: { readonly title: Words<unknown>; readonly label: Words<"ticket" | number> };
  readonly auction: Words<unknown>;
  readonly useTicket: Words<number>;
  readonly ticketUsed: Words<unknown>;
  readonly status: Words<Tickets>;
} = {
  drawn: {
    en: ({ player, data }) =>
      `${player} draws a bus ticket${data === "expiry" ? ", and all other tickets expire" : ""}.`,
    "pt-BR": ({ player, data }) =>
      `${player} tira uma passagem de ônibus${data === "expiry" ? ", e todas as outras vencem" : ""}.`,
    it: ({ player, data }) =>
      `${player} pesca un biglietto dell'autobus${data === "expiry" ? ", e tutti gli altri scadono" : ""}.`,
  },
  bus: {
    title: {
      en: ({ player }) => `${player}, the bus is here`,
      "pt-BR": ({ player }) => `${player}, o ônibus chegou`,
      it: ({ player }) => `${player}, è arrivato l'autobus`,
    },
    label: {
      en: ({ data }) => (data === "ticket" ? "Take a bus ticket" : "Ride to the next card place"),
      "pt-BR": ({ data }) => (data === "ticket" ? "Pegar uma passagem" : "Ir até a próxima casa de cartas"),
      it: ({ data }) => (data === "ticket" ? "Prendi un biglietto" : "Vai alla prossima casella delle carte"),
    },
  },
  gift: {
    title: {
      en: ({ player }) => `${player}, choose your gift`,
      "pt-BR": ({ player }) => `${player}, escolha seu presente`,
      it: ({ player }) => `${player}, scegli il tuo regalo`,
    },
    label: {
      en: ({ data }, { sum }) => `Take ${data === "ticket" ? "a bus ticket" : sum(data)}`,
      "pt-BR": ({ data }, { sum }) => `Pegar ${data === "ticket" ? "uma passagem" : sum(data)}`,
      it: ({ data }, { sum }) => `Prendi ${data === "ticket" ? "un biglietto" : sum(data)}`,
    },
  },
  auction: {
    en: ({ player }) => `${player}, which deed shall the bank auction?`,
    "pt-BR": ({ player }) => `${player}, qual título o banco vai leiloar?`,
    it: ({ player }) => `${player}, quale contratto va all'asta?`,
  },
  useTicket: {
    en: ({ data }, { place }) => `Use a ticket to ${place(data)}`,
    "pt-BR": ({ data }, { place }) => `Usar uma passagem até ${place(data)}`,
    it: ({ data }, { place }) => `Usa un biglietto per ${place(data)}`,
  },
  ticketUsed: {
    en: ({ player }) => `${player} uses a bus ticket.`,
    "pt-BR": ({ player }) => `${player} usa uma passagem de ônibus.`,
    it: ({ player }) => `${player} usa un biglietto dell'autobus.`,
  },
  status: {
    en: ({ data }, names) => holders("Bus tickets", data, names),
    "pt-BR": ({ data }, names) => holders("Passagens de ônibus", data, names),
    it: ({ data }, names) => holders("Biglietti dell'autobus", data, names),
  },
};
