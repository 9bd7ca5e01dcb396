// The usual groups of streets, as the console and the editions' cards name them.

export const portugueseGroups = {
  purple: "roxa",
  "light blue": "azul-clara",
  pink: "rosa",
  orange: "laranja",
  red: "vermelha",
  yellow: "amarela",
  green: "verde",
  indigo: "azul-escura",
  "dark blue": "azul-escura",
  blue: "azul",
  brown: "marrom",
};

export const italianGroups = {
  purple: "viola",
  "light blue": "azzurro",
  pink: "rosa",
  orange: "arancione",
  red: "rosso",
  yellow: "giallo",
  green: "verde",
  indigo: "blu",
  "dark blue": "blu",
  blue: "blu",
  brown: "marrone",
};
