const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  browser: [403, 0, "The simulator's API does not serve browsers"],
  unknownRoute: [404, 0, "404: Not Found"],
  serverError: [500, 0, "500: Internal Server Error"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownRole: [404, 10011, "Unknown Role"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  tooLarge: [413, 40005, "Request entity too large"],
  acknowledged: [400, 40060, "Interaction has already been acknowledged."],
  followUpCap: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  noAccess: [403, 50001, "Missing Access"],
  notAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  notText: [400, 50008, "Cannot send messages in a non-text channel"],
  noPermission: [403, 50013, "Missing Permissions"],
  channelType: [400, 50024, "Cannot execute action on this channel type"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  archived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  hasThread: [400, 160004, "A thread has already been created for this message"],
  entryPoint: [400, 50240, "A bulk update cannot remove the Entry Point command"],
  locked: [403, 160005, "Thread is locked"],
} as const;

export type ErrorName = keyof typeof ERRORS;

/** What Discord answers the bot when it turns a request down. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: number;

  constructor(error: ErrorName, detail?: string) {
    const [status, code, message] = ERRORS[error];
    super(detail === undefined ? message : `${message}: ${detail}`);
    this.status = status;
    this.code = code;
  }
}

/** Something that a person could not do in Discord's own app, so that it never reaches the bot. */
export class ClientError extends Error {
  override readonly name = "ClientError";
}

/** A fault of the bot's own making. An error that the world causes, such as a deleted channel, is not one. */
export interface Violation {
  readonly kind:
    | "invalid-body"
    | "overflow"
    | "visibility"
    | "unanswered"
    | "double-ack"
    | "before-ack"
    | "unsupported"
    | "spec";
  readonly detail: string;
}

export type Report = (kind: Violation["kind"], detail: string) => void;

/** Records a malformed request, and gives the error to answer it with. */
export function invalidBody(report: Report, detail: string, error: ErrorName = "invalidBody"): ApiError {
  report("invalid-body", detail);
  return new ApiError(error, detail);
}
