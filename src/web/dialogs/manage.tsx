import type { Rules, Seat } from "../../index.js";
import type { Business, Site } from "../../table/index.js";
import { DeedName } from "../game/chip.js";
import { type Game, useGame } from "../game/context.js";
import { Move } from "../game/move.js";

const OPTIONS = { build: "building", sell: "selling", mortgage: "mortgaging", unmortgage: "unmortgaging" } as const;

/** The kinds of business that some rules have. */
export function businessesOf(rules: Rules): Business[] {
  return (Object.keys(OPTIONS) as Business[]).filter((business) => rules[OPTIONS[business]]);
}

export function Sites({ sites }: { readonly sites: readonly Site[] }) {
  const { t, ui, sum, extra: extraOf } = useGame();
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
            <Move action={action} label={`${caption}, ${ui.place(place).name}`}>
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
  const { t, ui, view, language, sum, show } = useGame();
  const { title, options } = ui.prompt(seat, language);
  return (
    <>
      <div class="tabs" role="radiogroup" aria-label={t.manage}>
        {businessesOf(view.rules).map((other) => (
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
export function likelyBusiness({ ui, view }: Game, seat: Seat): Business {
  const needsCash = ui.prompt(seat).options.some(({ action }) => ["payDebt", "buy", "pass"].includes(action.type));
  const order: Business[] = needsCash ? ["mortgage", "sell"] : ["build", "unmortgage", "mortgage"];
  return (
    order.find((business) => ui.sites(seat, business).some(({ refusal }) => !refusal)) ??
    businessesOf(view.rules)[0] ??
    "build"
  );
}
