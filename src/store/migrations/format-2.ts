import { z } from "zod";

// Each reads only what format 3 changed. The result is checked as a record of today's.

const venue = z
  .looseObject({ hosted: z.boolean() })
  .transform(({ hosted, ...rest }) => ({ ...rest, isBotInServer: hosted }));

export const gameOfFormat2 = z.looseObject({ venue });

const entrant = z.looseObject({}).transform((old) => ({ ...old, shortWinsOver: [] }));

export const tournamentOfFormat2 = z.looseObject({
  venue,
  tournament: z.looseObject({ entrants: z.array(entrant) }),
});
