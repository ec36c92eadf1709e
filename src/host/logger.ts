import { type DestinationStream, type LevelWithSilent, type Logger, pino, stdTimeFunctions } from "pino";

const MAX_CAUSES = 4;
export const BOT_TOKEN = /[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g;

/** JSON lines, on standard error unless told otherwise: standard output is for the host to read. */
export function createLogger(level: LevelWithSilent, stream: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: {
        level: (label) => ({ level: label }),
        // Not a serializer, since that would guard only the fields that it names.
        log: (fields) =>
          Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, safe(value)])),
      },
      serializers: { err: safe, msg: safe },
    },
    stream,
  );
}

/**
 * Keeps of an error only what is known to be harmless. A `DiscordAPIError` carries the interaction's token in
 * its `url`, and a player's hidden ships in its `requestBody`.
 */
function safe(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return scrub(value);
  if (!(value instanceof Error)) return value;

  const { code, status, method, inDoubt } = value as Error & Record<string, unknown>;
  const details = Object.entries({ code, status, method, inDoubt }).filter(
    ([, part]) => typeof part !== "object",
  );
  return {
    type: scrub(value.name),
    message: scrub(value.message),
    ...Object.fromEntries(details),
    stack: value.stack?.match(/(?<=^ {4}at ).*/gm),
    cause: value.cause instanceof Error && depth < MAX_CAUSES ? safe(value.cause, depth + 1) : undefined,
  };
}

function scrub(text: string): string {
  // JSON.parse quotes the text that it stumbled on, which may be a stored game.
  if (text.endsWith("is not valid JSON")) return "Not valid JSON";
  return text
    .replaceAll(/(\/(?:webhooks|interactions)\/\d+\/)[^\s/?]+/g, "$1[token]")
    .replaceAll(BOT_TOKEN, "[token]");
}
