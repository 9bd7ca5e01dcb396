import type { ComponentChildren } from "preact";
import type { Scene, Seat } from "../../index.js";
import type { Occupant } from "../../table/index.js";
import { conditionOf } from "../board/tile.js";
import { isColour, usePaint } from "../parts/colours.js";
import { Token } from "../parts/token.js";
import { Chip } from "./chip.js";
import { useGame } from "./context.js";

interface Props {
  readonly scene: Scene;
  readonly bots: readonly Occupant[];
  readonly aboutSeat?: ((seat: Seat) => ComponentChildren) | undefined;
}

export function Players({ scene, bots, aboutSeat }: Props) {
  const game = useGame();
  const { t, ui, sum } = game;
  const paint = usePaint();
  return (
    <ul class="players" aria-label={t.players}>
      {ui.players().map(({ seat, name, token, cash, out, inJail, awaited, deeds, jailCards, position }) => {
        const bot = bots[seat];
        const labels = deeds.map((place) => [ui.place(place).name, ...conditionOf(game, ui.place(place))].join(", "));
        return (
          <li key={seat} class={`player panel ${awaited ? "awaited" : ""} ${out ? "out" : ""}`} style={paint(seat)}>
            <Token seat={seat} />
            <h2>{name}</h2>
            <b class="cash">{sum(scene.players[seat]?.cash ?? cash)}</b>
            <div class="notes strip">
              {awaited && <span class="tag strong">{t.toPlay}</span>}
              {out ? <span class="tag">{t.out}</span> : <span>{ui.place(position).name}</span>}
              {!isColour(token) && <span class="tag">{token}</span>}
              {inJail && <span class="tag">{t.inJail}</span>}
              {bot && <span class="tag">{t.bots[bot]}</span>}
              {jailCards.map(({ deck, card }) => (
                <span key={`${deck} ${card}`} class="tag">
                  {t.jailCard(t.decks[deck])}
                </span>
              ))}
              {aboutSeat?.(seat)}
            </div>
            {deeds.length > 0 && (
              <div class="chips strip" role="img" aria-label={labels.join("; ")}>
                {deeds.map((place, index) => (
                  <span key={place} title={labels[index]}>
                    <Chip place={place} />
                  </span>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
