import type { Scene } from "../../index.js";
import type { BoardCell, PlaceDisplay } from "../../table/index.js";
import { type Game, useGame } from "../game/context.js";
import { classes } from "../parts/classes.js";
import { usePaint } from "../parts/colours.js";
import { Token } from "../parts/token.js";
import { Buildings, conditionOf } from "./condition.js";
import { Drawing } from "./drawing.js";
import { groupLetter } from "./groups.js";
import { hyphenated, longestPiece } from "./hyphens.js";

/** On a place of less than this percentage of the board's width, a word of more letters would be too small to read. */
const NARROW = { width: 9, letters: 9 };

/** All that a tile shows, for those who do not see it. */
function labelOf(game: Game, spot: PlaceDisplay): string {
  const { t, view, name, names, sum } = game;
  return [
    spot.kind === "jail" ? spot.label : spot.name,
    spot.kind === "street" && t.group(groupLetter(view.rules.board, spot.place)),
    spot.owner === null ? spot.price !== null && sum(spot.price) : t.ownedBy(name(spot.owner)),
    ...conditionOf(game, spot),
    spot.tokens.length > 0 && t.here(names(spot.tokens)),
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  readonly place: number;
  readonly cell: BoardCell;
  readonly scene: Scene;
  readonly shortName: string | undefined;
  readonly tabStop: boolean;
  readonly onFocus: () => void;
}

export function Tile({ place, cell, scene, shortName, tabStop, onFocus }: Props) {
  const game = useGame();
  const paint = usePaint();
  const [spot, deed] = [game.places[place], scene.deeds[place]];
  if (!spot || !deed) return null;
  const name =
    cell.width < NARROW.width ? hyphenated(spot.label, NARROW.letters - (cell.width < 7 ? 1 : 0)) : spot.label;
  return (
    <button
      type="button"
      class={classes(`tile ${cell.side}`, {
        street: spot.kind === "street",
        owned: deed.owner !== null,
        mortgaged: deed.mortgaged,
        pick: game.picks.some((pick) => pick.place === place && !pick.refusal),
        current: scene.players[scene.turn.player]?.position === place,
      })}
      style={{
        ...(deed.owner !== null && paint(deed.owner)),
        ...game.groupPaint(place),
        left: `${cell.x}%`,
        top: `${cell.y}%`,
        width: `${cell.width}%`,
        height: `${cell.height}%`,
        "--letters": Math.min(longestPiece(name), 14),
      }}
      tabIndex={tabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => game.show({ type: "place", place })}
    >
      <span class="spoken">{labelOf(game, spot)}</span>
      <span class="band" aria-hidden="true">
        {spot.kind === "street" ? <b>{groupLetter(game.view.rules.board, place)}</b> : <Drawing kind={spot.kind} />}
        <Buildings deed={deed} />
      </span>
      <span class="face" aria-hidden="true">
        <span class="name">{name}</span>
        <span class="short-name">{shortName}</span>
        {deed.owner === null && spot.price !== null && <span class="price">{game.sum(spot.price)}</span>}
      </span>
      {deed.owner !== null && (
        <span class="owner">
          <Token seat={deed.owner} />
        </span>
      )}
    </button>
  );
}
