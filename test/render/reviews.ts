import { highlightsOf, type Reason, type ReviewView } from "../../src/game/views/review.ts";
import type { Recall } from "../../src/game/views/standings.ts";
import { Queues } from "../../src/app/core/queues.ts";
import { reviewMatch } from "../../src/app/review/reviews.ts";
import { duelStates, seating } from "./turns.ts";

const LONGEST: Reason[] = [
  ...(["no-fit", "would-touch", "line", "more-fleets"] as const).map((why) => ({ why })),
  ...(["only-way", "must-cover", "near-hit", "damaged-room"] as const).map((why) => ({ why, hit: 99 })),
  { why: "only-place", ship: { name: "Battleship", length: 4 } },
  { why: "room", ship: { name: "Battleship", length: 4 }, ways: 8, ownWays: 2 },
];

async function makePages(): Promise<[name: string, view: ReviewView][]> {
  const people = ["W".repeat(32), "Bartholomew Featherstonehaugh Jr"].map(
    (name, id) => ({ kind: "person", id: String(id), name }) as const,
  );
  const match = seating(duelStates("classic", { firing: "salvo" }, 0.25, 1).at(-1)!, ...people);
  const pageAt = async (step: number, seat?: number, recall?: Recall) =>
    (await reviewMatch(new Queues(), { match, results: [{ recall }] }, seat, { game: "k3x09zq1m", step }))!;

  const summary = await pageAt(0);
  const costly = await pageAt(highlightsOf(summary.review).length);
  const { page } = costly;
  if (page.kind !== "shot" || !page.moment?.reason) throw new Error("The game has no costly shot");
  const { moment } = page;
  return [
    ["a spectator's summary", summary],
    ["a player's summary", await pageAt(0, 0)],
    ["a fleet that the admiral knew", await pageAt(0, 0, "fleet")],
    ["a ship that the admiral hid", await pageAt(0, 0, "search")],
    ["the luckiest hit", await pageAt(1, 0)],
    ["the last shot", await pageAt(999)],
    ["no figure", { ...costly, page: { ...page, moment: undefined } }],
    [
      "a sound shot",
      { ...costly, page: { ...page, moment: { ...moment, grade: "sound", reason: undefined } } },
    ],
    ...LONGEST.map((reason): [string, ReviewView] => [
      reason.why,
      { ...costly, page: { ...page, moment: { ...moment, reason } } },
    ]),
  ];
}

let pages: ReturnType<typeof makePages> | undefined;

/** Each kind of page at its fullest: a game of salvos on the larger grid, between long names. */
export const reviewPages = () => (pages ??= makePages());
