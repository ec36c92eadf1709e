import type { Client, REST } from "discord.js";
import { TokenClient } from "../../../src/discord/token-client.ts";

/** How the floor calls Discord. */
export interface Calls {
  answer(route: `/${string}`, body: object, isRead: boolean): Promise<unknown>;
  post(token: string, route: `/${string}`, body: object): Promise<unknown>;
  patch(token: string, route: `/${string}`, body: object): Promise<unknown>;
}

/** Gives the floor the savings that the bot makes outside its rules and storage. */
export function tune(_client: Client, rest: REST): Calls {
  const tokens = new TokenClient(rest.options);
  return {
    answer: async (route, body, isRead) =>
      isRead
        ? (await tokens.callback(`${route}?with_response=true`, body)).json()
        : tokens.callback(route, body),
    post: async (token, route, body) => (await tokens.webhook(token, { method: "POST", route, body })).json(),
    patch: (token, route, body) => tokens.webhook(token, { method: "PATCH", route, body }),
  };
}
