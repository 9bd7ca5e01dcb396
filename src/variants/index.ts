export { gameFor } from "./game-for.js";
export { luckyRoller, noBuyingBeforeALap, noRentInJail } from "./plugins/house-rules.js";
export { loans } from "./plugins/loans.js";
export { prosperity } from "./plugins/prosperity.js";
export { rentImmunity } from "./plugins/rent-immunity.js";
export { speedDie } from "./plugins/speed-die.js";
