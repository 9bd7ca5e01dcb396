/** Far above any printed game, and low enough that no sum of money can lose precision. */
export const LIMITS = {
  places: 400,
  cards: 200,
  money: 100_000_000,
  stock: 10_000,
  name: 80,
  cardText: 400,
  cardOptions: 12,
  figures: 16,
  plugins: 32,
} as const;
