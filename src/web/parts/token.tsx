import type { Seat } from "../../index.js";
import { usePaint } from "./colours.js";

/** Seats differ in figure as well as in colour: a boat, a cat, a tree, a rocket, a fish, a bell, a crown and the moon. */
const FIGURES = [
  "M11.4 4v10H5.5zM12.8 6l5.2 8h-5.2zM4.5 15.2h15L16.9 19H7.1z",
  "M5.5 5.5l4 2.5h5l4-2.5v8a6.5 5.7 0 0 1-13 0zM9.3 11.3a1.1 1.1 0 1 0 .01 0zM14.7 11.3a1.1 1.1 0 1 0 .01 0zM10.6 15h2.8L12 16.7z",
  "M12 3.5l4.5 6h-2.3l4.3 7h-5.3V20h-2.4v-3.5H5.5l4.3-7H7.5z",
  "M12 3.2c2.8 2 3.6 5.4 3.1 9.3l2.4 2.8V18l-3.3-1.7H9.8L6.5 18v-2.7l2.4-2.8C8.4 8.6 9.2 5.2 12 3.2zM12 8a1.4 1.4 0 1 0 .01 0zM10.5 17.3h3L12 21z",
  "M3.8 12c2.5-4.8 8.5-5.5 12-1.5l4-3v9l-4-3c-3.5 4-9.5 3.3-12-1.5zM8 10.3a1 1 0 1 0 .01 0z",
  "M12 4a1.3 1.3 0 0 1 1.3 1.5c5 1.5 2 7.5 5.2 10v1h-13v-1c3.2-2.5.2-8.5 5.2-10A1.3 1.3 0 0 1 12 4zM10 17.5h4a2 2 0 0 1-4 0z",
  "M4.5 7.5l4 4L12 5l3.5 6.5 4-4L18 16H6zM6 17h12v1.6H6z",
  "M12 4.5a7.6 7.6 0 1 0 7.3 9.5A6 6 0 0 1 12 4.5z",
];

export function Token({ seat, jailed }: { readonly seat: Seat; readonly jailed?: boolean }) {
  const paint = usePaint();
  return (
    <svg class="token" style={paint(seat)} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.2" />
      <path d={FIGURES[seat]} />
      {jailed && <path class="bars" d="M1 1h22v22H1zM8.3 1v22M15.7 1v22" />}
    </svg>
  );
}
