import { DiscordAPIError } from "discord.js";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { RouteLimits } from "../../src/discord/rest/route-limits.ts";
import { DEFAULT_TUNING } from "../../src/discord/tuning.ts";

test("no six seconds hold more than three edits by one channel's route, and nothing else waits for them", async () => {
  vi.useFakeTimers({ now: 1_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  const limits = new RouteLimits(Date.now, pino({ level: "silent" }), DEFAULT_TUNING);
  const start = Date.now();
  const elapsed = async () => Date.now() - start;

  const times: number[] = [];
  for (let edit = 0; edit < 10; edit++) {
    void limits.attempt("channel-edit", "busy", async () => times.push(await elapsed()));
  }
  const others = [
    limits.attempt("channel-edit", "quiet", elapsed),
    limits.attempt("token-edit", "busy", elapsed),
  ];
  await vi.runAllTimersAsync();

  expect(times).toHaveLength(10);
  for (const [index, time] of times.slice(3).entries()) expect(time - times[index]!).toBeGreaterThan(6000);
  expect(await Promise.all(others)).toEqual([{ value: 0 }, { value: 0 }]);
});

test("a token that has had its five follow-ups is asked for no more, and still edits", async () => {
  const limits = new RouteLimits(() => 0, pino({ level: "silent" }), DEFAULT_TUNING);
  const spent = new DiscordAPIError({ code: 40094, message: "" }, 40094, 400, "POST", "", {});
  const refuse = vi.fn(() => Promise.reject(spent));
  for (let post = 0; post < 2; post++)
    expect((await limits.attempt("follow-up", "1", refuse, "old")).fault).toBe("refused");
  expect(refuse).toHaveBeenCalledOnce();
  expect(await limits.attempt("token-edit", "1", async () => 1, "old")).toEqual({ value: 1 });
  expect(await limits.attempt("follow-up", "1", async () => 2, "new")).toEqual({ value: 2 });
});
