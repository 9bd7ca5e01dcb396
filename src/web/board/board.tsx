import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import type { Scene } from "../../index.js";
import { useGame } from "../game/context.js";
import { Token } from "../parts/token.js";
import type { Cell, Layout } from "./layout.js";
import { shortNamesOf } from "./short-names.js";
import { Tile } from "./tile.js";

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The whole board is one stop for the Tab key. */
export function Board({ layout, scene }: { readonly layout: Layout; readonly scene: Scene }) {
  const { t, view } = useGame();
  const shortNames = useMemo(() => shortNamesOf(view.rules.board), [view.rules.board]);
  const hint = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const { cells } = layout;
  const tileAt = (place: number) => frame.current?.querySelectorAll<HTMLElement>(".tile")[place];

  const followed = scene.players[scene.turn.player]?.position ?? 0;
  useEffect(() => {
    const tile = tileAt(followed);
    if (tile) frame.current?.scrollTo({ top: tile.offsetTop - (frame.current.clientHeight - tile.offsetHeight) / 2 });
  }, [followed]);

  function onKeyDown(event: KeyboardEvent) {
    const step = event.key === "Home" ? -focused : ARROWS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    tileAt((focused + step + cells.length) % cells.length)?.focus();
  }

  return (
    <div class="board-frame" ref={frame}>
      <p id={hint} hidden>
        {t.boardHint}
      </p>
      <div
        class={cells.length > 20 ? "board crowded" : "board"}
        role="toolbar"
        aria-label={t.board}
        aria-describedby={hint}
        style={{ aspectRatio: String(layout.ratio), "--unit": `${layout.unit}cqw` }}
        onKeyDown={onKeyDown}
      >
        {cells.map((cell, place) => (
          <Tile
            key={place}
            {...{ place, cell, scene }}
            shortName={shortNames[place]}
            tabStop={place === focused}
            onFocus={() => setFocused(place)}
          />
        ))}
        {scene.players.map(({ position, out, inJail }, seat) => {
          const cell = cells[position];
          if (out || !cell) return null;
          const company = scene.players.flatMap((other, at) => (!other.out && other.position === position ? [at] : []));
          return (
            <span
              key={seat}
              class={`piece ${inJail ? "jailed" : ""} ${seat === scene.turn.player ? "moving" : ""}`}
              style={standingOn(cell, company.indexOf(seat), company.length)}
            >
              <Token seat={seat} />
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** Tokens stand in a row along the inner edge of a place, where they hide none of its lettering. */
function standingOn({ x, y, width, height, side }: Cell, index: number, count: number) {
  const along = 0.5 + (index - (count - 1) / 2) * Math.min(0.3, 0.8 / count);
  const spots = {
    top: [along, 1.13],
    bottom: [along, -0.13],
    left: [1.13, along],
    right: [-0.13, along],
    corner: [along, 0.82],
    row: [along, 0.66],
  } as const;
  const [across, down] = spots[side];
  return { left: `${x + width * across}%`, top: `${y + height * down}%` };
}
