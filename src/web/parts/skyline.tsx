import { groupColours } from "../../table/index.js";

/** Fronts of a width of 20, standing on a height of 0: gabled, stepped, domed and flat. */
const ROOFS = ["l10-9 10 9", "h4v-4h4v-4h4v4h4v4h4", "h3a7 7 0 0 1 14 0h3", "h12v-5h4v5h4"];

/** A street of houses, one in the colour of each group of the board, and taller as the groups grow dearer. */
export function Skyline({ rules }: { readonly rules: Parameters<typeof groupColours>[0] }) {
  const groups = groupColours(rules).slice(0, 10);
  const left = 110 - groups.length * 10.5;
  return (
    <svg class="skyline" viewBox="0 -70 220 70" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <circle class="sun" cx="62" cy="-36" r="19" />
      <path class="hills" d="M0 0v-14q25-16 55-6t70-8 95 2V0z" />
      {groups.map(({ group, full }, index) => {
        const floors = 1 + Math.round((index * 3) / groups.length) + (index % 2);
        const windows = Array.from({ length: floors }, (_, floor) => `M4 ${-15 - floor * 8}h4v5h-4zm8 0h4v5h-4z`);
        return (
          <g key={group} transform={`translate(${left + index * 21})`}>
            <path fill={full} d={`M0 0v${-11 - floors * 8}${ROOFS[index % ROOFS.length] ?? ""}V0z`} />
            <path class="windows" d={`${windows.join("")}M7.5 0v-5a2.5 2.5 0 0 1 5 0v5z`} />
          </g>
        );
      })}
    </svg>
  );
}
