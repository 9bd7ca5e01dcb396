// What a board's columns and kinds are called, in English, Portuguese and Italian.
import type { Headings } from "./header.js";
import { keyOf, words } from "./words.js";

/** The headings of the rent with so many houses. */
function houses(count: number, english: string, portuguese: string, italian: string): string {
  const [house, casa, case_] = count === 1 ? ["house", "casa", "casa"] : ["houses", "casas", "case"];
  const phrases = [`${count} house`, `${count} houses`, `house ${count}`, `houses ${count}`, `${english} ${house}`]
    .concat(`${count} ${casa}`, `${portuguese} ${casa}`, `${count} ${case_}`, `${italian} ${case_}`, `casa ${count}`)
    .concat(`${count}h`, `h${count}`, `build ${count}`);
  const numbered = ["rent", "house rent", "aluguel", "affitto", "rendita"].map((rent) => `${rent} ${count}`);
  return [...phrases.flatMap(withRent), ...numbered].join();
}

function withRent(phrase: string): string[] {
  const before = ["", "with", "com", "con", "rent", "rent with", "rent w", "aluguel", "aluguel com", "aluguel c"];
  const italian = ["affitto", "affitto con", "rendita", "rendita con"];
  return [...[...before, ...italian].map((start) => `${start} ${phrase}`), `${phrase} rent`];
}

const COLUMNS = words({
  position: "pos, board position, square number, space number, posição, posizione, número da casa, numero casella",
  kind: "type, space type, square type, tile type, property type, tipo, tipologia, tipo de casa, tipo casella",
  name: "names, place name, street name, street names, property name, space name, square name, nome, nomes, nomi",
  group: "set, colour group, color group, colour set, color set, property group, grupo, gruppo, grupo de cor",
  colour: "color, colours, colors, hex, colour code, color code, cor, colore",
  price: "cost, purchase price, buy price, list price, preço, custo, preço de compra, prezzo, costo, prezzo d'acquisto",
  rent: "base rent, bare rent, site rent, rent 0, rent site only, aluguel, aluguel base, affitto, rendita, pedaggio",
  house_1: houses(1, "one", "uma", "una"),
  house_2: houses(2, "two", "duas", "due"),
  house_3: houses(3, "three", "três", "tre"),
  house_4: houses(4, "four", "quatro", "quattro"),
  hotel: ["hotel", "1 hotel", "a hotel", "albergo", "1 albergo", "build 5"].flatMap(withRent).concat("rent 5").join(),
  house_cost: `house price, houses cost, cost of house, cost per house, price per house, build cost, building cost,
    price build, custo da casa, custo casa, preço da casa, preço casa, costo casa, costo della casa, prezzo casa`,
  hotel_cost: `hotel price, hotels cost, cost of hotel, cost per hotel, price per hotel, custo do hotel, custo hotel,
    preço do hotel, preço hotel, costo albergo, costo dell'albergo, prezzo albergo, costo hotel`,
  mortgage: "mortgage value, hipoteca, valor da hipoteca, ipoteca, valore ipotecario",
  rents_by_count: "rents, aluguéis, affitti, rendite",
  times_throw: "times dice, dice multiplier, multiplier, multiplicador, vezes os dados, moltiplicatore",
  amount: "tax, tax amount, quantia, montante, imposto, importo, tassa",
  skyscraper: ["skyscraper", "arranha-céu", "grattacielo"].flatMap(withRent).join(),
  plugin: "",
  step: "",
  data: "",
});

const VAGUE_COLUMNS = words({
  position: "#, no, n, nº, n°, nr, num, number, id, index, order, número, ordem, índice, ordine",
  name: `street, streets, property, properties, place, places, space, square, tile, title, deed, location, rua, ruas,
    nome da rua, propriedade, propriedades, lugar, local, logradouro, via, vie, strada, strade, nome via, proprietà,
    casella, luogo`,
  kind: "category, categoria",
  price: "value, valor, valore",
});

/** Such a column may hold a place's number, its kind or its name. */
const SQUARE = words({ square: "space, tile, place, location, casa, casella" });

/** A column headed `figure: depot` holds the figure of that name. */
export type FigureField = `figure: ${string}`;
export type BoardField = (typeof COLUMNS.meanings)[number] | FigureField;

export const BOARD_HEADINGS: Headings<BoardField> = {
  fields: COLUMNS.meanings,
  fieldOf(heading) {
    const figure = /^figure: ?(.+)/is.exec(heading)?.[1];
    return figure === undefined ? COLUMNS.meaningOf(heading) : `figure: ${figure}`;
  },
  vague(heading, cells) {
    if (cells.length === 0 || !SQUARE.meaningOf(heading)) return VAGUE_COLUMNS.meaningOf(heading);
    if (cells.every((cell) => /^\d+$/.test(cell))) return new Set(cells).size === cells.length ? "position" : undefined;
    return cells.every((cell) => KINDS.meaningOf(cell) ?? VAGUE_KINDS.meaningOf(cell)) ? "kind" : "name";
  },
  alone: "name",
};

export const HOUSE_COLUMNS = ["house_1", "house_2", "house_3", "house_4"] as const;

export const DECK_WORDS = {
  chance: "sorte, revés, sorte ou revés, sorte/revés, sorte e revés, imprevisti, imprevisto",
  chest: "community chest, community, cofre, cofre comunitário, caixa da comunidade, caixa comunitária, probabilità",
};

export const KINDS = words({
  go: "go!, start, partida, ponto de partida, início, via!, partenza",
  street: "streets, road, avenue, site, land, lot, city, rua, avenida, terreno, bairro, strada",
  railroad: `railroads, railway, railways, rail, station, stations, train, train station, railway station, transport,
    ferrovia, ferrovias, estação, estações, estação ferroviária, stazione, stazioni`,
  utility: `utilities, company, service, companhia, companhias, empresa, serviço, serviço público, utilidade, società,
    compagnia, servizio, servizi, impresa`,
  tax: "taxes, income tax, luxury tax, super tax, imposto, imposto de renda, taxa, tassa, tasse, imposta",
  bonus: "prize, prêmio, lucros, lucros ou dividendos",
  ...DECK_WORDS,
  jail: "prison, in jail, just visiting, jail just visiting, prisão, cadeia, prigione, transito, prigione transito",
  goToJail:
    "go to prison, vá para a prisão, vá para prisão, vá para a cadeia, in prigione, in prigione!, vai in prigione",
  freeParking: `parking, parada livre, estacionamento, estacionamento grátis, estacionamento livre, posteggio,
    posteggio gratuito, parcheggio, parcheggio gratuito`,
  blank: "empty, nothing, vazio, vuoto",
  plugin: "",
});

/** Kinds that fit several of ours. "Via" is both a street and Go. */
export const VAGUE_KINDS = words({
  deed: "property, properties, propriedade, imóvel, proprietà",
  other: "special, corner, card, cards, action, event, especial, canto, carta, speciale, angolo, via",
});

/** Whether a name is plainly a station's. */
export function namesStation(name: string): boolean {
  return /(?:station|railroad|railway)$|^(?:estacao|stazione|ferrovia)/.test(keyOf(name));
}
