import type { Action, ActionRequest, Outcome, PageEvent, Receipt } from "./protocol.ts";

export type Act = (action: Action) => Promise<Outcome>;

// The browser reconnects by itself, and the server then starts again with the scene.
const events = new EventSource("/events");
let drawnRevision = 0;

export function follow(onEvent: (event: PageEvent) => void, onLost: () => void): void {
  events.addEventListener("message", ({ data, lastEventId }: MessageEvent<string>) => {
    drawnRevision = Number(lastEventId);
    onEvent(JSON.parse(data) as PageEvent);
  });
  events.addEventListener("error", onLost);
}

/** Resolves once the bot's answer has been drawn. */
export async function send(request: ActionRequest): Promise<Outcome> {
  try {
    const response = await fetch("/act", { method: "POST", body: JSON.stringify(request) });
    if (!response.ok) return { failure: await response.text() };
    const { outcome, revision } = (await response.json()) as Receipt;
    // The answer comes down the event stream, which the receipt can overtake.
    while (drawnRevision < revision && events.readyState === EventSource.OPEN) await nextEvent();
    return outcome;
  } catch {
    return { failure: "The playground has stopped" };
  }
}

function nextEvent(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ["message", "error"]) events.addEventListener(type, resolve, { once: true });
  });
}
