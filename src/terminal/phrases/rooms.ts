import type { Language } from "../../text/describe.js";

/** What the console says of a room on a server. */
interface RoomPhrases {
  readonly name: string;
  readonly watching: string;
  readonly lobby: (seats: string) => string;
  readonly open: string;
  readonly waiting: (host: string) => string;
  readonly start: string;
  readonly tooFew: string;
  readonly seconds: (count: number) => string;
  readonly lost: string;
  readonly back: string;
  readonly resume: string;
  /** The help for the quit command, which here ends nobody else's game. */
  readonly quit: string;
}

export const ROOM_PHRASES: Readonly<Record<Language, RoomPhrases>> = {
  en: {
    name: "Your name (or nothing, to watch): ",
    watching: "No seat is open, so you are watching.",
    lobby: (seats) => `In the room: ${seats}`,
    open: "(open)",
    waiting: (host) => `Waiting for ${host} to start the game.`,
    start: "You are the host. Press Enter to start the game: ",
    tooFew: "A game needs two players.",
    seconds: (count) => `You have ${count} s to answer.`,
    lost: "The connection is lost. Calling again...",
    back: "Connected again.",
    resume: "To return to your seat (keep this line to yourself):",
    quit: "leave the room, which goes on without you",
  },
  "pt-BR": {
    name: "Seu nome (ou nada, para assistir): ",
    watching: "Não há lugar livre, então você está assistindo.",
    lobby: (seats) => `Na sala: ${seats}`,
    open: "(livre)",
    waiting: (host) => `Esperando ${host} iniciar o jogo.`,
    start: "Você comanda a sala. Tecle Enter para iniciar o jogo: ",
    tooFew: "Um jogo precisa de dois jogadores.",
    seconds: (count) => `Você tem ${count} s para responder.`,
    lost: "A conexão caiu. Tentando de novo...",
    back: "Conexão restabelecida.",
    resume: "Para voltar ao seu lugar (não compartilhe esta linha):",
    quit: "sair da sala, que continua sem você",
  },
  it: {
    name: "Il tuo nome (o niente, per guardare): ",
    watching: "Non ci sono posti liberi, quindi stai guardando.",
    lobby: (seats) => `Nella stanza: ${seats}`,
    open: "(libero)",
    waiting: (host) => `In attesa che ${host} inizi la partita.`,
    start: "La stanza è tua. Premi Invio per iniziare la partita: ",
    tooFew: "Servono due giocatori.",
    seconds: (count) => `Hai ${count} s per rispondere.`,
    lost: "La connessione è caduta. Nuovo tentativo...",
    back: "Connessione ristabilita.",
    resume: "Per tornare al tuo posto (non condividere questa riga):",
    quit: "esci dalla stanza, che continua senza di te",
  },
};
