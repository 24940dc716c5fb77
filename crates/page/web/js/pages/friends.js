/** The ways to play with other people. */
import { onDevice } from "../host.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { door, doors, emblem } from "../ui/doors.js";
import { page } from "../ui/layout.js";

export default function friendsPage() {
  return page(
    t("friends-title"),
    onDevice ? t("friends-lead-device") : t("friends-lead"),
    doors(
      door({
        href: "#/rooms",
        hue: "coral",
        picture: emblem("race"),
        title: t("friends-rooms"),
        text: t("friends-rooms-door"),
      }),
      door({
        href: "#/match",
        hue: "teal",
        picture: emblem("phone"),
        title: t("title-match"),
        text: t("friends-match-door"),
      }),
      door({
        href: "#/make",
        hue: "violet",
        picture: emblem("lock"),
        title: t("make-title"),
        text: t("friends-make-door"),
      }),
      door({
        href: "#/scores",
        hue: "plum",
        picture: emblem("cup"),
        title: t("friends-scores"),
        text: t("friends-scores-door"),
      }),
      site.offers("solve") &&
        door({
          href: "#/assistant",
          hue: "azure",
          picture: emblem("lens"),
          title: t("assistant-title"),
          text: t("friends-assistant-door"),
        }),
    ),
  );
}
