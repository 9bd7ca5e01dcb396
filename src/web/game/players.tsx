import type { ComponentChildren } from "preact";
import type { Scene, Seat } from "../../index.js";
import type { Occupant } from "../../table/index.js";
import { conditionOf } from "../board/condition.js";
import { classes } from "../parts/classes.js";
import { isColour, usePaint } from "../parts/colours.js";
import { Token } from "../parts/token.js";
import { Cash } from "./cash.js";
import { Chip, DeedName } from "./chip.js";
import { useGame } from "./context.js";

export interface AboutPlayers {
  readonly bots: readonly Occupant[];
  readonly aboutSeat?: ((seat: Seat) => ComponentChildren) | undefined;
}

function Notes({ seat, bots, aboutSeat }: AboutPlayers & { readonly seat: Seat }) {
  const { t, ui, language } = useGame();
  const { token, out, where, jailCards } = ui.player(seat, language);
  const bot = bots[seat];
  return (
    <div class="notes strip">
      <span>{out ? t.out : where}</span>
      {!isColour(token) && <span class="tag">{token}</span>}
      {bot && <span class="tag">{t.bots[bot]}</span>}
      {jailCards.map(({ deck, card }) => (
        <span key={`${deck} ${card}`} class="tag">
          {t.jailCard(t.decks[deck])}
        </span>
      ))}
      {aboutSeat?.(seat)}
    </div>
  );
}

export function Players({ scene, ...about }: AboutPlayers & { readonly scene: Scene }) {
  const game = useGame();
  const { t, ui, places, show } = game;
  const paint = usePaint();
  const labelOf = (place: number) => [places[place]?.name, ...conditionOf(game, ui.place(place))].join(", ");
  return (
    <ul class="players" aria-label={t.players}>
      {ui.players().map(({ seat, name, cash, out, inJail, awaited, deeds }) => (
        <li key={seat} class={classes("player", { awaited, out })} style={paint(seat)} aria-current={awaited}>
          <Token seat={seat} jailed={inJail} />
          <h2>
            <button type="button" aria-haspopup="dialog" onClick={() => show({ type: "player", player: seat })}>
              {name}
            </button>
          </h2>
          <Cash amount={scene.players[seat]?.cash ?? cash} />
          <Notes seat={seat} {...about} />
          {deeds.length > 0 && (
            <div class="chips strip" role="img" aria-label={deeds.map(labelOf).join("; ")}>
              {deeds.map((place) => (
                <Chip key={place} place={place} />
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** All about one player, which a small screen has no room for otherwise. */
export function PlayerDetails({ seat, ...about }: AboutPlayers & { readonly seat: Seat }) {
  const { t, ui, sum } = useGame();
  const { cash, worth, deeds } = ui.player(seat);
  return (
    <>
      <p class="strip">
        <Token seat={seat} /> <b>{sum(cash)}</b> <span class="muted">{t.worth(sum(worth))}</span>
      </p>
      <Notes seat={seat} {...about} />
      <ul class="stack">
        {deeds.map((place) => (
          <li key={place}>
            <DeedName place={place} />
          </li>
        ))}
      </ul>
    </>
  );
}
