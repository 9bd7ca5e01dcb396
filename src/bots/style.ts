/** The temperament of a bot that reckons with the odds. Sums are in mean deed prices, about $200 on the classic board. */
export interface Style {
  /** For how many throws by each of three opponents it expects to collect a rent. */
  readonly horizon: number;
  /** What a deed is worth beside its rent, as a share of its price. */
  readonly resale: number;
  /** How much of a group's promise a part of it has, while the bank holds the rest, and once an opponent holds some. */
  readonly hope: number;
  readonly faintHope: number;
  /** What it expects to add to its cash in time to build with. */
  readonly savings: number;
  /** How much an opponent's gain counts as its own loss. */
  readonly rivalry: number;
  /** The least gain for which it trades. */
  readonly margin: number;
  /** Of the room between the worst price for itself and the worst for its partner, the share that it asks for. */
  readonly greed: number;
  /** How many groups it thinks of trading for in a turn. */
  readonly ideas: number;
  /** The share of its offers that try for a deed at little more than the printed price. */
  readonly lowOfferShare: number;
  /** It keeps this sum, and the rent that it expects to pay in `caution` throws, and `wariness` times that of its next. */
  readonly reserve: number;
  readonly caution: number;
  readonly wariness: number;
  /** It stays in jail once a throw costs more than this in rent. */
  readonly shelter: number;
  /** It mortgages to build, keeps houses from rivals, builds in front of their tokens, and watches their cash in auctions. */
  readonly ruthless: boolean;
}

export const NORMAL: Style = {
  horizon: 20,
  resale: 0.9,
  hope: 0.3,
  faintHope: 0.15,
  savings: 1.5,
  rivalry: 0.5,
  margin: 0.1,
  greed: 0.5,
  ideas: 1,
  lowOfferShare: 0,
  reserve: 0.7,
  caution: 3,
  wariness: 0,
  shelter: 0.05,
  ruthless: false,
};

/** Tuned by play against three `normal`, under `official` rules. */
export const HARD: Style = {
  horizon: 13,
  resale: 0.95,
  hope: 0.33,
  faintHope: 0.27,
  savings: 0.1,
  rivalry: 0.3,
  margin: 0.1,
  greed: 1,
  ideas: 30,
  lowOfferShare: 0.1,
  reserve: 0.05,
  caution: 0.1,
  wariness: 1.2,
  shelter: 0.06,
  ruthless: true,
};
