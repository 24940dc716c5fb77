/** The card of My games that says where the device's games are, and saves them to a file and loads them. */
/** @import { Challenge, GameList } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { besideServer } from "../host.js";
import { earnedHere, noteEarned, noteSolved, solvedHere } from "../learning/progress.js";
import { guestChallenges, rememberChallenge, rememberListed } from "../library.js";
import { today } from "../play/daily.js";
import { redraw } from "../router.js";
import { t } from "../say.js";
import { guest } from "../storage.js";
import { button, linkButton } from "../ui/controls.js";
import { h, messageOf } from "../ui/dom.js";
import { actions, aside, card } from "../ui/layout.js";
import { sentences } from "../words.js";
import { ask } from "./ask.js";
import { offer, withdraw } from "./offer.js";

/** Some 100,000 games. */
const MOST_BYTES = 50e6;
/** The browser has begun to read the file by then. */
const DOWNLOAD_MS = 60_000;

export async function deviceCard() {
  const lasting = await navigator.storage?.persisted?.().catch(() => false);
  const chooser = h("input", { type: "file", hidden: true, onchange: () => attempt(load) });

  /** @param {(file?: File) => Promise<void>} act */
  async function attempt(act) {
    const file = chooser.files?.[0];
    chooser.value = ""; // Or choosing the same file again would do nothing.
    withdraw("file");
    await act(file).catch((error) => offer("file", messageOf(error)));
  }

  return card(
    t("file-title"),
    aside(lasting ? t("file-lasting") : t("file-fleeting")),
    actions(
      button(t("file-save"), () => attempt(save)),
      button(t("file-load"), () => chooser.click()),
      besideServer && linkButton(t("file-servers-games"), "./#/games"),
    ),
    chooser,
  );
}

/** @param {string} action @param {string} body */
async function post(action, body) {
  const response = await ask("POST", `/device/${action}`, body);
  if (response.ok) return response;
  const { error } = await response.json();
  throw new Error(t("file-refused", { reason: error.message }));
}

async function save() {
  const made = guestChallenges().map(({ challenge_id: id }) => ({ id, code: guest.load(`code:${id}`, "") }));
  const progress = { solved: solvedHere(guest), earned: earnedHere(guest), made };
  const href = URL.createObjectURL(await (await post("save", JSON.stringify({ progress }))).blob());
  h("a", { href, download: `mastermind-${today().date}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** It adds to what is here, and takes nothing away. @param {File} [file] */
async function load(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) throw new Error(t("file-too-large", { most: MOST_BYTES / 1e6 }));
  // Unlike `file.text()`, this follows the mark with which an editor begins UTF-16.
  const reader = new FileReader();
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(t("file-unreadable")));
    Object.assign(reader, { onload, onerror }).readAsText(file);
  });
  const { added, known, progress, games } = await (await post("load", String(reader.result))).json();

  /** @param {unknown} list */
  const withIds = (list) => (Array.isArray(list) ? list.filter((it) => typeof it?.id === "string") : []);
  const solved = withIds(progress?.solved);
  noteSolved(guest, await readable(solved));
  // The engine reads it first, and gives back only what it can use.
  const read = await ask("POST", "/api/progress", JSON.stringify(progress?.earned ?? {}));
  if (read.ok) noteEarned(guest, (await read.json()).earned);
  for (const { id, code } of withIds(progress?.made)) {
    /** @type {Challenge | null} */
    const challenge = await get(`challenges/${encodeURIComponent(id)}`).catch(nullIfMissing);
    if (challenge && !guestChallenges().some((made) => made.challenge_id === id))
      rememberChallenge(guest, challenge, typeof code === "string" ? code : "");
  }
  rememberListed(games);
  await redraw();
  offer("file", sentences([t("file-loaded", { added, known }), !read.ok && t("file-no-stars")]));
}

/**
 * One id that the engine refuses would keep all progress from showing.
 * @param {{id: string}[]} solved
 */
async function readable(solved) {
  const check = (/** @type {typeof solved} */ some) =>
    ask("POST", "/api/progress", JSON.stringify({ unaided: some.map(({ id }) => id) })).then(({ ok }) => ok);
  const verdicts = (await check(solved))
    ? solved.map(() => true)
    : await Promise.all(solved.map((it) => check([it])));
  return /** @type {any[]} */ (solved.filter((_, index) => verdicts[index]));
}

/** The list of games is only an index, whose latest part this mends from the games themselves. */
export async function relist() {
  /** @type {GameList} */
  const { games } = await get("games", undefined, { status: "all", limit: "100" });
  rememberListed(games);
}
