import type { Seat } from "../../index.js";
import { usePaint } from "./colours.js";

/** Seats differ in shape and number as well as in colour. */
const SHAPES = [
  "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z",
  "M2.5 2.5h19v19h-19z",
  "M12 0l12 12-12 12L0 12z",
  "M6.5 2h11L23 12l-5.5 10h-11L1 12z",
  "M2.5 2h19v12L12 23.5 2.5 14z",
  "M12 .5l11.5 8.5L19 22.5H5L.5 9z",
  "M7 1h10v6h6v10h-6v6H7v-6H1V7h6z",
  "M2 22V11a10 10 0 0 1 20 0v11z",
];

export function Token({ seat }: { readonly seat: Seat }) {
  const paint = usePaint();
  return (
    <svg class="token" style={paint(seat)} viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={SHAPES[seat]} />
      <text x="12" y="16.5">
        {seat + 1}
      </text>
    </svg>
  );
}
