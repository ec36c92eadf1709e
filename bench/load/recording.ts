import { writeFileSync } from "node:fs";
import type { LoggedRequest } from "../../src/playground/simulator/rest.ts";
import { tokenOf } from "../../src/playground/simulator/route.ts";
import type { Beat, Recording } from "./child/floor.ts";
import { Crowd, mustBeServed } from "./crowd.ts";
import { type Rig, startBot } from "./rig.ts";
import { sum } from "./statistics.ts";
import type { Mode } from "./table.ts";
import type { Workshop } from "./workshop.ts";

/** Plays games against the real bot, and writes a typical one of each mode to a file for the floor. */
export async function record(workshop: Workshop, games: number): Promise<string> {
  const rig = await startBot(workshop, undefined, { history: true });
  const commands = rig.discord.log.find(({ method }) => method === "PUT")?.body as object[];
  const solo = await typicalGame(rig, "solo", games);
  const challenge = await typicalGame(rig, "duel", games);
  await rig.close();

  const file = workshop.newFile("json");
  writeFileSync(file, JSON.stringify({ commands, games: { solo, challenge } } satisfies Recording));
  return file;
}

/** The game whose calls and bytes for each tap come nearest to those of all the games. */
async function typicalGame({ discord }: Rig, mode: Mode, count: number): Promise<Beat[]> {
  const table = new Crowd(discord, [mode]).addTable();
  const games: { beats: Beat[]; calls: number; bytes: number }[] = [];
  while (games.length < count) {
    discord.log.length = 0;
    do mustBeServed(await table.tap());
    while (!table.isBetweenGames);
    const beats = beatsOf(discord.log);
    const bytes = Buffer.byteLength(JSON.stringify(beats));
    games.push({ beats, calls: discord.log.length / beats.length, bytes: bytes / beats.length });
  }
  const mean = (what: "calls" | "bytes"): number => sum(games.map((game) => game[what])) / count;
  const oddness = ({ calls, bytes }: (typeof games)[number]): number =>
    Math.abs(calls / mean("calls") - 1) + Math.abs(bytes / mean("bytes") - 1);
  return games.toSorted((a, b) => oddness(a) - oddness(b))[0]!.beats;
}

/** A table waits for all that one tap causes before it makes the next, so each answer begins a beat. */
function beatsOf(log: readonly LoggedRequest[]): Beat[] {
  const beats: Beat[] = [];
  const tokens: (string | undefined)[] = [];
  for (const request of log) {
    const { route, params, query } = request;
    const body = request.body as object;
    if (route === "callback") {
      tokens.push(tokenOf(request));
      beats.push({ answer: body, readsAnswer: query.has("with_response"), edits: [] });
      continue;
    }
    const beat = beats.pop()!;
    const edit = {
      beat: tokens.indexOf(tokenOf(request)),
      ofFollowUp: params["message_id"] !== "@original",
      body,
    };
    if (route === "token-edit") beats.push({ ...beat, edits: [...beat.edits, edit] });
    else if (route === "follow-up" && !beat.followUp) beats.push({ ...beat, followUp: body });
    else throw new Error(`The floor cannot replay this ${route}`);
  }
  return beats;
}
