/** The whole number that was typed, or `undefined` if it is not one. */
export function amountIn(text: string): number | undefined {
  return /^\s*\d{1,12}\s*$/.test(text) ? Number(text) : undefined;
}
