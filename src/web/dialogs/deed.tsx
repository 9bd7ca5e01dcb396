import { conditionOf } from "../board/condition.js";
import { Drawing } from "../board/drawing.js";
import { groupLetter } from "../board/groups.js";
import { useGame } from "../game/context.js";

/** A place's card: its terms under the rules in play, and unless it is `brief`, how it stands now. */
export function DeedCard({ place, brief }: { readonly place: number; readonly brief?: boolean }) {
  const game = useGame();
  const { t, ui, view, language, name, names, groupPaint } = game;
  const spot = ui.place(place, language);
  const terms = ui.placeDetails(place, language);
  const facts = [
    spot.price !== null && (spot.owner === null ? t.unowned : t.ownedBy(name(spot.owner))),
    ...conditionOf(game, spot),
    spot.tokens.length > 0 && t.here(names(spot.tokens)),
  ].filter(Boolean);
  return (
    <div class="deed" style={groupPaint(place)}>
      <p class="deed-title strip">
        <b>{spot.label}</b>
        {spot.kind === "street" ? (
          <small>{t.group(groupLetter(view.rules.board, place))}</small>
        ) : (
          <Drawing kind={spot.kind} />
        )}
      </p>
      {terms.length > 0 && (
        <dl>
          {terms.map(({ label, value }) => (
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
