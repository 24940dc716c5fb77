/** Before play: the way in, and the wait for the others. */
/** @import { Room } from "../../types.js" */
/** @import { Host } from "../../rooms/host.js" */
import { send } from "../../api.js";
import { keep, keysOf, spacedCode } from "../../rooms/keys.js";
import { join } from "../../rooms/live.js";
import { joinCode, qrCode } from "../../rooms/pieces.js";
import { headCount, isolated, terms } from "../../rooms/words.js";
import { redraw } from "../../router.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { button, field, form, linkButton, nameField } from "../../ui/controls.js";
import { shareButton } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { actions, aside, card, columns, page, playerName } from "../../ui/layout.js";
import { unreachable } from "../../ui/link.js";
import { boardFacts, sentences } from "../../words.js";

/** @param {Room} first @param {boolean} wasRemoved @param {AbortSignal} signal */
export function door(first, wasRemoved, signal) {
  let room = first;
  const state = h("p");
  // The name is kept as it is typed, so it outlasts the start of a round.
  const name = room.nicknames ? null : nameField(t("room-your-name"), t("door-name-help"));
  const input = name?.querySelector("input");
  input?.removeAttribute("placeholder");
  input?.toggleAttribute("data-start");
  const enter = () => join(room, room.nicknames ? undefined : site.player, signal).then(redraw);
  const way = room.player
    ? form(t("door-return"), enter)
    : form(t("door-join"), enter, name, room.nicknames && aside(t("door-nickname")));
  const element = page(
    t("room-title", { code: spacedCode(room.code) }),
    terms(room),
    card(
      t("door-title"),
      wasRemoved && !room.player && h("p", { class: "refusal" }, t("door-removed")),
      state,
      way,
      keysOf(room.code).host && actions(linkButton(t("room-projector"), `#/screen/${room.code}`)),
    ),
  );
  element.classList.add("narrow");

  /** @param {Room} next */
  function show(next) {
    room = next;
    state.textContent = welcome(room);
    way.hidden = !room.player && (room.locked || room.status === "finished");
  }
  return { element, show };
}

/** @param {Room} room */
function welcome({ player, locked, status, seats, lesson }) {
  if (player) return t("door-seated", { name: isolated(player) });
  if (locked) return t("door-locked");
  if (status === "finished") return lesson ? t("door-lesson-over") : t("door-match-over");
  const here = t("door-here", { count: seats });
  return status === "playing" && !lesson ? sentences([here, t("door-begun")]) : here;
}

/** @param {Room} room @param {Host | null} host */
export function lobby(room, host) {
  const { code, url } = room;
  // The host can change it.
  let { player = "" } = room;
  const [heading, own, list] = [h("h2"), h("p", { class: "own-name" }), h("ul", { class: "names" })];

  async function leave() {
    await send("POST", `rooms/${code}/remove`, { key: keysOf(code).seat, player });
    keep(code, { seat: undefined });
    await redraw();
  }

  const link = h("input", {
    readonly: true,
    dir: "ltr",
    value: url,
    onfocus: (event) => event.target.select(),
  });
  const invitation =
    (host || !room.class) &&
    card(
      t("lobby-invite"),
      room.local_only
        ? [joinCode(room), unreachable()]
        : [
            h("div", { class: "invitation" }, qrCode(room), joinCode(room)),
            field(t("lobby-link"), link),
            actions(shareButton(t("link-copy"), () => url, host ? "primary" : "")),
          ],
    );
  const players = h(
    "section",
    { class: "card" },
    heading,
    room.class && own,
    !room.lesson && list,
    !room.lesson && aside(t("lobby-board", { facts: boardFacts(room.config) })),
    !host && h("p", {}, room.lesson ? t("lobby-wait-lesson") : t("lobby-wait-round")),
    actions(
      host?.nextButton(),
      room.match === 1 && button(room.nicknames ? t("lobby-leave") : t("lobby-leave-or-rename"), leave),
    ),
  );
  const element = page(
    t("room-title", { code: spacedCode(code) }),
    terms(room),
    columns(host ? [invitation, players] : [players, invitation]),
    host && card(t("room-host"), host.tools("room")),
  );

  /** @param {Room} next */
  function show(next) {
    const { players: listed = [], seats, locked } = next;
    player = next.player ?? "";
    own.textContent = t("lobby-you", { name: isolated(player) });
    heading.textContent = headCount(t("room-players", { count: seats }), locked);
    const items = listed.map((racer) =>
      h("li", { "aria-current": racer.player === player && "true" }, playerName(racer)),
    );
    fill(
      list,
      items,
      seats > listed.length && h("li", {}, t("lobby-more", { count: seats - listed.length })),
    );
  }
  return { element, show };
}
