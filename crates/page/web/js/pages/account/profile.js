/** @import { Game, Profile } from "../../types.js" */
import { get } from "../../api.js";
import { medal } from "../../board/pieces.js";
import { gameUnderWay } from "../../library.js";
import { accountStreak } from "../../play/daily.js";
import { rich, t } from "../../say.js";
import { site } from "../../site.js";
import { button, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { actions, aside, card, columns, page, tiles } from "../../ui/layout.js";
import { boardName, day, figure } from "../../words.js";
import { securityCard, tokensCard } from "./security.js";
import { skillCard } from "./skill.js";

/** @param {AbortSignal} signal */
export async function profile(signal) {
  /** @type {[Profile, HTMLElement, Game | null]} */
  const [me, tokens, unfinished] = await Promise.all([
    get("me", signal),
    tokensCard(signal),
    gameUnderWay(signal),
  ]);
  const { all_games, games, maker_games, wins, win_rate, streak } = me.statistics;
  const ranked = games - maker_games;
  const medals = Object.entries(me.medals).map(([reward, amount]) =>
    h("li", {}, medal(reward), h("b", {}, figure(amount)), " ", t("reward-name", { reward })),
  );
  return page(
    me.name,
    t("profile-since", { day: day(me.created_at) }),
    actions(
      unfinished
        ? linkButton(t("profile-continue"), `#/game/${unfinished.game_id}`, "primary")
        : linkButton(t("profile-play"), "#/", "primary"),
      linkButton(t("profile-games"), "#/games"),
      button(t("profile-log-out"), () => site.logOut()),
    ),
    tiles([
      [t("profile-played"), figure(all_games.played), t("profile-won", { count: all_games.won })],
      [
        t("profile-rate"),
        ranked ? t("profile-percent", { rate: figure(win_rate) }) : "–",
        t("profile-ranked", { wins, count: ranked }),
      ],
      [t("profile-streak"), figure(streak), t("profile-streak-note")],
      [t("profile-daily"), figure(accountStreak(me)), t("profile-daily-note")],
      [t("profile-made"), figure(all_games.made), t("profile-made-note")],
    ]),
    columns(
      skillCard(signal),
      card(
        t("profile-reward-points", { count: me.reward_points }),
        h("ul", { class: "medals" }, medals),
        aside(
          ...rich("profile-medals-help", {
            board: h("a", { href: "#/new?preset=codebreaker" }, boardName("codebreaker")),
          }),
        ),
      ),
      tokens,
      securityCard(),
    ),
  );
}
