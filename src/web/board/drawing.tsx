import type { Place } from "../../index.js";

/** For each kind of place: a colour, the shapes that are filled with it, and the lines that go over them. */
const DRAWINGS: Readonly<Record<Exclude<Place["kind"], "street">, readonly [string, string, string]>> = {
  go: ["#f0563f", "M2 12l9-8v5h11l-2.5 3 2.5 3H11v5z", ""],
  jail: ["#f6a13c", "M4 21V11a8 8 0 0 1 16 0v10z", "M8 4.5V21M12 3v18M16 4.5V21M4 14h16M2 21h20"],
  goToJail: [
    "#5b9bf0",
    "M22 8v4h-7a6.5 6.5 0 1 1-6-4z",
    "M8.8 12.5a2 2 0 1 0 .01 0zM13 8v2M13 5V2M17 5l2-2.5M9 5L7 2.500",
  ],
  freeParking: [
    "#4cc38a",
    "M2 17v-4l3-1 2.5-5h8l3 5 3.5 1v4zM7 15a2.3 2.3 0 1 0 .01 0zM17 15a2.3 2.3 0 1 0 .01 0z",
    "M5 12h13.5M11.5 7v5",
  ],
  chance: ["#f78fc0", "M12 1.5L22.5 12 12 22.5 1.5 12z", "M9.3 10a2.7 2.7 0 1 1 4 2.3c-1 .6-1.3 1-1.3 1.9M12 16.7v.2"],
  chest: [
    "#6cc4ee",
    "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10z",
    "M3 12h7M14 12h7M10 10.5h4V15h-4zM7 5.3V20M17 5.3V20",
  ],
  tax: [
    "#f4cf4f",
    "M9.5 7L7.5 3h9l-2 4C18 9 20 13 20 16.5c0 3.5-3 4.5-8 4.5s-8-1-8-4.5C4 13 6 9 9.5 7z",
    "M9.5 7h5M9 14.5h6",
  ],
  bonus: ["#f4cf4f", "M12 2.5a9.5 9.5 0 1 0 .01 0z", "M12 8v8M8 12h8"],
  railroad: [
    "#a9b8c9",
    "M2 17v-7h3V6h3v4h6V5h7v12zM6 16a2.2 2.2 0 1 0 .01 0zM17 14a3.2 3.2 0 1 0 .01 0z",
    "M12.5 5h10M16.5 8h2v2.5h-2zM7 3.3c1-1.6 2.5-.2 4-1.600",
  ],
  utility: [
    "#f4cf4f",
    "M9 17c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17z",
    "M9.5 19.5h5M11 22h2M12.7 6l-2.2 3.7h3L11.3 13.500",
  ],
  blank: ["#a9b8c9", "M12 9a3 3 0 1 0 .01 0z", ""],
  plugin: ["#c3a1f0", "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z", ""],
};

export function Drawing({ kind }: { readonly kind: keyof typeof DRAWINGS }) {
  const [colour, shapes, lines] = DRAWINGS[kind];
  return (
    <svg class={`drawing drawing-${kind}`} viewBox="0 0 24 24" aria-hidden="true">
      {shapes.split(/(?=M)/).map((shape) => (
        <path key={shape} d={shape} fill={colour} />
      ))}
      <path d={lines} fill="none" />
    </svg>
  );
}
