/** A challenge's page, the same for its maker and for the friends who got the link. */
/** @import { Attempt, Challenge, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { code, mystery } from "../board/pieces.js";
import { onDevice } from "../host.js";
import { friendsGames, guestChallenges, ownAttempt, randomKey } from "../library.js";
import { startGame } from "../play/session.js";
import { go, readdress } from "../router.js";
import { rich, t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { field, form, linkButton, nameInput } from "../ui/controls.js";
import { shareButton } from "../ui/copy.js";
import { fill, h, times } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page, playerName } from "../ui/layout.js";
import { unreachable } from "../ui/link.js";
import { boardFacts, moment, outcome } from "../words.js";

const REFRESH_MS = 5000;

/** @param {Visit} visit */
export default async function challengePage({ id, signal }) {
  const { kept } = site;
  /** @returns {Promise<Challenge | null>} */
  const read = () => get(`challenges/${id}`, signal).catch(nullIfMissing);
  const challenge = id ? await read() : null;
  if (!challenge) throw new Error(t("challenge-missing"));
  signal.throwIfAborted();
  // Without a server the link holds the whole challenge, and its id would lead nobody else to it.
  if (onDevice) readdress(new URL(challenge.url).hash);
  id = challenge.challenge_id;
  const mine =
    (challenge.verified && challenge.player === site.account) ||
    guestChallenges().some((made) => made.challenge_id === id);
  /** On the maker's device friends take turns at it, and none of their games is the maker's. */
  const ownGame = async () =>
    mine
      ? friendsGames().find((game) => game.challenge_id === id && game.status === "playing")
      : ownAttempt({ challenge: id }, signal);
  const own = await ownGame();
  signal.throwIfAborted();

  const attempts = h("div", {}, attemptsTable(challenge.attempts));
  const refresh = async () => {
    const now = document.hidden ? null : await read().catch(() => null);
    if (now) fill(attempts, attemptsTable(now.attempts));
    if (!signal.aborted) setTimeout(refresh, REFRESH_MS);
  };
  setTimeout(refresh, REFRESH_MS);

  /** @param {Record<string, string>} values */
  async function accept({ player }) {
    // On the maker's device the name is a friend's. Elsewhere it is the guest's own, if they had none.
    if (player && !mine && !site.player) kept.save("name", player);
    // With the same key, trying again after a lost reply finds the same game, even after a reload.
    const attempt_key = kept.load(`attempt:${id}`, randomKey());
    kept.save(`attempt:${id}`, attempt_key);
    const request = { challenge: id, player, attempt_key, friend: mine };
    const game = (await ownGame()) ?? (await startGame(request, signal));
    kept.save(`attempt:${id}`, null);
    if (!signal.aborted) await go(`#/game/${game.game_id}`);
  }

  const link = challenge.url;
  const share = card(
    t("challenge-send"),
    !site.sharedUrl && unreachable(),
    field(
      t("challenge-link"),
      h("input", { readonly: true, dir: "ltr", value: link, onfocus: (event) => event.target.select() }),
    ),
    aside(onDevice ? t("challenge-link-note-device") : t("challenge-link-note")),
    actions(shareButton(t("link-copy"), () => link, "primary")),
    ownCode(challenge, kept.load(`code:${id}`, guest.load(`code:${id}`, ""))),
  );
  const play = own
    ? card(
        mine ? t("challenge-friends-game") : t("challenge-game"),
        h("p", {}, t("challenge-outcome", { outcome: outcome(own) })),
        actions(
          linkButton(
            own.status === "playing" ? t("games-continue") : t("review-see-board"),
            `#/game/${own.game_id}`,
            "primary",
          ),
        ),
      )
    : card(
        mine ? t("challenge-play-here") : t("challenge-invite"),
        !mine && h("span", { class: "code hidden-code" }, times(challenge.config.pegs, mystery)),
        form(
          t("challenge-accept"),
          accept,
          (mine || !site.account) &&
            field(
              mine ? t("challenge-friends-name") : t("make-name"),
              nameInput(mine ? "" : site.player),
              t("challenge-name-note"),
            ),
        ),
      );

  const [facts, time] = [boardFacts(challenge.config), moment(challenge.created_at)];
  return page(
    mine ? t("challenge-title-own") : t("challenge-title"),
    mine
      ? t("challenge-lead-own", { facts, time })
      : rich("challenge-lead", { name: playerName(challenge), facts, time }),
    columns(mine && share, !mine && play, card(t("challenge-attempts"), attempts), mine && play),
  );
}

/**
 * Folded away, since a friend may be looking on.
 * @param {Challenge} challenge
 * @param {string} letters
 */
function ownCode({ palette }, letters) {
  if (!letters) return aside(t("challenge-no-code"));
  return h("details", {}, h("summary", {}, t("challenge-show-code")), h("p", {}, code(palette, letters)));
}

/** @param {Attempt[]} attempts */
function attemptsTable(attempts) {
  return dataTable(
    attempts,
    [
      [t("challenge-player"), playerName],
      [t("challenge-result"), outcome],
      [t("challenge-hints"), (attempt) => attempt.hints_used, "number"],
    ],
    t("challenge-no-attempts"),
  );
}
