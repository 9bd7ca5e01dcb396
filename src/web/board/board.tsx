import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import type { Scene } from "../../index.js";
import type { BoardLayout, BoardCell } from "../../table/index.js";
import { useGame } from "../game/context.js";
import { classes } from "../parts/classes.js";
import { Token } from "../parts/token.js";
import { shortNamesOf } from "./short-names.js";
import { Tile } from "./tile.js";

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  readonly layout: BoardLayout;
  readonly scene: Scene;
  readonly zoomed: boolean;
  /** What lies in the middle of a ring, or under rows. */
  readonly children: ComponentChildren;
}

/** The width of the narrowest place, in percent of the board's, which sets the size of the lettering. */
function unitOf({ shape, cells, depth }: BoardLayout): number {
  const narrowest = Math.min(...cells.map(({ width }) => width));
  return shape === "ring" ? Math.min(narrowest, depth * 0.7) : Math.min(narrowest * 0.75, 14);
}

/** The whole board is one stop for the Tab key. Where it is larger than its frame, it follows the token that moves. */
export function Board({ layout, scene, zoomed, children }: Props) {
  const { t, view, places } = useGame();
  const shortNames = useMemo(() => shortNamesOf(places.map(({ label }) => label)), [view.rules, t]);
  const hint = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const { shape, cells, ratio, depth } = layout;
  const unit = unitOf(layout);
  const tileAt = (place: number) => frame.current?.querySelectorAll<HTMLElement>(".tile")[place];

  const followed = scene.players[scene.turn.player]?.position ?? 0;
  useEffect(() => {
    const [tile, box] = [tileAt(followed), frame.current];
    if (!tile || !box) return;
    box.scrollTo(
      tile.offsetLeft - (box.clientWidth - tile.offsetWidth) / 2,
      tile.offsetTop - (box.clientHeight - tile.offsetHeight) / 2,
    );
  }, [followed, zoomed]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step === undefined && event.key !== "Home") return;
    event.preventDefault();
    // Play runs leftwards and upwards along the first half of a ring, and an arrow goes the way that it points.
    const way = shape === "ring" && focused < cells.length / 2 ? -1 : 1;
    tileAt(step === undefined ? 0 : (focused + step * way + cells.length) % cells.length)?.focus();
  }

  return (
    <div class={classes(`stage ${shape}`, { zoomed })} style={{ "--units": 100 / unit, "--depth": depth }}>
      <div class="board-frame" ref={frame}>
        <div class="sheet" style={{ aspectRatio: String(ratio), "--unit": `${unit}cqw` }}>
          <p id={hint} hidden>
            {t.boardHint}
          </p>
          {shape === "ring" && children}
          <div
            class={classes("board", { crowded: cells.length > 20 })}
            role="toolbar"
            aria-label={t.board}
            aria-describedby={hint}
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
            <Pieces cells={cells} scene={scene} />
          </div>
        </div>
      </div>
      {shape === "rows" && children}
    </div>
  );
}

function Pieces({ cells, scene: { players, turn } }: { readonly cells: readonly BoardCell[]; readonly scene: Scene }) {
  return players.map(({ position, out, inJail }, seat) => {
    const cell = cells[position];
    if (out || !cell) return null;
    const company = players.flatMap((other, at) => (!other.out && other.position === position ? [at] : []));
    return (
      <span
        key={seat}
        class={classes("piece", { moving: seat === turn.player })}
        style={standingOn(cell, company.indexOf(seat), company.length)}
      >
        {/* A new element at each place, so that it hops there. */}
        <Token key={position} seat={seat} jailed={inJail} />
      </span>
    );
  });
}

/** Tokens stand in a row along the inner edge of a place, where they hide none of its lettering. */
function standingOn({ x, y, width, height, side }: BoardCell, index: number, count: number) {
  const along = 0.5 + (index - (count - 1) / 2) * Math.min(0.36, 0.8 / count);
  const spots = {
    top: [along, 1.16],
    bottom: [along, -0.16],
    left: [1.16, along],
    right: [-0.16, along],
    corner: [along, 0.8],
    row: [along, 0.72],
  } as const;
  const [across, down] = spots[side];
  return { left: `${x + width * across}%`, top: `${y + height * down}%` };
}
