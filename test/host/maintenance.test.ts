import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { runBackup } from "../../src/host/maintenance.ts";
import { open } from "../store/engines/rows.ts";
import { scratchFolder } from "../support/folders.ts";
import { freePort } from "../support/ports.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import { carryOn, openFire, startHosting } from "./hosting.ts";

const DEFAULT_URL = "sqlite://data/battleship.sqlite";

const success = (words: RegExp) => ({ code: 0, stdout: expect.stringMatching(words), stderr: "" });

test("a backup of a running bot, restored as the manual says, carries on the game", async () => {
  const { cwd, ada, start, run } = await startHosting();
  const bot = await start();
  const panel = await openFire(ada);

  expect(await run(["backup", "backups/monday.sqlite"])).toEqual(success(/^Saved and verified \d+ rows/));
  await ada.run("fire", { cell: "D4" });
  await bot.stop();

  renameSync(`${cwd}/data`, `${cwd}/data.old`);
  expect(await run(["copy", "sqlite://backups/monday.sqlite", DEFAULT_URL])).toEqual(
    success(/Copied and verified/),
  );
  await start();
  expect(await carryOn(ada, panel)).toMatch(/You \w+ at H8/);
});

test("each backup into a folder gets a dated name of its own", async () => {
  const folder = scratchFolder();
  const url = `sqlite://${folder}/battleship.sqlite`;
  await open(url);
  const log = vi.spyOn(console, "log").mockReturnValue();
  onTestFinished(() => log.mockRestore());

  for (const target of ["backups/", "backups"]) await runBackup(url, `${folder}/${target}`);
  const dated = expect.stringMatching(/^battleship-\d{4}-\d\d-\d\dT[\d.-]+Z\.sqlite$/);
  expect(readdirSync(`${folder}/backups`)).toEqual([dated, dated]);
});

test.each(["sqlite://backups/x.sqlite", "postgres://ada:secret@127.0.0.1/bot"])(
  "a backup to the address %s is refused, and writes nothing",
  async (target) => {
    const { cwd, run } = await startHosting();
    await open(`sqlite://${cwd}/data/battleship.sqlite`);
    const { code, stderr } = await run(["backup", target]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^A backup goes to a file[^@]*\n$/)]);
    expect(readdirSync(cwd).filter((name) => name.includes(":"))).toEqual([]);
  },
);

test.each(["backups/", "backups/monday.sqlite", "backups", "x".repeat(300)])(
  "a backup to %.30s, beside a file named backups, is refused in one line",
  async (target) => {
    const { cwd, run } = await startHosting();
    await open(`sqlite://${cwd}/data/battleship.sqlite`);
    writeFileSync(`${cwd}/backups`, "An earlier backup");

    expect(await run(["backup", target])).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^.*(rename that file|already exists|too long).*\n$/),
    });
    expect(readFileSync(`${cwd}/backups`, "utf8")).toBe("An earlier backup");
  },
);

test("after forget the player's name leaves the bytes of the file and its log, while the bot runs on", async () => {
  const { cwd, ben, addPerson, start } = await startHosting();
  await start();
  const player = addPerson("Zebediah");
  const filesNaming = () =>
    readdirSync(`${cwd}/data`).filter((name) => readFileSync(`${cwd}/data/${name}`).includes(player.name));
  await player.run("challenge", { opponent: ben });
  expect(filesNaming()).toEqual(["battleship.sqlite-wal"]);

  await player.click("Erase everything", await player.run("forget"));
  await expect.poll(filesNaming, { timeout: 60_000 }).toEqual([]);
});

describeWithPostgres("with PostgreSQL", (postgres) => {
  test("a game moves to PostgreSQL once the bot has stopped, and carries on", async () => {
    const { ada, start, run } = await startHosting();
    const DATABASE_URL = await postgres.createDatabase();
    const bot = await start();
    await openFire(ada);

    const copy = () => run(["copy", DEFAULT_URL, DATABASE_URL]);
    expect(await copy()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("A bot is using the source"),
    });
    await bot.stop();
    expect(await copy()).toEqual(success(/^(\d+) of \1 rows copied\n\1 of \1 rows verified\n/));

    await start({ DATABASE_URL });
    expect(await carryOn(ada)).toMatch(/You \w+ at H8/);
  });

  test("a second process on a shard stands by, and does not log in until the first has died", async () => {
    const { discord, ada, start, launch } = await startHosting();
    const env = { DATABASE_URL: await postgres.createDatabase() };
    const first = await start(env);
    await openFire(ada);

    const port = await freePort();
    const second = launch({ ...env, PORT: String(port), HEALTH_HOST: "127.0.0.1" });
    await second.printed(/Standing by/);
    expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
    expect(discord.gateway.counts.identifies).toBe(1);
    await first.stop("SIGKILL");
    await second.online();
    expect(await carryOn(ada)).toMatch(/You \w+ at H8/);
  });

  test("a backup of a bot on PostgreSQL is a SQLite database that a bot can run on", async () => {
    const { ada, start, run } = await startHosting();
    const DATABASE_URL = await postgres.createDatabase();
    const bot = await start({ DATABASE_URL });
    await openFire(ada);

    expect(await run(["backup", "monday.sqlite"], { DATABASE_URL })).toEqual(success(/^Saved/));
    await bot.stop();
    await start({ DATABASE_URL: "sqlite://monday.sqlite" });
    expect(await carryOn(ada)).toMatch(/You \w+ at H8/);
  });
});
