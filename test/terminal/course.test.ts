import { expect, test } from "vitest";
import { cash, owns, playroom, staged, transcript } from "./console.js";

const lines = (...texts) => texts.join("\n");
const jailed = [
  { type: "putInJail", seat: 0 },
  { type: "giveJailCard", seat: 0, deck: "chance" },
];

test("1: a new game", () => {
  const { stdout } = playroom().play(["--lang", "pt-BR"], ["2", "jacques", "azul", "osorio", "vermelho", "sair", "S"]);
  expect(stdout).toBe(
    lines(
      "Entre com o número de jogadores [2-8]: 2",
      "Entre com o nome do jogador no. 1 : jacques",
      "Escolha a cor do peão do jogador no. 1 entre as opções seguintes:",
      "[preto][branco][vermelho][verde][azul][amarelo][laranja][rosa]",
      ": azul",
      "Entre com o nome do jogador no. 2 : osorio",
      "Escolha a cor do peão do jogador no. 2 entre as opções seguintes:",
      "[preto][branco][vermelho][verde][amarelo][laranja][rosa]",
      ": vermelho",
      "O jogo Monopoly foi iniciado.",
      "",
      "A jogada de jacques começou.",
      "Comandos disponíveis: [jogar][status][sair]",
      "Entre com um comando: sair",
      "Você tem certeza de que quer sair (Sim/Não)? S",
      "Jogo encerrado.\n",
    ),
  );
});

test("2: a throw", () => {
  expect(transcript(staged({ dice: [[6, 4]] }), ["jogar"])).toContain(
    lines(
      "O jogador jacques tirou 6,4 e o peão avançou para 10 – Prisão, Só Visitando.",
      "Nada aconteceu.",
      "",
      "A jogada de osorio começou.",
    ),
  );
});

test("3: status", () => {
  const save = staged({}, cash(0, 304), owns(0, 34, 3, 25), { type: "placeToken", seat: 0, place: 39 });
  expect(transcript(save, ["status"])).toContain(
    lines(
      "O status de jacques – azul é o seguinte:",
      "Situado na posição 39 – Boardwalk",
      "Possui $304",
      "Títulos:",
      "[Baltic Avenue] – propriedade roxa, aluguel 4",
      "[B & O Railroad] – ferrovia, corrida 25",
      "[Pennsylvania Avenue] – propriedade verde, aluguel 28",
      "Comandos disponíveis: ",
    ),
  );
});

test("3: status tells of buildings, mortgages, utilities and jail cards", () => {
  const save = staged(
    {},
    owns(0, { place: 1, houses: 4 }, { place: 3, hotel: true }, { place: 5, mortgaged: true }, 12),
    ...jailed,
  );
  const shown = transcript(save, ["status"]);
  for (const part of [
    "160, 4 casa(s)",
    "450, 1 hotel",
    ", hipotecado",
    "serviço público, aluguel 4 vezes",
    "Possui 1 carta",
  ]) {
    expect(shown).toContain(part);
  }
});

test("4: a purchase, which is not offered to those who cannot pay", () => {
  const shown = transcript(
    staged(
      {
        dice: [
          [6, 5],
          [5, 4],
        ],
      },
      cash(0, 304),
      cash(1, 100),
    ),
    ["jogar", "S", "jogar"],
  );
  expect(shown).toContain(
    lines(
      "O jogador jacques tirou 6,5 e o peão avançou para 11 – St. Charles Place.",
      "A título da propriedade St. Charles Place está disponível por $140.",
      "Jacques, você possui $304.",
      "Você deseja comprar St. Charles Place (Sim/Não)? S",
    ),
  );
  expect(shown).toContain("Connecticut Avenue está disponível");
  expect(shown).not.toContain("comprar Connecticut");
});

test("5: a card, with no pause for a key off a terminal", () => {
  const shown = transcript(staged({ dice: [[4, 3]], decks: { chance: [6] } }), ["jogar", "status"]);
  expect(shown).toContain(
    lines(
      "O jogador jacques tirou 4,3 e o peão avançou para 7 – Sorte/Revés 1.",
      "O banco lhe pagou dividendos de $50.",
    ),
  );
  expect(shown).toContain("O status de osorio");
});

test("6: jail", () => {
  const save = staged({ dice: [[3, 2]] }, ...jailed);
  expect(transcript(save, ["pagar", "jogar"])).toContain(
    lines(
      "A jogada de jacques começou.",
      "jacques está na prisão.",
      "Comandos disponíveis: [pagar][carta][jogar][status][sair]",
      "Entre com um comando: pagar",
      "Comandos disponíveis: [jogar][status][sair]",
      "Entre com um comando: jogar",
      "O jogador jacques tirou 3,2 e o peão avançou para 15 – Pennsylvania Railroad.",
    ),
  );
  expect(transcript(save, ["jogar"])).toContain(
    lines("O jogador jacques tirou 3,2 e não conseguiu sair da prisão.", "", "A jogada de osorio"),
  );
});

test("6: doubles throw again, and the third go to jail", () => {
  const shown = transcript(
    staged({
      dice: [
        [5, 5],
        [5, 5],
        [1, 1],
      ],
    }),
    ["jogar", "jogar", "jogar"],
  );
  expect(shown.match(/joga de novo/g)).toHaveLength(2);
  expect(shown).toMatch(/tirou 1,1\.\n.*prisão/);
});

test("8: building", () => {
  const save = staged({}, cash(0, 530), owns(0, 37, { place: 39, houses: 1 }));
  expect(transcript(save, ["construir", "1", "0"])).toContain(
    lines(
      "Entre com um comando: construir",
      "jacques possui $530",
      "Escolha onde quer construir:",
      "1 – Park Place tem 0 casa(s) construídas, casa custa $200",
      "2 – Boardwalk tem 1 casa(s) construídas, casa custa $200",
      "Entre com o número da propriedade (0 para sair): 1",
      "jacques possui $330",
      "Escolha onde quer construir:",
      "1 – Park Place tem 1 casa(s) construídas, casa custa $200",
      "2 – Boardwalk tem 1 casa(s) construídas, casa custa $200",
      "Entre com o número da propriedade (0 para sair): 0",
      "Comandos disponíveis: [construir][vender][jogar][status][sair]",
    ),
  );
  expect(transcript(save, ["construir", "2"])).toMatch(/sair\): 2\n.*Park Place.*\njacques possui \$530/);
});

test("9: selling", () => {
  const save = staged({}, cash(0, 330), owns(0, { place: 37, houses: 1 }, { place: 39, houses: 1 }));
  expect(transcript(save, ["vender", "1", "0"])).toContain(
    lines(
      "Entre com o número da propriedade (0 para sair): 1",
      "jacques possui $430",
      "Escolha onde quer vender:",
      "1 – Park Place tem 0 casa(s) construídas, você recebe $100",
      "2 – Boardwalk tem 1 casa(s) construídas, você recebe $100",
      "Entre com o número da propriedade (0 para sair): 0",
    ),
  );
});

test("10 and 11: mortgages", () => {
  const shown = transcript(staged({}, cash(0, 255), owns(0, 37, 39)), ["hipotecar", "1", "0", "desipotecar", "1"]);
  expect(shown).toContain(
    lines(
      "Comandos disponíveis: [hipotecar][construir][jogar][status][sair]",
      "Entre com um comando: hipotecar",
      "Escolha o título que quer hipotecar:",
      "1 – Park Place pode ser hipotecado por $175",
      "2 – Boardwalk pode ser hipotecado por $200",
      "Entre com o número do título (0 para sair): 1",
      "Escolha o título que quer hipotecar:",
      "1 – Boardwalk pode ser hipotecado por $200",
      "Entre com o número do título (0 para sair): 0",
      "Comandos disponíveis: [hipotecar][desipotecar][jogar][status][sair]",
      "Entre com um comando: desipotecar",
      "jacques possui $430",
      "Escolha o título que quer desipotecar:",
      "1 – Park Place pode ser desipotecado por $193",
      "Entre com o número do título (0 para sair): 1",
      "Comandos disponíveis: [hipotecar][construir][jogar][status][sair]",
    ),
  );
});

test("13: a debtor avoids bankruptcy, or is excluded as soon as nothing is left", () => {
  const saved = transcript(staged({ dice: [[1, 3]] }, cash(0, 50), owns(0, 39)), [
    "jogar",
    "evitar",
    "hipotecar",
    "1",
    "evitar",
  ]);
  expect(saved).toContain(
    '[hipotecar][status][sair]\nEntre com um comando: evitar\nO comando "evitar" não está disponível',
  );
  expect(saved).toMatch(/: \[evitar\]\[status\]\[sair\]\n[^]*A jogada de osorio/);
  const lost = transcript(staged({ dice: [[1, 3]] }, cash(0, 50), owns(0, 1)), ["jogar", "hipotecar", "1"]);
  expect(lost).toMatch(/jacques faliu e foi excluído do jogo\.\n[^]*osorio vence o jogo\.\nJogo encerrado\.\n$/);
});
