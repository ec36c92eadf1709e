import { expect, test } from "vitest";
import { viewFor } from "../../src/game/modes/modes.ts";
import { textsOf } from "../../src/playground/simulator/components.ts";
import { panel } from "../../src/render/screens/game.ts";
import { help } from "../../src/render/screens/settings/help.ts";
import { partyOfSix } from "../game/match/partying.ts";
import { at, begin, play } from "../game/match/playing.ts";
import { panelAt } from "./turns.ts";

const read = ({ container }) => textsOf({ content: "", components: [container] }).join("\n");
const styled = (theme) => ({ locale: "en", theme });
const MORE = { isMoreOpen: true };
const duel = panelAt(play(begin("classic"), "A1 A1 B2 J1"), 0);
const { eventful } = partyOfSix(["Ada", "Ben", "Cleo", "Dan", "Eve", "Fay"]);
const party = (seat) => viewFor({ id: "g", match: eventful }, seat, at());

test("More explains the symbols that the panel shows, and no others", () => {
  const text = read(panel(styled("emoji"), duel, MORE));
  for (const entry of ["🔹 miss", "⚪💥 last shot", "🟨🟩🟧🟪🟫 your ships"]) expect(text).toContain(entry);
  expect(text).not.toMatch(/💀|💧|📍|🆘/u);
  expect(read(panel(styled("text"), duel, MORE))).toContain("`o` miss");
});

test("in words, a legend has no symbols", () => {
  for (const screen of [panel(styled("words"), duel, MORE), help(styled("words"), "legend")]) {
    expect(read(screen)).toContain("A live hit is");
    expect(read(screen)).not.toContain("`");
  }
});

test("the ships left to sink are drawn, or told by their lengths", () => {
  expect(read(panel(styled("emoji"), duel))).toContain("To sink: ▮▮▮▮▮\u2002▮▮▮▮\u2002▮▮▮×2\u2002▮▮");
  expect(read(panel(styled("words"), duel))).toContain("Ships left: 5, 4, 3, 3 and 2 long");
});

test("in a party, a player's own wrecks and ships are marked as theirs", () => {
  expect(read(panel(styled("emoji"), party(0), MORE))).toMatch(/🆘💥.*🆘 your wreck/su);
  expect(read(panel(styled("emoji"), party(2)))).not.toContain("🆘");
  expect(read(panel(styled("text"), party(0)))).toContain("%[%]");
  expect(read(panel(styled("words"), party(0)))).toMatch(
    /Ada \(you\).*Your Destroyer: D1 to E1, sunk.*Player 2, Destroyer/s,
  );
});
