/** A challenge's page, the same for its maker and for the friends who got the link. */
/** @import { Attempt, Challenge, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { findOwnGame, guestChallenges } from "../library.js";
import { startGame } from "../play/session.js";
import { go } from "../router.js";
import { site } from "../site.js";
import { field, form, linkButton, nameField } from "../ui/controls.js";
import { copyButton } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page, playerName } from "../ui/layout.js";
import { boardFacts, outcome } from "../words.js";

const REFRESH_MS = 5000;

/** @param {Visit} visit */
export default async function challengePage({ id, signal }) {
  /** @returns {Promise<Challenge | null>} */
  const read = () => get(`challenges/${id}`, signal).catch(nullIfMissing);
  const ownGame = () => findOwnGame((game) => game.challenge_id === id, signal);
  const [challenge, own] = await Promise.all([id ? read() : null, ownGame()]);
  if (!challenge) throw new Error("There is no such challenge here. Check that the link is complete.");
  signal.throwIfAborted();

  const attempts = h("div", {}, attemptsTable(challenge.attempts));
  const refresh = async () => {
    const now = document.hidden ? null : await read().catch(() => null);
    if (now) fill(attempts, attemptsTable(now.attempts));
    if (!signal.aborted) setTimeout(refresh, REFRESH_MS);
  };
  setTimeout(refresh, REFRESH_MS);

  async function accept() {
    const game = (await ownGame()) ?? (await startGame({ challenge: id }, signal));
    await go(`#/game/${game.game_id}`);
  }

  const mine =
    (challenge.verified && challenge.player === site.account) ||
    guestChallenges().some((made) => made.challenge_id === id);
  const link = challenge.url;
  const share = card(
    "Send the link",
    field(
      "Link to this challenge",
      h("input", { readonly: true, value: link, onfocus: (event) => event.target.select() }),
    ),
    aside("It does not contain the code. You will find it again under My games."),
    actions(copyButton("Copy link", () => link, "primary")),
  );
  const play = own
    ? card(
        "Your game",
        h("p", {}, `${outcome(own)}.`),
        actions(
          linkButton(
            own.status === "playing" ? "Continue" : "See the board",
            `#/game/${own.game_id}`,
            "primary",
          ),
        ),
      )
    : card(
        mine ? "Or play it on this device" : "Can you break it?",
        form("Accept the challenge", accept, nameField("Your name", "Shown among the attempts.")),
      );

  return page(
    mine ? "Your challenge" : "A challenge",
    [
      h("span", {}, mine ? "You have" : [playerName(challenge), " has"]),
      ` hidden a code: ${boardFacts(challenge.config)}.`,
    ],
    columns(mine && share, !mine && play, card("Attempts", attempts), mine && play),
  );
}

/** @param {Attempt[]} attempts */
function attemptsTable(attempts) {
  return dataTable(
    attempts,
    [
      ["Player", playerName],
      ["Result", outcome],
      ["Hints", (attempt) => attempt.hints_used, "number"],
    ],
    "Nobody has tried yet.",
  );
}
