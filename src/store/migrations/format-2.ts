import { z } from "zod";

// Each reads only what format 3 changed. The result is checked as a record of today's.

const venue = z
  .looseObject({ hosted: z.boolean() })
  .transform(({ hosted, ...rest }) => ({ ...rest, isBotInServer: hosted }));

const reminder = z.object({
  seat: z.int(),
  messageId: z.string().optional(),
  lostAt: z.int().optional(),
  isWarned: z.boolean().optional(),
});

/** A game kept its own count of reminders, and of a move to a thread. They become the posts of its outbox. */
export const gameOfFormat2 = z
  .looseObject({
    venue,
    touchedAt: z.int(),
    messages: z.object({
      boardId: z.string().optional(),
      explained: z.boolean(),
      thread: z.enum(["due", "made"]).optional(),
      reminders: z.array(reminder),
    }),
  })
  .transform((old) => {
    const { boardId, explained, thread, reminders } = old.messages;
    const common = { owedAt: old.touchedAt, dueAt: old.touchedAt, tries: 0 };
    const posts = reminders.map(({ seat, messageId, lostAt, isWarned }): object => ({
      ...common,
      // One that had become the board must not be removed.
      kind:
        messageId && messageId === boardId
          ? "moved"
          : isWarned && lostAt === undefined
            ? "warning"
            : "reminder",
      key: `old.${seat}`,
      seats: [seat],
      state: lostAt === undefined ? "sent" : "undelivered",
      messageId,
    }));
    if (thread === "due") posts.push({ ...common, kind: "thread", key: "", seats: [0, 1], state: "owed" });
    return {
      ...old,
      thread: thread === "made" ? thread : undefined,
      messages: { boardId, isExplained: explained, posts },
    };
  });

const entrant = z.looseObject({}).transform((old) => ({ ...old, shortWinsOver: [] }));

export const tournamentOfFormat2 = z
  .looseObject({
    venue,
    tournament: z.looseObject({ entrants: z.array(entrant) }),
    messageId: z.string().optional(),
  })
  .transform((old) => ({ ...old, messages: { boardId: old.messageId, posts: [] } }));

/** A player had one public game in a channel, to which their typed commands went. */
export const placeOfFormat2 = z
  .object({ duel: z.string().optional(), private: z.string().optional() })
  .transform((old) => ({
    public: old.duel ? [old.duel] : [],
    private: old.private,
    last: old.duel ?? old.private,
  }));
