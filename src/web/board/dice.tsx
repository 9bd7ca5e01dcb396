import type { Throw } from "../../index.js";
import { useGame } from "../game/context.js";
import { classes } from "../parts/classes.js";

/** The pips of each face, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STAR = "M20 8l3.4 7.5 8.1 1-6 5.5 1.6 8-7.1-4-7.1 4 1.6-8-6-5.5 8.1-1z";

/** A face that is no number of pips, as a plug-in's die may have, is a star. */
export function Die({ face, extra }: { readonly face: number; readonly extra?: boolean }) {
  return (
    <svg class={classes("die", { extra })} viewBox="0 0 40 43" aria-hidden="true">
      <rect class="edge" y="3" width="40" height="40" rx="9" />
      <rect width="40" height="40" rx="9" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={10.5 + (pip % 3) * 9.5} cy={10.5 + Math.floor(pip / 3) * 9.5} r="3.6" />
      )) ?? <path d={STAR} />}
    </svg>
  );
}

export function Dice({ dice }: { readonly dice: Throw }) {
  const { t } = useGame();
  const faces = dice.filter((face) => face > 0);
  return (
    <div class="strip" role="img" aria-label={faces.length > 1 ? t.dice(...dice) : t.die(dice[0])}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </div>
  );
}
