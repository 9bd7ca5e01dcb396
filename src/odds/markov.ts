/** From each state, the chance of each next one. A state that is listed twice has the sum. */
type Transitions = readonly (readonly (readonly [to: number, chance: number])[])[];

/**
 * The chance, at each step, of starting afresh. It is far too small to show in a result, and it gives one answer even
 * for a chain with parts that are never reached or never left.
 */
const RESTART = 1e-15;

/**
 * How often each state is visited in the long run from state 0, in proportion to one another.
 *
 * This is the state reduction of Grassmann, Taksar and Heyman (1985). It never subtracts, so it loses no precision.
 */
export function longRunVisits(transitions: Transitions): number[] {
  const rows = transitions.map((steps) => {
    const row = new Map([[0, RESTART]]);
    for (const [to, chance] of steps) add(row, to, chance);
    return row;
  });

  // Take out the last state, and send whatever led to it on to where it leads.
  for (const [last, removed] of [...rows.entries()].slice(1).reverse()) {
    const onward = [...removed].filter(([to]) => to < last);
    const leaving = onward.reduce((sum, [, chance]) => sum + chance, 0);
    for (const row of rows.slice(0, last)) {
      const through = (row.get(last) ?? 0) / leaving;
      if (through === 0) continue;
      row.set(last, through);
      for (const [to, chance] of onward) add(row, to, through * chance);
    }
  }

  const visits = [1];
  for (let state = 1; state < rows.length; state++) {
    visits.push(visits.reduce((sum, count, from) => sum + count * (rows[from]?.get(state) ?? 0), 0));
  }
  return visits;
}

function add(row: Map<number, number>, to: number, chance: number): void {
  row.set(to, (row.get(to) ?? 0) + chance);
}
