import type { Deed } from "../../index.js";
import { type Game, useGame } from "../game/context.js";
import { Icon } from "../parts/icon.js";

/** What stands on a deed. Houses are drawn one by one, unless they are to be `counted`. */
export function Buildings({ deed, counted }: { readonly deed: Deed; readonly counted?: boolean }) {
  const { extra } = useGame();
  return (
    <span class="buildings">
      {Array.from({ length: counted ? Math.min(deed.houses, 1) : deed.houses }, (_, index) => (
        <Icon key={index} name="house" />
      ))}
      {counted && deed.houses > 0 && deed.houses}
      {deed.hotel && <Icon name="hotel" />}
      {deed.extra && <b class="extra">{extra(deed.extra).symbol}</b>}
    </span>
  );
}

/** A deed's condition in words. */
export function conditionOf(game: Game, { houses, hotel, extra, mortgaged }: Deed): string[] {
  const { t } = game;
  const facts = [
    houses > 0 && t.housesCount(houses),
    hotel && t.buildings.hotel,
    extra !== undefined && game.extra(extra).text.replace(/^./, (first) => first.toUpperCase()),
    mortgaged && t.mortgaged,
  ];
  return facts.filter((fact) => fact !== false);
}
