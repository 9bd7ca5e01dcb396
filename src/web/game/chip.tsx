import { groupLetter } from "../board/groups.js";
import { Buildings, conditionOf } from "../board/tile.js";
import { Icon } from "../parts/icon.js";
import { useGame } from "./context.js";

/** A deed in miniature: its group, and what stands on it. */
export function Chip({ place }: { readonly place: number }) {
  const { ui, view } = useGame();
  const spot = ui.place(place);
  return (
    <span
      class={spot.mortgaged ? "chip mortgaged" : "chip"}
      style={{ "--group": spot.colour ?? undefined }}
      aria-hidden="true"
    >
      {spot.kind === "street" ? groupLetter(view.rules.board, place) : <Icon name={spot.kind} />}
      <Buildings deed={spot} />
    </span>
  );
}

export function DeedName({ place }: { readonly place: number }) {
  const game = useGame();
  const spot = game.ui.place(place);
  return (
    <span class="deed-name">
      <Chip place={place} />
      <span>
        {spot.name} <small class="muted">{conditionOf(game, spot).join(", ")}</small>
      </span>
    </span>
  );
}
