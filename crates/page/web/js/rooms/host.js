/** What the host can do, on a player's screen and on the projector's alike. */
/** @import { Room } from "../types.js" */
import { failedWith, insist, send } from "../api.js";
import { go } from "../router.js";
import { t } from "../say.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, linkButton, nameInput, select } from "../ui/controls.js";
import { copyButton } from "../ui/copy.js";
import { announce, fill, h } from "../ui/dom.js";
import { actions, aside } from "../ui/layout.js";
import { settle } from "../ui/settle.js";
import { download } from "./files.js";
import { forget, ownCodes } from "./keys.js";
import { isolated } from "./words.js";

/** For one phase of a room. What its requests change comes back by way of `follow`. */
export class Host {
  #lock = button("", () => this.#toggleLock());
  #who = select([], "");
  #room;
  #key;
  #signal;

  /** @param {Room} room @param {string} key @param {AbortSignal} signal */
  constructor(room, key, signal) {
    this.#room = room;
    this.#key = key;
    this.#signal = signal;
    this.show(room);
  }

  /** @param {Room} room */
  show(room) {
    this.#room = room;
    this.#lock.textContent = room.locked ? t("host-unlock") : t("host-lock");
    const players = (room.players ?? []).map(({ player }) => player).sort((a, b) => a.localeCompare(b));
    // Filling it anew would close it under the host's finger.
    if (players.join("\n") === [...this.#who.options].map(({ value }) => value).join("\n")) return;
    const chosen = this.#who.value;
    fill(
      this.#who,
      players.map((value) => h("option", { value, selected: value === chosen }, value)),
    );
  }

  /** The step that moves the room on from this phase. */
  nextButton() {
    const { status, round, lesson } = this.#room;
    if (lesson && status === "playing") return button(t("host-end-lesson"), () => this.stop());
    if (lesson && status === "finished")
      return settle(button(t("host-reopen"), () => this.#ask("start", {})));
    if (status === "playing") return button(t("host-end-round"), () => this.stop());
    // A guess's last tap may land here, as the round ends under it.
    return settle(
      status === "finished"
        ? button(t("host-rematch"), () => this.#rematch(), "primary")
        : button(
            round ? t("host-start-round", { round: round + 1 }) : t("host-start"),
            () => this.#ask("start", { round: round + 1 }),
            "primary",
          ),
    );
  }

  async stop() {
    const { round, playing, lesson } = this.#room;
    if (lesson) {
      const text = t("host-end-lesson-text");
      if (
        await confirmed({ title: t("host-end-lesson-question"), text, yes: t("host-end-yes") }, this.#signal)
      )
        await this.#ask("stop", { round });
      return;
    }
    const text = t("host-end-round-text", { count: playing });
    if (
      await confirmed(
        { title: t("host-end-round-question"), text, yes: t("host-end-yes"), risky: true },
        this.#signal,
      )
    )
      await this.#ask("stop", { round });
  }

  /** Nothing until a round of a race has ended. */
  resultsButton() {
    const { code, status, round, match, lesson } = this.#room;
    const ended = round - Number(status === "playing") > 0 ? match : match - 1;
    const save = () => download({ code, key: this.#key }, "results", `match-${ended}`);
    return !lesson && ended > 0 && button(ended < match ? t("host-last-results") : t("host-results"), save);
  }

  /** @param {"room" | "screen"} page The one that is showing. */
  tools(page) {
    const { code, url, local_only, own_secrets, lesson } = this.#room;
    const link = `${url.replace("#/room/", "#/screen/")}?key=${this.#key}`;
    return h(
      "div",
      { class: "stack" },
      actions(
        linkButton(t("host-report"), `#/report/${code}`),
        page === "room" && linkButton(t("room-projector"), `#/screen/${code}`),
        page === "screen" && !own_secrets && !lesson && linkButton(t("host-play"), `#/room/${code}`),
        this.#lock,
        this.resultsButton(),
      ),
      h(
        "div",
        { class: "picker" },
        field(t("room-player"), this.#who),
        button(t("host-rename"), () => this.#rename()),
        button(t("host-remove"), () => this.#remove()),
      ),
      aside(local_only ? t("host-report-warning") : t("host-report-warning-link")),
      actions(
        !local_only && copyButton(t("host-copy-link"), () => link),
        page === "screen" && linkButton(t("host-all-rooms"), "#/rooms"),
        button(t("host-delete"), () => this.#delete()),
      ),
    );
  }

  /**
   * Asks for a text, and stays open with a refusal until that is accepted.
   * @param {string} title
   * @param {string} label
   * @param {HTMLElement} input
   * @param {(values: Record<string, string>) => Promise<unknown>} submit
   */
  #prompt(title, label, input, submit) {
    const dialog = h("dialog", { "aria-label": title });
    dialog.addEventListener("close", () => dialog.remove());
    const close = () => dialog.close();
    fill(
      dialog,
      h("h2", {}, title),
      form(label, (values) => submit(values).then(close), input),
      actions(button(t("dialog-cancel"), close)),
    );
    this.#signal.addEventListener("abort", close);
    document.body.append(dialog);
    dialog.showModal();
  }

  #rematch() {
    const { code, own_secrets } = this.#room;
    /** @param {string[]} [secrets] */
    const call = (secrets) =>
      insist("POST", `rooms/${code}/rematch`, { key: this.#key, secrets }, this.#signal)
        // Asked for twice, it finds the new match in progress.
        .catch((error) => failedWith(error, "game_in_progress") || Promise.reject(error));
    if (!own_secrets) return call();
    const input = h("input", {
      name: "secrets",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      dir: "ltr",
      class: "hushed",
    });
    const help = t("host-rematch-help");
    this.#prompt(
      t("host-rematch-codes"),
      t("host-rematch-call"),
      field(t("open-codes"), input, help),
      ({ secrets }) => call(ownCodes(secrets).length ? ownCodes(secrets) : undefined),
    );
  }

  #rename() {
    const player = this.#who.value;
    if (!player) return;
    const input = nameInput(player);
    input.required = true;
    this.#prompt(
      t("host-rename-title", { name: isolated(player) }),
      t("host-rename"),
      field(t("host-new-name"), input),
      (values) =>
        send("POST", `rooms/${this.#room.code}/rename`, { key: this.#key, player, name: values.player }),
    );
  }

  async #toggleLock() {
    const locked = !this.#room.locked;
    await this.#ask("lock", { locked });
    announce(locked ? t("host-locked") : t("host-unlocked"));
  }

  async #remove() {
    const player = this.#who.value;
    const text = this.#room.lesson ? t("host-remove-pupil") : t("host-remove-player");
    const question = {
      title: t("host-remove-question", { name: isolated(player) }),
      text,
      yes: t("host-remove"),
      risky: true,
    };
    if (player && (await confirmed(question, this.#signal))) await this.#ask("remove", { player }, send);
  }

  async #delete() {
    const { code } = this.#room;
    const text = t("host-delete-text");
    if (
      !(await confirmed(
        { title: t("host-delete-question"), text, yes: t("host-delete-yes"), risky: true },
        this.#signal,
      ))
    )
      return;
    await send("DELETE", `rooms/${code}`, { key: this.#key });
    forget(code);
    await go("#/rooms");
  }

  /** @param {string} action @param {object} body @param {typeof send} [request] `send`, unless it is safe to repeat. */
  #ask(action, body, request = (method, path, all) => insist(method, path, all, this.#signal)) {
    return request("POST", `rooms/${this.#room.code}/${action}`, { ...body, key: this.#key });
  }
}
