import { DiscordAPIError } from "discord.js";
import { expect, test } from "vitest";
import { createLogger } from "../../src/host/logger.ts";

const FLEET = "ha1 ha3 vg2";
const URL = "http://127.0.0.1/api/v10/webhooks/123/SECRET/messages/@original";

const refused = new DiscordAPIError({ code: 10015, message: "Unknown Webhook" }, 10015, 404, "PATCH", URL, {
  body: { components: [{ content: FLEET }] },
});

function capture() {
  const lines: string[] = [];
  return { lines, logger: createLogger("info", { write: (line) => void lines.push(line) }) };
}

test("an error from Discord is logged with what a host needs", () => {
  const { lines, logger } = capture();
  logger.debug("Below the level");
  logger.warn({ err: refused, game: "g1" }, "Could not refresh a panel");

  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: "warn",
      msg: "Could not refresh a panel",
      game: "g1",
      err: {
        message: "Unknown Webhook",
        code: 10015,
        status: 404,
        method: "PATCH",
        stack: expect.arrayContaining([expect.stringContaining("logger.test.ts")]),
      },
    },
  ]);
});

test("no way of logging an error reveals a token or a fleet", () => {
  const unparsed = (() => {
    try {
      return JSON.parse(FLEET);
    } catch (error) {
      return error;
    }
  })();
  const endless = new Error("Endless");
  endless.cause = endless;
  const errors = [
    refused,
    unparsed,
    endless,
    new Error("Wrapped", { cause: refused }),
    new Error("Not an error beneath", { cause: { fleet: FLEET } }),
    new AggregateError([refused]),
    new Error(`Could not reach ${URL}`),
    new Error(`Bad header: Bot ${"A".repeat(24)}.SECRET.${"B".repeat(38)}`),
  ];

  const { lines, logger } = capture();
  for (const error of errors) {
    logger.error(error);
    logger.error({ err: error });
    logger.child({ game: "g1" }).error({ reason: error }, "Failed");
  }
  expect(lines).toHaveLength(errors.length * 3);
  expect(lines.join()).not.toMatch(/SECRET|ha1/);
});
