/** The script of the first minute. A browser test holds its examples to what the engine says of them. */
/** @import { Paired } from "../board/pairing.js" */
import { t } from "../say.js";

const secret = "RYB";

/** @type {Paired} */
export const MIXED = {
  secret,
  row: { turn: 1, letters: "GYR", black: 1, white: 1 },
  pairs: [
    { hole: 2, secret_hole: 2, black: true },
    { hole: 3, secret_hole: 1, black: false },
  ],
};

/** @type {Paired} */
const REPEATED = {
  secret,
  row: { turn: 2, letters: "YYY", black: 1, white: 0 },
  pairs: [{ hole: 2, secret_hole: 2, black: true }],
};

/** `shown` counts the steps of the example. @type {{example: Paired, shown: number, text: string, key?: "black" | "white", shut?: boolean}[]} */
export const BEATS = [
  { example: MIXED, shown: 0, text: t("how-guess") },
  { example: MIXED, shown: 1, key: "black", text: t("how-black") },
  { example: MIXED, shown: 2, key: "white", text: t("how-white") },
  { example: MIXED, shown: 3, text: t("how-nothing") },
  { example: REPEATED, shown: 2, text: t("how-repeated") },
  { example: MIXED, shown: 3, shut: true, text: t("how-shut") },
];

/** The arguments of a puzzle whose one row has earned two whites. */
export const QUICK_WIN = { pegs: "2", palette: "RYBG", level: "easy", seed: "4" };
