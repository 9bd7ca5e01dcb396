import { Buildings, conditionOf } from "../board/condition.js";
import { Drawing } from "../board/drawing.js";
import { groupLetter } from "../board/groups.js";
import { classes } from "../parts/classes.js";
import { useGame } from "./context.js";

/** A deed in miniature: its group, and what stands on it. */
export function Chip({ place }: { readonly place: number }) {
  const { places, view, groupPaint } = useGame();
  const spot = places[place];
  if (!spot) return null;
  return (
    <span class={classes("chip", { mortgaged: spot.mortgaged })} style={groupPaint(place)} aria-hidden="true">
      {spot.kind === "street" ? groupLetter(view.rules.board, place) : <Drawing kind={spot.kind} />}
      <Buildings deed={spot} counted />
    </span>
  );
}

export function DeedName({ place }: { readonly place: number }) {
  const game = useGame();
  const spot = game.ui.place(place, game.language);
  return (
    <span class="deed-name">
      <Chip place={place} />
      <span>
        {spot.name} <small class="muted">{conditionOf(game, spot).join(", ")}</small>
      </span>
    </span>
  );
}
