/** After a round: the secret, the standings with everyone's rows, and one's own review. */
/** @import { Game, Racer, Review, Room } from "../../types.js" */
/** @import { Host } from "../../rooms/host.js" */
import { get } from "../../api.js";
import { answeredCode, code } from "../../board/pieces.js";
import { updateGame } from "../../library.js";

import { headline } from "../../play/result.js";
import { draftKey } from "../../play/session.js";
import { bestOf } from "../../rooms/pieces.js";
import { ordinal, progress, roundOver, winners } from "../../rooms/words.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { linkButton } from "../../ui/controls.js";
import { fill, h, messageOf } from "../../ui/dom.js";
import { actions, aside, card, columns, page, playerName, tiles } from "../../ui/layout.js";
import { dotted, figure } from "../../words.js";

/** @param {Room} room @param {Host | null} host @param {AbortSignal} signal */
export async function results(room, host, signal) {
  /** @type {Game | null} */
  const game = room.game_id ? await get(`games/${room.game_id}`, signal) : null;
  const finished = room.status === "finished";
  const [lead, list, more] = [h("span"), h("ol", { class: "standings" }), actions()];
  const element = page(
    finished ? winners(room) : roundOver(room),
    lead,
    h(
      "section",
      { class: "card reveal" },
      h("h2", {}, t("race-code")),
      code(room.palette, room.secret?.letters ?? ""),
      host
        ? actions(host.nextButton(), finished && host.resultsButton())
        : aside(finished ? t("race-stay") : t("race-next")),
    ),
    columns(
      game && ownGame(game, !room.class, signal),
      card(finished ? t("race-final") : t("race-standings"), list, more),
    ),
    host && card(t("room-host"), host.tools("room")),
  );
  if (game) {
    updateGame(game);
    site.kept.save(draftKey(game.game_id), null);
  }

  /** @param {Room} now */
  function show(now) {
    const { players = [], seats, player } = now;
    const own = players.find((racer) => racer.player === player);
    const { best } = bestOf(now);
    const listed = now.class ? players.filter((racer) => racer === own || best.includes(racer)) : players;
    lead.textContent = own ? place(now, own, !now.class || best.includes(own)) : "";
    fill(
      list,
      listed.map((racer) => standing(now, racer, !now.class || best.includes(racer))),
    );
    if (now.class)
      fill(more, now.total_points > 0 && aside(t("race-class-points", { count: now.total_points })));
    else
      fill(
        more,
        seats > players.length && linkButton(t("race-show-all", { count: seats }), `#/room/${now.code}?all`),
      );
  }
  return { element, show };
}

/** @param {Room} room @param {Racer} own @param {boolean} isRanked A child is not told of being far down. */
function place({ seats, status }, { rank, points }, isRanked) {
  if (!points) return status === "finished" ? t("race-no-points") : t("race-no-points-yet");
  if (!isRanked) return t("race-own-points", { count: points });
  return t("race-own-rank", { place: ordinal(rank), rank, seats, count: points });
}

/** @param {Room} room @param {Racer} racer @param {boolean} isRanked */
function standing(room, racer, isRanked) {
  const { rank, points, round_points, duration_ms, guesses = [], key_pegs, status } = racer;
  const won = status === "won";
  return h(
    "li",
    { "aria-current": racer.player === room.player && "true" },
    h("span", { class: "rank" }, isRanked && points > 0 && rank),
    playerName(racer),
    h("b", {}, t("race-points", { count: points })),
    h(
      "small",
      {},
      dotted([
        progress(racer),
        won && t("race-duration", { seconds: figure((duration_ms ?? 0) / 1000) }),
        won && room.round > 1 && `+${round_points}`,
      ]),
    ),
    h(
      "div",
      { class: "their-rows" },
      guesses.map((letters, turn) => answeredCode(room, { ...key_pegs[turn], letters })),
    ),
  );
}

/**
 * Here and not only on a page of its own, where the player would miss the start of the next round.
 * @param {Game} game
 * @param {boolean} mayLeave The full review's page has the menu.
 * @param {AbortSignal} signal
 */
function ownGame(game, mayLeave, signal) {
  const verdict = h(
    "div",
    { class: "stack" },
    game.guesses_used ? aside(t("race-reviewing")) : aside(t("race-no-guess")),
  );
  /** @param {Review} review */
  const show = ({ skill, luck, summary, turns }) =>
    fill(
      verdict,
      tiles([
        [t("room-skill"), figure(skill)],
        [t("race-luck"), figure(luck)],
      ]),
      h("p", {}, summary),
      h(
        "ol",
        { class: "lessons" },
        turns.map(({ turn, comment }) =>
          h("li", {}, answeredCode(game, game.history[turn - 1]), h("p", {}, comment)),
        ),
      ),
      mayLeave && actions(linkButton(t("race-review"), `#/review/${game.game_id}`)),
    );
  if (game.guesses_used)
    get(`games/${game.game_id}/review`, signal).then(show, (error) => fill(verdict, aside(messageOf(error))));
  return card(t("race-own-game", { headline: headline(game) }), verdict);
}
