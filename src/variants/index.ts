export { gameFor } from "./game-for.js";
export { gameToOffer } from "./offer.js";
export { luckyRoller, noBuyingBeforeALap, noRentInJail } from "./plugins/house-rules.js";
export { type Loan, loans, type LoanTerms } from "./plugins/loans.js";
export { prosperity, type ProsperityState } from "./plugins/prosperity.js";
export { type Immunity, type ImmunityTerms, rentImmunity } from "./plugins/rent-immunity.js";
export { speedDie } from "./plugins/speed-die.js";
