/** Discord would not let the bot in. The message tells the host what to change. */
export class LoginError extends Error {
  override readonly name = "LoginError";
}
