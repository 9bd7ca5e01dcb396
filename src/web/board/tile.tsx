import { type Deed, isProperty, type Scene } from "../../index.js";
import { type Game, useGame } from "../game/context.js";
import { usePaint } from "../parts/colours.js";
import { Icon } from "../parts/icon.js";
import { groupLetter } from "./groups.js";
import { hyphenated, longestPiece } from "./hyphens.js";
import type { Cell } from "./layout.js";

/** On a place of less than this percentage of the board's width, a word of more letters would be too small to read. */
const NARROW = { width: 7, letters: 8 };

export function Buildings({ deed }: { readonly deed: Deed }) {
  const { extra } = useGame();
  return (
    <span class="buildings">
      {deed.houses > 0 && (
        <>
          <Icon name="house" />
          {deed.houses}
        </>
      )}
      {deed.hotel && <Icon name="hotel" />}
      {deed.extra && <b class="extra">{extra(deed.extra).symbol}</b>}
    </span>
  );
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A deed's condition in words. */
export function conditionOf(game: Game, { houses, hotel, extra, mortgaged }: Deed): string[] {
  const { t } = game;
  const facts = [
    houses > 0 && t.housesCount(houses),
    hotel && t.buildings.hotel,
    extra !== undefined && capitalised(game.extra(extra).text),
    mortgaged && t.mortgaged,
  ];
  return facts.filter((fact) => fact !== false);
}

/** All that a tile shows, for those who do not see it. */
function labelOf(game: Game, place: number): string {
  const { t, ui, view, name, names, sum } = game;
  const spot = ui.place(place);
  return [
    spot.name,
    spot.kind === "street" && t.group(groupLetter(view.rules.board, place)),
    spot.owner === null ? spot.price !== null && sum(spot.price) : t.ownedBy(name(spot.owner)),
    ...conditionOf(game, spot),
    spot.tokens.length > 0 && t.here(names(spot.tokens)),
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  readonly place: number;
  readonly cell: Cell;
  readonly scene: Scene;
  readonly shortName: string | undefined;
  readonly tabStop: boolean;
  readonly onFocus: () => void;
}

export function Tile({ place, cell, scene, shortName, tabStop, onFocus }: Props) {
  const game = useGame();
  const paint = usePaint();
  const { board } = game.view.rules;
  const [spot, deed] = [board[place], scene.deeds[place]];
  if (!spot || !deed) return null;
  const { colour, label } = game.ui.place(place);
  const name = cell.width < NARROW.width ? hyphenated(label, NARROW.letters) : label;
  const classes = [
    `tile ${cell.side} kind-${spot.kind}`,
    deed.owner !== null && "owned",
    deed.mortgaged && "mortgaged",
    game.picks.some((pick) => pick.place === place && !pick.refusal) && "pick",
    scene.players[scene.turn.player]?.position === place && "current",
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      style={{
        ...(deed.owner !== null && paint(deed.owner)),
        left: `${cell.x}%`,
        top: `${cell.y}%`,
        width: `${cell.width}%`,
        height: `${cell.height}%`,
        "--group": colour ?? undefined,
        "--letters": String(Math.min(longestPiece(name), 14)),
      }}
      tabIndex={tabStop ? 0 : -1}
      aria-label={labelOf(game, place)}
      onFocus={onFocus}
      onClick={() => game.show({ type: "place", place })}
    >
      <span class="band strip">
        {spot.kind === "street" ? <b>{groupLetter(board, place)}</b> : <Icon name={spot.kind} />}
        <Buildings deed={deed} />
      </span>
      <span class="face">
        <span class="name">{name}</span>
        <span class="short-name">{shortName}</span>
        <span class="foot">
          {deed.owner === null ? (
            isProperty(spot) && <span class="price muted">{game.sum(spot.price)}</span>
          ) : (
            <span class="owner">{deed.owner + 1}</span>
          )}
        </span>
      </span>
    </button>
  );
}
