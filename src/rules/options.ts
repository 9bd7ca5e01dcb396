/** How many houses or hotels the bank starts with. */
export type Stock = number | "unlimited";

/** Every rule that is a number or a switch. Options mix freely, and a referee may change them in mid-game. */
export interface Options {
  /** The sign that messages put before a sum. */
  readonly currency: string;
  /** What each player starts with. */
  readonly startingCash: number;
  /** What the bank pays for reaching or passing Go. */
  readonly salary: number;
  /** Landing exactly on Go pays the salary twice. */
  readonly doubleSalaryOnGo: boolean;
  /** The flat Income Tax. */
  readonly incomeTax: number;
  /** If above 0, a player may pay this percentage of their assets instead of the flat Income Tax. */
  readonly incomeTaxPercent: number;
  /** The Luxury Tax. */
  readonly luxuryTax: number;
  /** What the bank pays for landing on Free Parking. */
  readonly freeParkingJackpot: number;
  /** Taxes, jail fines and what cards charge go to a pot, won by landing on Free Parking. */
  readonly freeParkingPot: boolean;

  /** Deeds dealt to each player at the start, at random and free, for as long as they last. */
  readonly deedsDealt: number | "all";
  /** A player buys the deed that they land on whenever they can afford it. */
  readonly automaticBuying: boolean;
  /** A player deciding on a purchase, or on lifting the mortgage of a deed just received, may raise cash first. */
  readonly raiseCashToBuy: boolean;
  /** A declined deed is auctioned. */
  readonly auctions: boolean;
  /** Utilities are sold and charge rent. */
  readonly utilities: boolean;
  /** Which streets of a full group earn their base rent twice. */
  readonly doubleRent: "never" | "bareStreets" | "allStreets";

  /** Chance places draw a card. */
  readonly chancePlaces: boolean;
  /** Community Chest places draw a card. */
  readonly chestPlaces: boolean;

  /** Jail holds players. Without it Go To Jail does nothing, and whoever is sent there is a visitor. */
  readonly jail: boolean;
  /** A prisoner leaves by doubles, the fine or a card; or waits out the term, unless a card frees them at once. */
  readonly leavingJail: "throwOrPay" | "wait";
  /** The most turns that a prisoner spends in jail. */
  readonly maxJailTurns: number;
  /** The price of leaving jail. */
  readonly jailFine: number;
  /** Doubles earn another throw. */
  readonly doublesThrowAgain: boolean;
  /** This many doubles in one turn send a player to jail. 0 sets no limit, and nor does a board without a jail. */
  readonly doublesToJail: number;
  /** Doubles earn another throw after paying or using a card to leave jail, too. */
  readonly doublesAfterJail: boolean;

  /** Players may build. */
  readonly building: boolean;
  /** No street is ever more than one building ahead of another in its group, in building or in selling. */
  readonly evenBuilding: boolean;
  /** The most houses on a street, which a hotel then replaces. A fifth earns the mean of four houses and a hotel. */
  readonly housesPerHotel: number;
  /** The bank's stock of houses. */
  readonly houses: Stock;
  /** The bank's stock of hotels. */
  readonly hotels: Stock;
  /** A hotel needs no houses and replaces none: each adds to the rent. */
  readonly hotelBesideHouses: boolean;
  /** A player builds only on the street just landed on. */
  readonly buildOnLanding: boolean;
  /** A building is auctioned when the bank has fewer than there are players able to build one. */
  readonly shortageAuctions: boolean;
  /** Players may sell buildings to the bank, at half price. */
  readonly selling: boolean;
  /** Selling a hotel when the bank is short of houses takes the whole group down, instead of being refused. */
  readonly hotelBreakdown: boolean;

  /** Players may mortgage deeds, for half their price. */
  readonly mortgaging: boolean;
  /** Players may lift mortgages. */
  readonly unmortgaging: boolean;
  /** The interest on lifting a mortgage, in percent, rounded up. */
  readonly mortgageInterest: number;
  /** A street cannot be mortgaged while any street of its group has a building. */
  readonly mortgageNeedsBareGroup: boolean;
  /** Whoever receives a mortgaged deed pays the interest at once, and may then lift it for the principal alone. */
  readonly mortgageTransferFee: boolean;

  /** A turn lasts until its player ends it, instead of passing with the throw. */
  readonly explicitEndTurn: boolean;
  /** Anyone may build, sell, mortgage, lift a mortgage or propose a trade while no auction, debt or trade is open. */
  readonly offTurnActions: boolean;
  /** Players may trade cash, deeds and jail cards. */
  readonly trades: boolean;
  /** The most offers, counter-offers included, that each player makes during one turn. */
  readonly offersPerTurn: number;

  /** A player who cannot pay gets to raise cash, instead of being out at once. */
  readonly avoidingBankruptcy: boolean;
  /** A debtor who can raise the sum may not give up. */
  readonly mustRaiseCash: boolean;
  /** What a player gets from a bankrupt who owed them. The bank takes the rest. */
  readonly creditorTakes: "nothing" | "cash" | "everything";
  /** Deeds that the bank takes from a bankrupt are auctioned. */
  readonly bankruptcyAuctions: boolean;
  /** If above 0, the game ends when this many players are out, and the highest worth wins. */
  readonly bankruptcyLimit: number;
  /** If above 0, the game ends after this many rounds, and the highest worth wins. */
  readonly roundLimit: number;
}
