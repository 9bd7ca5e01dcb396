import { type GameView, type PluginNames, rentOf, type Seat } from "../../plugin/index.js";
import { defineShipped } from "./define-shipped.js";

/** An immunity as a trade offers it. With `landings` at 0, it is for good. */
export type ImmunityTerms = { readonly deeds: readonly number[]; readonly landings: number };
/** An immunity in force. The state of `rentImmunity` is a list of them. */
export type Immunity = ImmunityTerms & { readonly holder: Seat };

const MOST_IMMUNITIES = 20;
/** What bots take an immunity for good to last. */
const LANDINGS_TO_COME = 8;

/** A trade may waive one player's rent on named deeds, for some landings or for good. It lapses for a deed that changes hands. */
export const rentImmunity = /* @__PURE__ */ defineShipped({
  id: "rentImmunity",
  state: [] as readonly Immunity[],
  data: {} as { immunity: ImmunityTerms; waived: number },
  rules: () => ({ trades: true }),

  goods: {
    immunity: {
      label: { en: "Rent immunity", "pt-BR": "Isenção de aluguel", it: "Esenzione dall'affitto" },
      text: {
        en: ({ data }, { list, place }) =>
          `no rent on ${list(data.deeds.map(place))} (${data.landings ? `landings: ${data.landings}` : "for good"})`,
        "pt-BR": ({ data }, { list, place }) =>
          `isenção de aluguel em ${list(data.deeds.map(place))} (${data.landings ? `paradas: ${data.landings}` : "para sempre"})`,
        it: ({ data }, { list, place }) =>
          `nessun affitto su ${list(data.deeds.map(place))} (${data.landings ? `soste: ${data.landings}` : "per sempre"})`,
      },
      fields: {
        deeds: { kind: "deeds", label: { en: "Deeds", "pt-BR": "Títulos", it: "Contratti" } },
        landings: {
          kind: "count",
          label: { en: "Landings (0 for good)", "pt-BR": "Paradas (0 para sempre)", it: "Soste (0 per sempre)" },
        },
      },
      allow({ view, state, player }, { deeds }, { from, to, give, take }) {
        const [given, taken, holder] = player === from ? [give, take, to] : [take, give, from];
        const willOwn = (place: number) =>
          taken.deeds.includes(place) || (view.deeds[place]?.owner === player && !given.deeds.includes(place));
        if (deeds.length === 0 || !deeds.every(willOwn)) return "notTheOwner";
        return state.filter((other) => other.holder === holder).length < MOST_IMMUNITIES || "tooMany";
      },
      give: (game, { deeds, landings }, holder) => game.setState([...game.state, { deeds, landings, holder }]),
      // A bare street may yet be built on, so its rent is not all that is given up.
      worth({ view }, { deeds, landings }) {
        const dearest = Math.max(
          ...deeds.map((place) => Math.max(rentOf(view, place, 7), hotelRentOf(view, place) / 4)),
        );
        return dearest * Math.min(landings || Infinity, LANDINGS_TO_COME * deeds.length);
      },
    },
  },

  amount: {
    rent: ({ state, player }, { amount, place }) => (state.some(covers(player, place)) ? 0 : amount),
  },

  remember: {
    deedMoved: ({ state }, { place }) =>
      state.flatMap((immunity) => {
        const deeds = immunity.deeds.filter((deed) => deed !== place);
        return deeds.length > 0 ? { ...immunity, deeds } : [];
      }),
    playerOut: ({ state }, { player }) => state.filter(({ holder }) => holder !== player),
  },

  on: {
    landed(game, { player, place }) {
      const covering = game.state.filter(covers(player, place));
      const used = covering.find(({ landings }) => landings === 0) ?? covering[0];
      if (!used || game.view.deeds[place]?.mortgaged) return;
      game.tell("waived", place);
      if (used.landings === 0) return;
      const rest = used.landings > 1 ? [{ ...used, landings: used.landings - 1 }] : [];
      game.setState(game.state.toSpliced(game.state.indexOf(used), 1, ...rest));
    },
  },

  events: {
    waived: {
      en: ({ player, data }, { place }) => `${player} is immune to the rent of ${place(data)}.`,
      "pt-BR": ({ player, data }, { place }) => `${player} tem isenção do aluguel de ${place(data)}.`,
      it: ({ player, data }, { place }) => `${player} è esente dall'affitto di ${place(data)}.`,
    },
  },
  refusals: {
    notTheOwner: {
      en: "Immunity is for one or more deeds that its giver will own after the trade.",
      "pt-BR": "A isenção vale para títulos que serão de quem a concede depois da troca.",
      it: "L'esenzione vale per contratti che dopo lo scambio saranno di chi la concede.",
    },
    tooMany: {
      en: `A player with ${MOST_IMMUNITIES} immunities may take no more.`,
      "pt-BR": `Quem tem ${MOST_IMMUNITIES} isenções não pode receber outra.`,
      it: `Chi ha ${MOST_IMMUNITIES} esenzioni non può riceverne altre.`,
    },
  },
  status: {
    en: ({ data }, names) =>
      data.map((each) => `${names.player(each.holder)} pays no rent on ${listed(each, names)}.`).join(" "),
    "pt-BR": ({ data }, names) =>
      data.map((each) => `${names.player(each.holder)} não paga aluguel em ${listed(each, names)}.`).join(" "),
    it: ({ data }, names) =>
      data.map((each) => `${names.player(each.holder)} non paga l'affitto su ${listed(each, names)}.`).join(" "),
  },

  invariants: [
    {
      name: "immunitiesAreOnOthersDeeds",
      description: "Each immunity is held by a player in the game, on deeds that another player owns.",
      state: ({ state, view }) =>
        state.every(
          ({ holder, deeds, landings }) =>
            view.players[holder]?.out === false &&
            Number.isSafeInteger(landings) &&
            landings >= 0 &&
            deeds.length > 0 &&
            deeds.every((place) => (view.deeds[place]?.owner ?? holder) !== holder),
        ),
    },
    {
      name: "theImmunePayNoRent",
      description: "Nobody pays rent on a deed for which they have immunity both before and after.",
      step: ({ before, events, after }) =>
        !events.some(
          (event) =>
            event.type === "paid" &&
            event.reason === "rent" &&
            before.view.phase.type !== "debt" &&
            [before, after].every(({ state }) => state.some(covers(event.from, event.place))),
        ),
    },
  ],
});

function covers(player: unknown, place: number | null): (immunity: Immunity) => boolean {
  return ({ holder, deeds }) => holder === player && place !== null && deeds.includes(place);
}

function hotelRentOf({ rules }: GameView, place: number): number {
  const spot = rules.board[place];
  return spot?.kind === "street" ? spot.hotelRent : 0;
}

function listed({ deeds, landings }: ImmunityTerms, { list, place }: PluginNames): string {
  return list(deeds.map(place)) + (landings > 0 ? ` (×${landings})` : "");
}
