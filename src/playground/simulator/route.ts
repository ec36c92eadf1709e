import type { Clock } from "./clock.ts";
import type { Commands } from "./commands.ts";
import type { Directory } from "./directory.ts";
import { invalidBody } from "./errors.ts";
import type { Report } from "./errors.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import type { Messages } from "./messages.ts";
import type { Message, Submission, Upload, User } from "./model.ts";
import { messagePayload } from "./payloads.ts";

export type RouteName =
  | "gateway"
  | "identity"
  | "get-commands"
  | "put-commands"
  | "callback"
  | "follow-up"
  | "token-get"
  | "token-edit"
  | "token-delete"
  | "guild-info"
  | "role-give"
  | "role-take"
  | "channel-info"
  | "channel-history"
  | "channel-post"
  | "channel-get"
  | "channel-edit"
  | "channel-delete"
  | "thread-start"
  | "thread-join";

export interface Route {
  readonly name: RouteName;
  readonly method: string;
  /** The path as Discord's OpenAPI spec writes it. */
  readonly template: string;
  /** Throws `ApiError` to refuse. */
  readonly handle: (request: ApiRequest) => ApiResponse;
}

export interface ApiRequest {
  readonly route: RouteName;
  readonly method: string;
  readonly template: string;
  readonly path: string;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: URLSearchParams;
  /** The JSON, which in a multipart request is its `payload_json`. */
  readonly body: unknown;
  /** What it uploaded. */
  readonly files: readonly Upload[];
}

export interface ApiResponse {
  /** 200 with a body and 204 without, unless given. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object | undefined;
  /** Discord's error code. */
  readonly code?: number;
  /** The message that the request wrote. */
  readonly message?: Message | undefined;
}

/** What routes work on. */
export interface State {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly gateway: Gateway;
  readonly commands: Commands;
  readonly interactions: Interactions;
  readonly messages: Messages;
  readonly report: Report;
}

/** The interaction token in a path, which stands in for the bot's token. */
export function tokenOf({ params }: ApiRequest): string | undefined {
  return params["interaction_token"] ?? params["webhook_token"];
}

/** The replies to a request that read a message, and to one that wrote it. */
export function messageResponses(bot: User): Record<"read" | "written", (message: Message) => ApiResponse> {
  return {
    read: (message) => ({ body: messagePayload(message, bot) }),
    written: (message) => ({ body: messagePayload(message, bot), message }),
  };
}

/** The fields are checked later, once an edit has been merged with the message that it changes. */
export function messageBody({ body, files }: Pick<ApiRequest, "body" | "files">, report: Report): Submission {
  if (typeof body !== "object" || body === null) throw invalidBody(report, "A message must be an object");
  return { ...body, uploads: files };
}
