import type { Action, Outcome, PageEvent } from "./protocol.ts";

export type Act = (action: Action) => Promise<Outcome>;

export async function send(person: string, action: Action): Promise<Outcome> {
  try {
    const response = await fetch("/act", { method: "POST", body: JSON.stringify({ person, action }) });
    return response.ok ? ((await response.json()) as Outcome) : { failure: await response.text() };
  } catch {
    return { failure: "The playground has stopped" };
  }
}

/** The browser reconnects by itself, and the server then starts again with the scene. */
export function follow(onEvent: (event: PageEvent) => void, onLost: () => void): void {
  const source = new EventSource("/events");
  source.addEventListener("message", ({ data }: MessageEvent<string>) =>
    onEvent(JSON.parse(data) as PageEvent),
  );
  source.addEventListener("error", onLost);
}
