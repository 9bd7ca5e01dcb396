import type { Catalogue } from "../catalogue.js";
import { actions } from "./actions.js";
import { cards } from "./cards.js";
import { events } from "./events.js";
import { refusals } from "./refusals.js";

export const italian: Catalogue = {
  locale: "it",
  money: (sign, amount) => `${amount}\u00a0${sign}`,
  actions,
  events,
  refusals,
  cards,
};
