import type { Seat } from "../../index.js";
import type { Business, Site } from "../../table/index.js";
import { DeedName } from "../game/chip.js";
import { type Game, useGame } from "../game/context.js";
import { Move } from "../game/move.js";

/** The name of the dialog, which tells of building and of mortgages only where the rules have them. */
export function manageTitle({ t, ui }: Game): string {
  const kinds = ui.businesses();
  const [builds, mortgages] = [kinds.includes("build"), kinds.includes("mortgage")];
  return builds && mortgages ? t.manage : t.business[kinds[0] ?? "build"];
}

export function Sites({ sites }: { readonly sites: readonly Site[] }) {
  const { t, places, sum, extra: extraOf } = useGame();
  if (sites.length === 0) return <p class="muted">{t.noSites}</p>;
  return (
    <ul class="sites">
      {sites.map(({ place, action, building, extra, amount, breaksUpGroup }) => {
        const price = amount > 0 && `${action.type === "sell" || action.type === "mortgage" ? "+" : "−"}${sum(amount)}`;
        const what = extra ? extraOf(extra).text : building && t.buildings[building].toLowerCase();
        const verb = t.business[action.type] + (what ? ` ${what}` : "");
        const caption = price ? `${verb} ${price}` : verb;
        return (
          <li key={`${place} ${("building" in action && action.building) || ""}`}>
            <DeedName place={place} />
            <Move action={action} label={`${caption}, ${places[place]?.name ?? ""}`}>
              {caption}
            </Move>
            {breaksUpGroup && <small>{t.breaksUpGroup}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** Building, selling and mortgages, one at a time. */
export function Manage({ seat, business }: { readonly seat: Seat; readonly business: Business }) {
  const game = useGame();
  const { t, ui, language, sum, show } = game;
  const kinds = ui.businesses();
  const { title, options } = ui.prompt(seat, language);
  return (
    <>
      <div class="tabs" role="radiogroup" aria-label={manageTitle(game)} hidden={kinds.length < 2}>
        {kinds.map((other) => (
          <label key={other}>
            <input
              type="radio"
              name="business"
              checked={other === business}
              onChange={() => show({ type: "manage", seat, business: other })}
            />
            {t.business[other]}
          </label>
        ))}
      </div>
      <p role="status">
        {t.cash}: <b>{sum(ui.player(seat).cash)}</b>
        {options.some(({ action }) => action.type === "payDebt") && ` · ${title}`}
      </p>
      <Sites sites={ui.sites(seat, business)} />
    </>
  );
}

/** The first of those that is open to a seat, with ways to raise cash first if the seat is asked for money. */
export function likelyBusiness({ ui }: Game, seat: Seat): Business {
  const needsCash = ui.prompt(seat).options.some(({ action }) => ["payDebt", "buy", "pass"].includes(action.type));
  const order: Business[] = needsCash ? ["mortgage", "sell"] : ["build", "unmortgage", "mortgage"];
  return (
    order.find((business) => ui.sites(seat, business).some(({ refusal }) => !refusal)) ?? ui.businesses()[0] ?? "build"
  );
}
