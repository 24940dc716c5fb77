import { expect } from "@playwright/test";

export const LARGEST = { pegs: 8, palette: "ROYGBPWKCN", allow_blanks: true, max_guesses: 30 };

/** Takes a player through every page, with something on it, and calls `look(name)` at each. */
export async function tour(player, look) {
  const { page, server } = player;
  const show = async (name, address) => {
    await player.open(address);
    await expect(player.heading).not.toHaveText("Nothing to show");
    await look(name);
  };
  const { name, token } = await server.signUp();
  for (let game = 0; game < 5; game++) await server.win({}, token);
  await server.win({ player: "W".repeat(24) });
  const maker = await server.api("games", { mode: "maker", secret: "RGBY" });

  await show("first-visit", "");
  const classic = await server.knownGame();
  await server.play(classic.id, ["RRBB", "YYGG", "RWKB"]);
  await player.open(classic.address);
  await player.guess("RRBB");
  await player.type("WK");
  await look("coach");
  await player.button("Hint").click();
  await look("dialog");
  await player.confirm("Show hint");
  await player.button("Use it").click();
  await player.type("L");
  await player.button("Notes").click();
  await player.color("G").click();
  await player.button("Hint").click();
  await look("hint-and-notes");
  await server.play(classic.id, [classic.secret]);
  await show("won", classic.address);
  await show("review", `#/review/${classic.id}`);

  const breaker = await server.knownGame({ preset: "deluxe" });
  await server.play(breaker.id, ["RRBB..", "YYGGWK", "R.KBGW"]);
  await show("code-breaker", breaker.address);
  const largest = await server.knownGame(LARGEST);
  await server.play(largest.id, Array(29).fill("ROYG.CNK"));
  await show("largest", largest.address);
  const given = await server.knownGame(LARGEST);
  await server.play(given.id, ["RROOYYGG", "RROOYYGB"]);
  await server.api(`games/${given.id}/resign`, {});
  await show("largest-review", `#/review/${given.id}`);
  await show("largest-assistant", `#/assistant?${new URLSearchParams(LARGEST)}`);
  await show("solver", `#/game/${maker.game_id}`);

  await show("make", "#/make");
  await player.type("RGBY");
  await page.getByLabel("A friend").check();
  await player.button("Get the link").click();
  await expect(player.heading).toHaveText("Your challenge");
  await look("challenge");

  await show("assistant", "#/assistant?preset=classic");
  await page.getByRole("radio", { name: "3 black" }).check();
  await page.getByRole("radio", { name: "1 white" }).check();
  await player.button("Add row").click();
  await expect(player.card("No code fits")).toBeVisible();
  await look("conflict");

  for (const plain of ["daily", "boards", "scores", "rankings", "rules", "account", "signup"])
    await show(plain, `#/${plain}`);
  await player.logIn(name);
  for (const summary of await page.locator("summary").all()) await summary.click();
  await look("profile");
  await show("games", "#/games");
}
