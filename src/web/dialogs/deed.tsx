import { buildingCost, isProperty, mortgageValue, type Property } from "../../index.js";
import { groupLetter } from "../board/groups.js";
import { capitalised, conditionOf } from "../board/tile.js";
import { type Game, useGame } from "../game/context.js";
import { Icon } from "../parts/icon.js";

type Row = readonly [label: string, value: string];

function printedRows({ t, ui, view, language, sum }: Game, property: Property): Row[] {
  if (property.kind !== "street") {
    const { rents, timesThrow } = property;
    return rents.map((rent, index) => [
      rents.length > 1 ? t.rentWith(index + 1) : t.rent,
      timesThrow ? t.timesThrow(sum(rent)) : sum(rent),
    ]);
  }
  const bare: Row = [t.rent, sum(property.rent)];
  if (!view.rules.building) return [bare];
  const figures = new Map(Object.entries(property.figures ?? {}));
  return [
    bare,
    ...property.houseRents.map((rent, index): Row => [t.housesCount(index + 1), sum(rent)]),
    [t.buildings.hotel, sum(property.hotelRent)],
    // A figure that is named after a plug-in's building is printed beside it.
    ...ui.extraBuildings(language).flatMap(({ name, text }): Row[] => {
      const figure = figures.get(name);
      return figure === undefined ? [] : [[capitalised(text), sum(figure)]];
    }),
    [t.costOf.house, sum(buildingCost(property, "house"))],
    [t.costOf.hotel, sum(buildingCost(property, "hotel"))],
  ];
}

/** A place's card: its printed terms, and how it stands now. */
export function DeedCard({ place, brief }: { readonly place: number; readonly brief?: boolean }) {
  const game = useGame();
  const { t, ui, view, sum, name, names } = game;
  const spot = view.rules.board[place];
  if (!spot) return null;
  const now = ui.place(place);
  const rows: Row[] = [];
  if (isProperty(spot)) {
    rows.push([t.price, sum(spot.price)], ...printedRows(game, spot));
    if (view.rules.mortgaging) rows.push([t.mortgageValue, sum(mortgageValue(view, place))]);
  } else if (spot.kind === "tax") {
    rows.push([t.price, sum(typeof spot.amount === "number" ? spot.amount : view.rules[spot.amount])]);
  } else if (spot.kind === "bonus") {
    rows.push([t.bonus, sum(spot.amount)]);
  }
  if (now.owner !== null && now.rent !== null) {
    rows.push([t.rentNow, now.timesThrow ? t.timesThrow(sum(now.rent)) : sum(now.rent)]);
  }
  const facts = [
    isProperty(spot) && (now.owner === null ? t.unowned : t.ownedBy(name(now.owner))),
    ...conditionOf(game, now),
    now.tokens.length > 0 && t.here(names(now.tokens)),
  ].filter(Boolean);
  return (
    <div class="deed" style={{ "--group": now.colour ?? undefined }}>
      <p class="deed-title strip">
        <b>{spot.name}</b>
        {spot.kind === "street" ? (
          <small>{t.group(groupLetter(view.rules.board, place))}</small>
        ) : (
          <Icon name={spot.kind} />
        )}
      </p>
      {rows.length > 0 && (
        <dl>
          {rows.map(([label, value]) => (
            <div key={label}>
              <dt class="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!brief && facts.length > 0 && <p class="deed-facts">{facts.join(" · ")}</p>}
    </div>
  );
}
