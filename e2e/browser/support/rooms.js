import { PALETTE } from "./server.js";

export const NAMES = [
  "Ada",
  "Max",
  "Zoë",
  "李明",
  "Maximiliana Featherstone",
  "Christopher Wood",
  "Christopher Moore",
  "سارة",
  "Iris",
  "Tom",
];
const ROWS = ["RRBB", "YYGG", "RGWK", "RBGW", "RGYB"];
export const SECRET = "RGBY";
/** Those of the easy level, each of which has two of a lesson's puzzles. */
export const TECHNIQUES = 4;

/** A room that is set up through the API. */
export class Room {
  names = [];

  static async open(server, settings = {}) {
    const made = await server.api("rooms", { palette: PALETTE, secrets: [SECRET, SECRET], ...settings });
    return Object.assign(new Room(), { server, code: made.code, key: made.host_key, seats: [] });
  }

  async join(player) {
    const { seat_key } = await this.server.api(`rooms/${this.code}/join`, { player });
    this.seats.push(seat_key);
    this.names.push(player);
    return seat_key;
  }

  async fill(count) {
    for (let seat = 0; seat < count; seat++) {
      const name = NAMES[seat % NAMES.length];
      await this.join(
        seat < NAMES.length ? name : `${name.slice(0, 20)} ${Math.floor(seat / NAMES.length) + 1}`,
      );
    }
  }

  host(action, body = {}) {
    return this.server.api(`rooms/${this.code}/${action}`, { key: this.key, ...body });
  }

  async play(key, guesses) {
    const { game_id } = await this.server.api(`rooms/${this.code}?key=${key}&limit=1`);
    await this.server.play(game_id, guesses);
  }

  /** Starts a round, in which every other player cracks the code. */
  async race() {
    await this.host("start");
    const rows = (seat) => [...ROWS.slice(0, 1 + ((seat * 3) % 5)), ...(seat % 2 ? [SECRET] : [])];
    await Promise.all(this.seats.map((key, seat) => this.play(key, rows(seat))));
  }

  /** Brings it to a status, in its first round if it can. */
  async reach(status) {
    const steps = [() => this.race(), () => this.host("stop"), () => this.race(), () => this.host("stop")];
    for (const step of steps.slice(0, { lobby: 0, playing: 1, between: 2, finished: 4 }[status]))
      await step();
  }

  /** A lesson's answers, by way of the assistant. */
  async answers() {
    const { lesson } = await this.server.api(`rooms/${this.code}`);
    const answer = async (_, index) => {
      const { history } = await this.server.api(`rooms/${this.code}/puzzles/${index + 1}?key=${this.key}`);
      const rows = history.map(({ letters, black, white }) => ({ guess: letters, black, white }));
      return (await this.server.api("solve", { palette: PALETTE, history: rows })).suggestion.letters;
    };
    return Promise.all(Array.from({ length: lesson.puzzles }, answer));
  }

  /** Of every five pupils, four each lack one technique. They skip one of its puzzles, and take help with the other. */
  work(answers) {
    const pupil = async (key, seat) => {
      for (const [index, guess] of answers.entries()) {
        const act = (action, body) =>
          this.server.api(`rooms/${this.code}/puzzles/${index + 1}/${action}`, { key, ...body });
        const lacks = Math.floor(index / 2) === seat % 5;
        if (lacks) await act(index % 2 ? "help" : "skip");
        if (!lacks || index % 2) await act("answer", { guess });
      }
    };
    return Promise.all(this.seats.map(pupil));
  }

  get report() {
    return `#/report/${this.code}?key=${this.key}`;
  }

  get screen() {
    return `#/screen/${this.code}?key=${this.key}`;
  }
}

export async function roomAt(server, status, players) {
  const room = await Room.open(server, { seconds: 600 });
  await room.fill(players);
  await room.reach(status);
  return room;
}

/** A lesson that is under way, and that its pupils have worked through. */
export async function lessonAt(server, pupils) {
  const room = await Room.open(server, { secrets: undefined, level: "easy" });
  await room.fill(pupils);
  await room.host("start");
  await room.work(await room.answers());
  return room;
}
