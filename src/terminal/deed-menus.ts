import type { Seat } from "../engine/state.js";
import type { Business, Site } from "../table/index.js";
import { describeAction } from "../text/describe.js";
import { numbered } from "./answers.js";
import type { Dialogue } from "./dialogue.js";
import type { Session } from "./session.js";
import type { TextConnector } from "./text-connector.js";

/** A numbered list of deeds, shown again after each choice, until 0 or until nothing is left to choose. */
export async function deedMenu(session: Session, dialogue: Dialogue, seat: Seat, business: Business): Promise<void> {
  const { menu } = dialogue.phrases;
  const { type: moment } = session.ui.view.phase;
  for (let { ui } = session; ui.view.phase.type === moment; { ui } = session) {
    const sites = listed(ui, seat, business);
    if (sites.length === 0) return;
    const lines = [
      ...(business === "mortgage" ? [] : [menu.cash(ui.name(seat), ui.cash(seat))]),
      menu.titles[business],
      ...numbered(sites.map((site) => siteLine(ui, site))),
      business === "build" || business === "sell" ? menu.street : menu.deed,
    ];
    const site = sites[(await dialogue.askNumber(lines, 0, sites.length)) - 1];
    if (!site) return;
    await (site.breaksUpGroup ? session.act(site.action) : session.actQuietly(site.action));
  }
}

/** As in the course, a group's streets are listed together, so that each keeps its number while it waits its turn. */
function listed(ui: TextConnector, seat: Seat, business: Business): Site[] {
  const sites = ui.sites(seat, business);
  const open = sites.filter(({ refusal }) => !refusal);
  if (business === "mortgage" || business === "unmortgage") return open;
  const groups = new Set(open.map(({ place }) => ui.place(place).group));
  return sites.filter(({ place, refusal }) => groups.has(ui.place(place).group) && refusal?.code !== "notLandedOn");
}

function siteLine(ui: TextConnector, { place, action, building, extra, amount, refusal, breaksUpGroup }: Site): string {
  const { menu } = ui.phrases;
  const deed = ui.place(place);
  const sum = ui.sum(amount);
  switch (action.type) {
    case "build":
      return `${menu.standing(deed)}, ${refusal?.code === "fullyBuilt" ? menu.full : menu.costs(building ?? "house", sum)}`;
    case "sell":
      if (extra) return `${describeAction(action, ui.view, ui.language)}, ${menu.brings(null, sum)}`;
      return `${menu.standing(deed)}, ${breaksUpGroup ? menu.breaksUpGroup : menu.brings(building, sum)}`;
    default:
      return menu[action.type](deed.name, sum);
  }
}
